"""Throws on the Scoring, Credit and Penalty Charts, for any referee who uses those."""

from ratings.engine.events import Side
from ratings.engine.moves import Steps, Throw
from ratings.roster.model import Skater
from ratings.rulesets.plays.bench import PlaysBench
from ratings.rulesets.plays.charts import MOST_MEN_DOWN, POSITIONS, Chart, Pick, Shot
from ratings.rulesets.plays.referee import PlaysReferee
from ratings.rulesets.plays.wording import PICK_WORDS, SHOT_WORDS


def shoot(referee: PlaysReferee) -> Steps[None]:
    shot = yield from _scoring_chart(referee, graded=True)
    while shot in (Shot.REBOUND, Shot.UNGRADED_REBOUND):
        referee.save()
        shot = yield from _scoring_chart(referee, graded=shot is Shot.REBOUND)
    if shot is Shot.GOAL:
        yield from _goal(referee)
    elif shot.on_goal:
        referee.save()
    if shot in (Shot.GOAL, Shot.CAUGHT):
        referee.rink.stop_play()
    else:
        yield from referee.loose_puck()


def _scoring_chart(referee: PlaysReferee, graded: bool) -> Steps[Shot]:
    defenders = referee.rink.defenders
    throw = Throw(referee.rink.puck, Chart.SCORING, 2)
    dice = yield throw
    row = referee.rules.charts.scoring[sum(dice) - 2]
    if defenders.pulled:
        shot, why = Shot.GOAL if row.result.on_goal else row.result, "empty net"
    else:
        grade = defenders.goalie.rating if graded else None
        shot, why = row.against(grade), f"{defenders.goalie.name} is {grade}"
    referee.read(throw, dice, SHOT_WORDS[shot] + ("" if shot is row.result else f" ({why})"))
    return shot


def _goal(referee: PlaysReferee) -> Steps[None]:
    rink = referee.rink
    scorer = yield from _scorer(referee)
    while scorer is None and rink.defenders.pulled:
        scorer = yield from _scorer(referee)
    if scorer is None:
        referee.save()
        return
    yield from referee.credit(scorer)


def _scorer(referee: PlaysReferee) -> Steps[Skater | None]:
    throw = Throw(referee.rink.puck, Chart.GOAL)
    (die,) = yield throw
    pick = referee.rules.charts.goal[die - 1]
    if pick is Pick.DEFENCEMAN:
        referee.read(throw, (die,), f"{PICK_WORDS[pick]}: throw again")
        throw = Throw(referee.rink.puck, Chart.DEFENCEMAN)
        (die,) = yield throw
        pick = Pick.RD if die % 2 else Pick.LD
    man, words = credited(referee.rink.attackers, pick)
    if man is None:
        words += ", throw again" if referee.rink.defenders.pulled else ", no goal"
    referee.read(throw, (die,), words)
    return man


def offender(referee: PlaysReferee) -> Steps[Pick | None]:
    """Throw on the Penalty Chart, stop play if it says so, and give the position to go off."""
    rink, charts = referee.rink, referee.rules.charts
    throw = Throw(rink.puck, Chart.PENALTY)
    (die,) = yield throw
    pick = charts.penalty[die - 1]
    if pick is Pick.AGAIN:
        referee.read(throw, (die,), PICK_WORDS[pick])
        throw = Throw(rink.puck, Chart.PENALTY_AGAIN)
        (die,) = yield throw
        pick = charts.penalty_again[die - 1]
    if pick is Pick.FACE_OFF_OR_KEEP and rink.attackers.pulled:
        referee.read(throw, (die,), "Keep the puck (the goalie is pulled)")
        return None
    rink.stop_play()
    named = [
        position
        for position, man in rink.defenders.on_ice().items()
        if position is pick or (pick is Pick.P_PLAYER and man.p)
    ]
    words = PICK_WORDS[pick]
    if named and len(rink.defenders.box) >= MOST_MEN_DOWN:
        named, words = [], f"{words}: already two men down, face-off only"
    elif not named and pick in (*POSITIONS, Pick.P_PLAYER):
        words += ": nobody there, face-off only"
    referee.read(throw, (die,), words)
    return (yield from _draw_lots(referee, rink.puck.other, named)) if named else None


def _draw_lots(referee: PlaysReferee, side: Side, positions: list[Pick]) -> Steps[Pick]:
    """Share the die's faces out evenly, in order, and throw again on one that is left over."""
    if len(positions) == 1:
        return positions[0]
    faces = 6 // len(positions)
    while True:
        throw = Throw(side.other, Chart.LOTS)
        (die,) = yield throw
        index: int = (die - 1) // faces
        if index < len(positions):
            man = referee.rink.benches[side].on_ice()[positions[index]]
            referee.read(throw, (die,), f"{man.name}, of {len(positions)} men")
            return positions[index]
        referee.read(throw, (die,), "Throw again")


def credited(bench: PlaysBench, pick: Pick) -> tuple[Skater | None, str]:
    """Give the man whom a row of the Credit Chart names, and the words for the log."""
    words = PICK_WORDS[pick]
    if pick in (Pick.BEST, Pick.BEST_OR_CENTRE):
        if best := bench.highest_rated():
            return best, f"{words}: {best.name}"
        if pick is Pick.BEST:
            return None, f"{words}: nobody is rated"
        pick, words = Pick.C, "Nobody is rated, so the centre"
    man = bench.on_ice().get(pick)
    return man, f"{words}: {man.name if man else 'in the box'}"
