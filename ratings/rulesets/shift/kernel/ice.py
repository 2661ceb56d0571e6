"""Who is on the ice, and who is in the box."""

from ratings.kernel.jit import compiled, inlined, keep_apart
from ratings.kernel.structs import Array
from ratings.rulesets.shift.kernel import state
from ratings.rulesets.shift.kernel.state import BOX_TURNS, PLACES, Bench, Rink
from ratings.rulesets.shift.tables import CENTRE, SCRAMBLE

EVERY_FACE = sum(1 << 8 * white for white in range(1, 7))


@inlined
def byte_at(word: int, position: int) -> int:
    return word >> 8 * position & 255


@inlined
def with_byte(word: int, position: int, byte: int) -> int:
    return word ^ (byte_at(word, position) ^ byte) << 8 * position


@inlined
def skater_at(bench: Bench, position: int) -> Array:
    return bench.lineup.places[byte_at(bench.on.ice, position)]


@inlined
def open_the_box(rink: Rink, bench: Bench) -> None:
    """Find who sits out the turn that is beginning."""
    tally, turn = bench.tally, rink.turns_played & BOX_TURNS - 1
    tally.out = tally.box[turn] | tally.ejected
    tally.box[turn] = 0


@inlined
def send_on(rink: Rink, side: int, skaters: Array, turn: int, short: int) -> None:
    """Send on the men who are due. `turn` is a place in the tables."""
    bench = rink.benches[side]
    bench.on = rink.tables.due[turn & 127, short & 3, side]
    if bench.tally.out & bench.on.places:
        _send_stand_ins(bench, skaters, rink.tables.next_up[turn & 127, short & 3, side])


@inlined
def send_extra_man(bench: Bench) -> None:
    """With the goalie pulled, the man named always has a chance, and there is no scramble."""
    bench.on.named = with_byte(bench.on.named, SCRAMBLE, byte_at(bench.on.ice, CENTRE))
    bench.on.added = state.CHANCE * EVERY_FACE


@inlined
def send_off(rink: Rink, bench: Bench, place: int, missed: int) -> None:
    places = bench.lineup.same[place]
    bench.tally.box[rink.turns_played + 1 & BOX_TURNS - 1] |= places
    if missed != 1:
        bench.tally.ejected |= places * (missed == 0)
        for later in range(2, missed + 1):
            bench.tally.box[rink.turns_played + later & BOX_TURNS - 1] |= places


@compiled
def _send_stand_ins(bench: Bench, skaters: Array, next_up: int) -> None:
    keep_apart()
    out, lineup, due = bench.tally.out, bench.lineup, bench.on.ice
    taken = out
    for position in range(1, 6):
        taken |= lineup.same[byte_at(due, position)]
    for position in range(1, 6):
        missing = byte_at(due, position)
        if not out >> missing & 1:
            continue
        place, tried = byte_at(next_up, position), 0
        while taken >> place & 1 and tried <= PLACES:
            place, tried = tried, tried + 1
        if tried > PLACES:
            continue
        taken |= lineup.same[place]
        if tried and missing >= PLACES:
            strength = state.ON_POWER_PLAY if missing < state.PENALTY_KILL else state.SHORT_HANDED
            his = skaters[lineup.places[place].man, strength]
            place = state.STAND_INS + position
            lineup.places[place] = his
        bench.on.ice = with_byte(bench.on.ice, position, place)
        for white in range(1, 7):
            named = byte_at(bench.on.named, white)
            bench.on.named = with_byte(bench.on.named, white, place if named == missing else named)
