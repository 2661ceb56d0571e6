"""Shots, goals and penalties. This is where the rule sets part ways, on `book.rule_set`."""

from ratings.bulk.kernel import arc, classic, fitted
from ratings.bulk.kernel.bench import credit_goal, look_at_ice
from ratings.bulk.kernel.codes import (
    AGAIN,
    BLOCKED,
    CAUGHT,
    CLASSIC,
    EMPTY_NET,
    FACE_OFF_OR_KEEP,
    FITTED,
    GOAL,
    MISSED,
    P_PLAYER,
    REBOUND,
    UNGRADED,
    UNGRADED_REBOUND,
)
from ratings.bulk.kernel.dice import die
from ratings.bulk.kernel.jit import compiled, merged
from ratings.bulk.kernel.state import Bench, Men, Rink
from ratings.bulk.lineups import NOBODY
from ratings.engine.charts import MOST_MEN_DOWN


@compiled
def _goal(rink: Rink, attackers: Bench, defenders: Bench, men: Men) -> None:
    look_at_ice(attackers)
    scorer = classic.scorer(rink, attackers, men)
    while scorer == NOBODY and defenders.pulled:
        scorer = classic.scorer(rink, attackers, men)
    if scorer == NOBODY:
        defenders.tally.saves += 1
        return
    if rink.book.rule_set == CLASSIC:
        classic.give_assists(rink, attackers, men, scorer)
    else:
        arc.give_assists(rink, attackers, men, scorer, rink.book.arc.assists)
    credit_goal(rink, attackers, defenders, men, scorer)


@merged
def shoot(rink: Rink, attackers: Bench, defenders: Bench, men: Men) -> bool:
    """Resolve a shot and its rebounds. True is a loose puck, and False a stoppage."""
    if rink.book.rule_set == FITTED:
        return fitted.shoot(rink, attackers, defenders, men)
    grade = EMPTY_NET if defenders.pulled else defenders.grade
    while True:
        shot = rink.book.scoring[grade, die(rink) + die(rink)]
        if shot == GOAL:
            _goal(rink, attackers, defenders, men)
            return False
        defenders.tally.saves += (shot != MISSED) & (shot != BLOCKED)
        if shot != REBOUND and shot != UNGRADED_REBOUND:
            loose: bool = shot != CAUGHT
            return loose
        grade = defenders.grade if shot == REBOUND else UNGRADED


@compiled
def _call(rink: Rink, attackers: Bench, defenders: Bench, men: Men, pick: int) -> None:
    look_at_ice(defenders)
    position = classic.offender(rink, defenders, men, pick)
    if position == NOBODY:
        return
    if rink.book.rule_set == CLASSIC or not arc.retaliation(
        rink, defenders, attackers, men, position
    ):
        classic.give_minor(rink, defenders, attackers, men, position)


@merged
def penalty(rink: Rink, attackers: Bench, defenders: Bench, men: Men) -> bool:
    """Throw on the Penalty Chart, against the defenders. True if play stops."""
    if rink.book.rule_set == FITTED:
        fitted.penalty(rink, attackers, defenders, men)
        return True
    pick = rink.book.penalty[die(rink)]
    if pick == AGAIN:
        pick = rink.book.penalty_again[die(rink)]
    if pick <= P_PLAYER and defenders.down < MOST_MEN_DOWN:
        _call(rink, attackers, defenders, men, pick)
    return not (attackers.pulled and pick == FACE_OFF_OR_KEEP)
