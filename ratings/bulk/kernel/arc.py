"""Assists, retaliation and game misconducts by the cards: `engine.arc`."""

from ratings.bulk.kernel.bench import charge, look_at_ice, send_off
from ratings.bulk.kernel.cards import pick
from ratings.bulk.kernel.dice import die, two_in_order
from ratings.bulk.kernel.ejection import eject
from ratings.bulk.kernel.jit import compiled
from ratings.bulk.kernel.state import ON_ICE, Array, Bench, Men, Rink
from ratings.bulk.lineups import NOBODY
from ratings.engine.arc_tables import GAME_MISCONDUCT_MINUTES
from ratings.engine.charts import MOST_MEN_DOWN


@compiled
def give_assists(rink: Rink, bench: Bench, men: Men, scorer: int, table: Array) -> None:
    row = table[two_in_order(rink)]
    awards = row.assists
    if row.goalie_up_to and not bench.pulled and die(rink) <= row.goalie_up_to:
        bench.tally.goalie_assists += 1
        awards -= 1
    for spot in range(ON_ICE):
        man = bench.ice[spot]
        rink.factors[spot] = 0 if man in (NOBODY, scorer) else men.numbers[man].as_
    for index in range(pick(rink, awards, awards)):
        men.totals[bench.ice[rink.chosen[index]]].a += 1


@compiled
def _game_misconducts(rink: Rink, bench: Bench, men: Men, count: int) -> None:
    """Those eligible are the men who were on the ice before the fight, as `ice` still has them."""
    for spot in range(ON_ICE):
        man = bench.ice[spot]
        rink.factors[spot] = 0 if man == NOBODY else men.numbers[man].gm
    for index in range(pick(rink, count, 1)):
        man = bench.ice[rink.chosen[index]]
        if eject(bench, men, man):
            charge(bench, men, man, GAME_MISCONDUCT_MINUTES)


@compiled
def retaliation(rink: Rink, bench: Bench, other: Bench, men: Men, position: int) -> bool:
    """Settle the penalty if `other` retaliates. False leaves it a plain minor."""
    if other.down >= MOST_MEN_DOWN:
        return False
    row = rink.book.arc.retaliation[two_in_order(rink)]
    if not row.minutes:
        return False
    retaliate(rink, bench, other, men, position, row)
    return True


@compiled
def retaliate(rink: Rink, bench: Bench, other: Bench, men: Men, position: int, row: Array) -> None:
    look_at_ice(other)
    for spot in range(ON_ICE):
        man = other.ice[spot]
        if man == NOBODY:
            rink.factors[spot] = 0
        else:
            rink.factors[spot] = men.numbers[man].ma if row.fight else men.numbers[man].mi
    pick(rink, 1, 1)
    for team, spot in ((bench, position), (other, rink.chosen[0])):
        send_off(rink, team, spot, row.plays, True)
        charge(team, men, team.ice[spot], row.minutes)
    if row.fight:
        ejected = rink.book.arc.misconduct[two_in_order(rink)]
        _game_misconducts(rink, bench, men, ejected.offenders)
        _game_misconducts(rink, other, men, ejected.retaliators)
