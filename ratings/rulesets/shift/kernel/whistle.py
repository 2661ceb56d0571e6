"""A whistle: who is called, and for what."""

from ratings.kernel.dice import four_dice
from ratings.kernel.jit import compiled, inlined, keep_apart
from ratings.kernel.lineups import NOBODY
from ratings.kernel.results import HOME
from ratings.kernel.structs import Array
from ratings.rulesets.shift.kernel.ice import going_round, send_off
from ratings.rulesets.shift.kernel.state import Men, Rink


@inlined
def whistle(rink: Rink, side: int, men: Men) -> None:
    black, white, blue, red = four_dice(rink)
    bench = rink.benches[side]
    added = rink.benches[HOME].lineup.whistle - rink.benches[1 - side].lineup.draw
    number, called = rink.tables.numbers[6 * blue + red - 7] + added, NOBODY
    # Going backward leaves the first man who qualifies, with no branch on the dice.
    for step in range(4, -1, -1):
        man = bench.ice[going_round(white, step)]
        called = man if (man != NOBODY) & (men.skaters[max(man, 0)].pen >= number) else called
    if called == NOBODY:
        return
    if black <= men.skaters[called].rough:
        _trouble(rink, side, men, called)
    else:
        _penalize(rink, side, men, called, rink.tables.minor)


@compiled
def _trouble(rink: Rink, side: int, men: Men, called: int) -> None:
    keep_apart()
    black, white, blue, red = four_dice(rink)
    rival = NOBODY
    for step in range(4, -1, -1):
        man = rink.benches[1 - side].ice[going_round(white, step)]
        rival = man if (man != NOBODY) & (men.skaters[max(man, 0)].rough >= black) else rival
    row = rink.tables.trouble[1 * (rival != NOBODY), 6 * blue + red - 7]
    _penalize(rink, side, men, called, row[0])
    if rival != NOBODY:
        _penalize(rink, 1 - side, men, rival, row[1])


@compiled
def _penalize(rink: Rink, side: int, men: Men, man: int, sentence: Array) -> None:
    bench = rink.benches[side]
    men.totals[man].pim += sentence.minutes
    bench.tally.pim += sentence.minutes
    bench.tally.penalties += sentence.penalties
    bench.tally.times_short += sentence.power_play
    rink.short = side if sentence.power_play else rink.short
    send_off(rink, bench, man, rink.turns_played + 1 + sentence.missed)
