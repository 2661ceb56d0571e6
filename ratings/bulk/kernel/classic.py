"""The Credit Chart and the Penalty Chart of `engine.classic`. Each needs the ice looked at."""

from ratings.bulk.kernel.bench import charge, send_off
from ratings.bulk.kernel.codes import (
    BEST_OR_CENTRE,
    CENTRE,
    DEFENCEMAN,
    LEFT_DEFENCE,
    P_PLAYER,
    RIGHT_DEFENCE,
)
from ratings.bulk.kernel.dice import die, draw_lots
from ratings.bulk.kernel.jit import compiled
from ratings.bulk.kernel.state import ON_ICE, Bench, Men, Rink
from ratings.bulk.lineups import NOBODY
from ratings.engine.charts import PENALTY_PLAYS, SECONDS_PER_PLAY

MINOR_MINUTES = PENALTY_PLAYS * SECONDS_PER_PLAY // 60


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
    if best == NOBODY and pick == BEST_OR_CENTRE:
        best = bench.ice[CENTRE]
    return best


@compiled
def scorer(rink: Rink, bench: Bench, men: Men) -> int:
    pick = rink.book.goal[die(rink)]
    if pick == DEFENCEMAN:
        pick = RIGHT_DEFENCE if die(rink) % 2 else LEFT_DEFENCE
    return _named(bench, men, pick)


@compiled
def give_assists(rink: Rink, bench: Bench, men: Men, scorer: int) -> None:
    given = NOBODY
    for _ in range(2):
        man = _named(bench, men, rink.book.assist[die(rink)])
        if man != NOBODY and man != scorer and man != given:
            men.totals[man].a += 1
            given = man


@compiled
def offender(rink: Rink, bench: Bench, men: Men, pick: int) -> int:
    """The position that a row of the Penalty Chart sends off, or NOBODY."""
    if pick < ON_ICE:
        return NOBODY if bench.ice[pick] == NOBODY else pick
    marked = 0
    if pick == P_PLAYER:
        for spot in range(ON_ICE):
            if bench.ice[spot] != NOBODY and men.numbers[bench.ice[spot]].p:
                marked |= 1 << spot
    return draw_lots(rink, marked) if marked else NOBODY


@compiled
def give_minor(rink: Rink, bench: Bench, other: Bench, men: Men, position: int) -> None:
    send_off(rink, bench, position, PENALTY_PLAYS, False)
    charge(bench, men, bench.ice[position], MINOR_MINUTES)
    other.tally.power_plays += 1
