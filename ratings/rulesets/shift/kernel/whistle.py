"""A whistle: who is called, and for what."""

from ratings.kernel.dice import four_dice
from ratings.kernel.jit import compiled, inlined, keep_apart
from ratings.kernel.structs import Array
from ratings.rulesets.shift.kernel.ice import byte_at, send_off, send_on, skater_at
from ratings.rulesets.shift.kernel.state import NEITHER, Rink


@inlined
def whistle(rink: Rink, side: int, skaters: Array, totals: Array, turn: int) -> None:
    send_on(
        rink, side & 1, skaters, turn, NEITHER
    )  # any power play is over, and the lines are back
    black, white, blue, red = four_dice(rink, True)
    bench = rink.benches[side & 1]
    number, reach = rink.tables.numbers[blue, red] + bench.whistle, 0
    for position in range(1, 6):
        reach |= (skater_at(bench, position).pen >= number) << position
    if reach:
        called = rink.tables.first[white, reach & 63]
        if black <= skater_at(bench, called).rough:
            send_on(rink, 1 - side & 1, skaters, turn, NEITHER)
            _trouble(rink, side, totals, called)
        else:
            _penalize(rink, side, totals, called, rink.tables.minor)


@compiled
def _trouble(rink: Rink, side: int, totals: Array, called: int) -> None:
    keep_apart()
    black, white, blue, red = four_dice(rink, True)
    willing = 0
    for position in range(1, 6):
        willing |= (skater_at(rink.benches[1 - side], position).rough >= black) << position
    row = rink.tables.trouble[1 * (willing != 0), 6 * blue + red - 7]
    _penalize(rink, side, totals, called, row[0])
    if willing:
        _penalize(rink, 1 - side, totals, rink.tables.first[white, willing], row[1])


@inlined
def _penalize(rink: Rink, side: int, totals: Array, position: int, sentence: Array) -> None:
    bench = rink.benches[side & 1]
    totals[skater_at(bench, position).man].pim += sentence.minutes
    bench.tally.pim += sentence.minutes
    bench.tally.penalties += sentence.penalties
    bench.tally.times_short += sentence.power_play
    rink.short += (side - rink.short) * sentence.power_play
    send_off(rink, bench, byte_at(bench.on.ice, position), sentence.missed)
