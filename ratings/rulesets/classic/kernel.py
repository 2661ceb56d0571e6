"""The 1975 game compiled: the twin of its referee and of `throws`."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from ratings.kernel.dice import die, draw_lots
from ratings.kernel.jit import compiled, merged
from ratings.kernel.lineups import NOBODY
from ratings.kernel.runs import Kernel, Numbers
from ratings.kernel.structs import code, packed, structs
from ratings.roster.model import Roster, Skater
from ratings.rulesets.plays.bench import Pulling
from ratings.rulesets.plays.charts import MOST_MEN_DOWN, Charts, PlaysRules, Shot
from ratings.rulesets.plays.kernel import codes
from ratings.rulesets.plays.kernel.bench import credit_goal, give_minor, look_at_ice
from ratings.rulesets.plays.kernel.game import game_of
from ratings.rulesets.plays.kernel.state import ON_ICE, Bench, Men, Rink, plays_kernel


@compiled
def _named(bench: Bench, men: Men, pick: int) -> int:
    """The man whom a row of the Credit Chart names."""
    if pick < ON_ICE:
        return int(bench.ice[pick])
    best, rating, ladder = NOBODY, 0, 0
    for spot in range(ON_ICE):
        man = bench.ice[spot]
        if man != NOBODY:
            his = men.numbers[man]
            if his.rating > rating or (his.rating == rating and his.ladder < ladder):
                best, rating, ladder = man, his.rating, his.ladder
    if best == NOBODY and pick == codes.BEST_OR_CENTRE:
        best = bench.ice[codes.CENTRE]
    return best


@compiled
def _scorer(rink: Rink, bench: Bench, men: Men) -> int:
    pick = rink.tables.goal[die(rink)]
    if pick == codes.DEFENCEMAN:
        pick = codes.RIGHT_DEFENCE if die(rink) % 2 else codes.LEFT_DEFENCE
    return _named(bench, men, pick)


@compiled
def _give_assists(rink: Rink, bench: Bench, men: Men, scorer: int) -> None:
    given = NOBODY
    for _ in range(2):
        man = _named(bench, men, rink.tables.assist[die(rink)])
        if man != NOBODY and man != scorer and man != given:
            men.totals[man].a += 1
            given = man


@compiled
def _offender(rink: Rink, bench: Bench, men: Men, pick: int) -> int:
    """The position that a row of the Penalty Chart sends off, or NOBODY."""
    if pick < ON_ICE:
        return NOBODY if bench.ice[pick] == NOBODY else pick
    marked = 0
    if pick == codes.P_PLAYER:
        for spot in range(ON_ICE):
            if bench.ice[spot] != NOBODY and men.numbers[bench.ice[spot]].p:
                marked |= 1 << spot
    return draw_lots(rink, marked) if marked else NOBODY


def shot_with(give_assists: Callable[..., None]) -> Callable[..., bool]:
    """Make the throws on the Scoring Chart, for a game that gives its assists that way."""

    @compiled
    def goal(rink: Rink, attackers: Bench, defenders: Bench, men: Men) -> None:
        look_at_ice(attackers)
        scorer = _scorer(rink, attackers, men)
        while scorer == NOBODY and defenders.pulled:
            scorer = _scorer(rink, attackers, men)
        if scorer == NOBODY:
            defenders.tally.saves += 1
        else:
            give_assists(rink, attackers, men, scorer)
            credit_goal(rink, attackers, defenders, men, scorer)

    @merged
    def shoot(rink: Rink, attackers: Bench, defenders: Bench, men: Men) -> bool:
        grade = codes.EMPTY_NET if defenders.pulled else defenders.grade
        while True:
            shot = rink.tables.scoring[grade, die(rink) + die(rink)]
            if shot == codes.GOAL:
                goal(rink, attackers, defenders, men)
                return False
            defenders.tally.saves += (shot != codes.MISSED) & (shot != codes.BLOCKED)
            if shot != codes.REBOUND and shot != codes.UNGRADED_REBOUND:
                loose: bool = shot != codes.CAUGHT
                return loose
            grade = defenders.grade if shot == codes.REBOUND else codes.UNGRADED

    return shoot


def penalty_with(penalize: Callable[..., None]) -> Callable[..., bool]:
    """Make the throws on the Penalty Chart, for a game that deals with the offender that way."""

    @compiled
    def call(rink: Rink, attackers: Bench, defenders: Bench, men: Men, pick: int) -> None:
        look_at_ice(defenders)
        position = _offender(rink, defenders, men, pick)
        if position != NOBODY:
            penalize(rink, defenders, attackers, men, position)

    @merged
    def penalty(rink: Rink, attackers: Bench, defenders: Bench, men: Men) -> bool:
        pick = rink.tables.penalty[die(rink)]
        if pick == codes.AGAIN:
            pick = rink.tables.penalty_again[die(rink)]
        if pick <= codes.P_PLAYER and defenders.down < MOST_MEN_DOWN:
            call(rink, attackers, defenders, men, pick)
        return not (attackers.pulled and pick == codes.FACE_OFF_OR_KEEP)

    return penalty


def chart_tables(charts: Charts) -> dict[str, Any]:
    """Index each chart by its die. The Scoring Chart goes by the goalie's grade, and the sum."""
    scoring = np.zeros((codes.EMPTY_NET + 1, 16), np.uint8)
    for total, row in enumerate(charts.scoring, 2):
        scoring[: len(codes.GRADES), total] = [code(row.against(grade)) for grade in codes.GRADES]
        scoring[codes.EMPTY_NET, total] = code(Shot.GOAL if row.result.on_goal else row.result)
    picks = ("penalty", "penalty_again", "goal", "assist")
    return {"scoring": scoring} | {name: [0, *map(code, getattr(charts, name))] for name in picks}


def rating_numbers(
    rosters: Sequence[Roster], more: Callable[[Skater, Roster], dict[str, int]]
) -> Numbers:
    """Take the 1975 ratings. `ladder` is a man's place among his team's scorers, from 0."""
    skaters = []
    for roster in rosters:
        best_first = sorted(roster.skaters, key=lambda man: man.ladder_order)
        ladder = {man.name: place for place, man in enumerate(best_first)}
        for man in roster.skaters:
            his = {"rating": man.rating, "ladder": ladder[man.name], "p": man.p}
            skaters.append(his | more(man, roster))
    teams = [{"pk": roster.pk, "fca": roster.fca, "pull": Pulling().plays} for roster in rosters]
    goalies = [
        {"grade": codes.GRADES.index(man.rating)} for roster in rosters for man in roster.goalies
    ]
    return Numbers(structs(teams), structs(skaters), structs(goalies))


GRADE_LIMITS = {"grade": range(len(codes.GRADES))}
_GAME = game_of(shot_with(_give_assists), penalty_with(give_minor))


def kernel_for(rosters: Sequence[Roster], rules: PlaysRules) -> Kernel:
    tables, numbers = packed(**chart_tables(rules.charts)), rating_numbers(rosters, lambda *_: {})
    return plays_kernel(rules, Pulling(), tables, numbers, GRADE_LIMITS, _GAME)
