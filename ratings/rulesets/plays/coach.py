"""The automatic coach."""

from ratings.engine import moves
from ratings.engine.clock import PERIODS
from ratings.engine.moves import Change, Choice, Decision, Moment
from ratings.rulesets.plays.bench import PlaysBench
from ratings.rulesets.plays.charts import TIRED_AFTER
from ratings.rulesets.plays.rink import PlaysRink

PK_THROW_FROM = 4


def automatic_coach(rink: PlaysRink, decision: Decision) -> Choice:
    bench = rink.benches[decision.side]
    attacking, defending = decision.moment is Moment.ATTACKING, decision.moment is Moment.DEFENDING
    desperate = (
        rink.period >= PERIODS
        and rink.plays_left <= bench.pulling.plays
        and 0 < -rink.lead(decision.side) <= bench.pulling.down
    )
    recalled = not desperate or (defending and not bench.pulling.after_losing_puck)
    if bench.pulled and not bench.stranded and recalled:
        return moves.ReturnGoalie()
    if decision.stopped and bench.must_change(rink.now):
        return _rotation(bench, rink.now)
    if defending and not bench.changed and bench.plays_on(rink.now) >= TIRED_AFTER:
        change = _rotation(bench, rink.now)
        if change != Change(bench.lines.on, bench.pairs.on):
            return change
    if attacking and desperate and not bench.pulled:
        return moves.PullGoalie()
    shorthanded = rink.advantage(decision.side) < 0
    if attacking and shorthanded and bench.pk >= PK_THROW_FROM and rink.plays_left:
        return moves.PkThrow()
    return moves.PlayOn()


def _rotation(bench: PlaysBench, now: int) -> Change:
    line, pair = (next(iter(units.rested(now)), units.on) for units in (bench.lines, bench.pairs))
    return Change(line, pair)
