"""Shots, calls and extra shifts of the fitted game: `engine.fitted`."""

from ratings.bulk.kernel import arc, classic
from ratings.bulk.kernel.bench import credit_goal, look_at_ice
from ratings.bulk.kernel.codes import BLOCKED, CAUGHT, MISSED, REBOUND, ROUGHEST
from ratings.bulk.kernel.dice import die, two_in_order
from ratings.bulk.kernel.jit import compiled, keep_apart
from ratings.bulk.kernel.state import (
    DEFENCEMEN,
    FIRST_PAIR,
    FORWARDS,
    ON_ICE,
    UNITS,
    Bench,
    Men,
    Rink,
)
from ratings.bulk.lineups import NOBODY
from ratings.engine.charts import MOST_MEN_DOWN, PERIODS
from ratings.engine.fitted_tables import RALLY_WHEN_DOWN


@compiled
def _join(bench: Bench, men: Men, first: int, start: int, width: int, above: int) -> None:
    """The lines or the pairs: their places begin at `first`, and their positions at `start`."""
    third = bench.third
    for spot in range(width):
        third[start + spot] = bench.places[first + (UNITS - 1) * width + spot]
    for place in range((UNITS - 1) * width):
        man = bench.places[first + place]
        if men.numbers[man].ex <= above:
            continue
        taken, there = NOBODY, False
        for spot in range(width):
            other = third[start + spot]
            there |= other == man
            if men.numbers[other].ex <= above and (
                taken == NOBODY or spot == (place + above) % width
            ):
                taken = spot
        if taken != NOBODY and not there:
            third[start + taken] = man
            bench.joined = True


@compiled
def give_extra_shifts(rink: Rink, bench: Bench, men: Men) -> None:
    """Work out `bench.third` for this period, as `Bench.unit` does."""
    keep_apart()
    above = max(PERIODS - rink.period, 0)
    bench.joined = False
    _join(bench, men, 0, 0, FORWARDS, above)
    _join(bench, men, FIRST_PAIR, FORWARDS, DEFENCEMEN, above)


@compiled
def shoot(rink: Rink, attackers: Bench, defenders: Bench, men: Men) -> bool:
    """Resolve a shot and its rebounds. True is a loose puck, and False a stoppage."""
    keep_apart()
    tables = rink.book.fitted
    row = tables.shots[two_in_order(rink)]
    while row.position == NOBODY:
        if defenders.pulled or row.result == MISSED or row.result == BLOCKED:
            return True
        defenders.tally.saves += 1
        if row.result != REBOUND:
            loose: bool = row.result != CAUGHT
            return loose
        row = tables.shots[two_in_order(rink)]
    look_at_ice(attackers)
    man = attackers.ice[row.position]
    if man == NOBODY:
        return True
    late = rink.period >= PERIODS and rink.end - rink.now < attackers.rally
    rallying = late and defenders.tally.goals - attackers.tally.goals >= RALLY_WHEN_DOWN
    shot = men.numbers[man].shot * (1 + rallying + attackers.pulled)
    if not defenders.pulled and shot < tables.needed[defenders.save, two_in_order(rink)]:
        defenders.tally.saves += 1
        return True
    arc.give_assists(rink, attackers, men, man, tables.assists[attackers.assists])
    credit_goal(rink, attackers, defenders, men, man)
    return False


@compiled
def _roughest(bench: Bench, men: Men) -> int:
    position = most = -1
    for spot in range(ON_ICE):
        if bench.ice[spot] != NOBODY and men.numbers[bench.ice[spot]].mi > most:
            position, most = spot, men.numbers[bench.ice[spot]].mi
    return position


@compiled
def penalty(rink: Rink, attackers: Bench, defenders: Bench, men: Men) -> None:
    keep_apart()
    position = rink.book.fitted.offenders[die(rink)]
    look_at_ice(defenders)
    if position == ROUGHEST:
        position = _roughest(defenders, men)
    man = defenders.ice[position]
    if man == NOBODY or defenders.down >= MOST_MEN_DOWN:
        return
    call = rink.book.fitted.calls[men.numbers[man].pen, two_in_order(rink)]
    if call.row.minutes and attackers.down < MOST_MEN_DOWN:
        arc.retaliate(rink, defenders, attackers, men, position, call.row)
        if call.row.fight:  # somebody may have been thrown out
            give_extra_shifts(rink, attackers, men)
            give_extra_shifts(rink, defenders, men)
    elif call.made:
        classic.give_minor(rink, defenders, attackers, men, position)
