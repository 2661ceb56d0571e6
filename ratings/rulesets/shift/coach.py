"""What a coach may do between turns, and what the automatic one does."""

from collections.abc import Iterator

from ratings.engine import moves
from ratings.engine.clock import PERIODS, PLAYS_PER_MINUTE
from ratings.engine.events import Side
from ratings.engine.moves import Choice
from ratings.engine.overtime import Overtime
from ratings.engine.referee import Marked
from ratings.rulesets.shift.rink import ShiftRink
from ratings.rulesets.shift.tables import Rotation, Tactic

LATE_FROM = 5  # the turn of the third period, counting from 0, at which the score sets the tactic
HOOK_GOALS, HOOK_BEHIND = 3, 2

TACTIC_WORDS = {
    Tactic.NORMAL: "Play normally",
    Tactic.OPEN_UP: "Open up",
    Tactic.SIT_BACK: "Sit back",
}
ROTATION_WORDS = {
    Rotation.USUAL: "Roll the lines",
    Rotation.SHORT_BENCH: "Shorten the bench",
    Rotation.CHECKING_LINE: "Match the checking line",
}


def usual_tactic(period: int, turn: int, lead: int, overtime: Overtime | None) -> Tactic:
    """Give the automatic coach's tactic. The kernel makes a table of this."""
    loser_point = overtime is not None and overtime.loser_point
    if period > PERIODS:
        # With five minutes to last, and a point to lose, real teams took no risks.
        brief = overtime is not None and overtime.plays <= 5 * PLAYS_PER_MINUTE
        return Tactic.SIT_BACK if brief and not loser_point else Tactic.NORMAL
    if period < PERIODS or turn < LATE_FROM or (lead == 0 and not loser_point):
        return Tactic.NORMAL
    return Tactic.OPEN_UP if lead < 0 else Tactic.SIT_BACK


def advice(rink: ShiftRink, side: Side) -> Choice:
    bench, lead = rink.benches[side], rink.lead(side)
    hooked = bench.beaten >= HOOK_GOALS and lead <= -HOOK_BEHIND
    if hooked and rink.turns_played <= bench.team.hook and _may_relieve(rink, side):
        return moves.ChangeGoalie(bench.goalies[-1].name)
    tactic = usual_tactic(rink.period, rink.turn, lead, rink.overtime)
    if tactic is not bench.tactic:
        return moves.SetTactic(tactic.value)
    late = rink.period == PERIODS and rink.turns - rink.turn <= rink.house.late
    if late and 0 < -lead <= rink.house.pull and not bench.pulled and rink.short is None:
        return moves.PullGoalie()
    return moves.PlayOn()


def choices(rink: ShiftRink, side: Side) -> Iterator[Choice]:
    bench = rink.benches[side]
    yield moves.PlayOn()
    yield from (moves.SetTactic(one.value) for one in Tactic if one is not bench.tactic)
    for rotation in Rotation:
        # Only the home team has the last change, and so can match lines.
        allowed = rotation is not Rotation.CHECKING_LINE or side is Side.HOME
        if allowed and rotation is not bench.rotation:
            yield moves.SetRotation(rotation.value)
    if rink.short is None:
        yield moves.ReturnGoalie() if bench.pulled else moves.PullGoalie()
    if _may_relieve(rink, side):
        yield moves.ChangeGoalie(bench.goalies[-1].name)


def carry_out(rink: ShiftRink, side: Side, choice: Choice) -> None:
    bench = rink.benches[side]
    match choice:
        case moves.SetTactic(tactic):
            bench.tactic = Tactic(tactic)
            rink.remark(side, f"Tactic: {TACTIC_WORDS[bench.tactic].lower()}")
        case moves.SetRotation(rotation):
            bench.rotation = Rotation(rotation)
            rink.remark(side, f"Lines: {ROTATION_WORDS[bench.rotation].lower()}")
        case moves.PullGoalie():
            bench.pulled = True
            rink.remark(side, f"{bench.goalie.name} is pulled: the net is empty")
        case moves.ReturnGoalie():
            bench.pulled = False
            rink.remark(side, f"{bench.goalie.name} is back in goal")
        case moves.ChangeGoalie(name):
            rink.remark(side, f"{name} replaces {bench.goalie.name} in goal")
            bench.goalie, bench.relieved = bench.goalies[-1], True


def choice_words(rink: ShiftRink, side: Side, choice: Choice, marked: Marked) -> str:
    bench = rink.benches[side]
    match choice:
        case moves.SetTactic(tactic):
            own, other = rink.tables.tactics[Tactic(tactic)]
            adds = f" (our goalie {own:+}, theirs {other:+})" if own else ""
            return TACTIC_WORDS[Tactic(tactic)] + adds
        case moves.SetRotation(rotation):
            tired = (
                f" (our goalie {rink.tables.tired:+})" if rotation == Rotation.SHORT_BENCH else ""
            )
            return ROTATION_WORDS[Rotation(rotation)] + tired
        case moves.PullGoalie():
            return f"Pull {bench.goalie.name} for this turn"
        case moves.ReturnGoalie():
            return f"Put {bench.goalie.name} back in goal"
        case moves.ChangeGoalie(name):
            return f"Put {marked(bench.roster.goalie(name))} in goal"
    return "Throw for the turn"


def _may_relieve(rink: ShiftRink, side: Side) -> bool:
    bench = rink.benches[side]
    return len(bench.goalies) > 1 and not bench.relieved and not bench.pulled
