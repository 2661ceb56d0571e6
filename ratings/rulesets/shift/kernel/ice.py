"""Who is on the ice, and who is in the box."""

from ratings.kernel.jit import compiled, inlined, keep_apart
from ratings.kernel.structs import Array
from ratings.rulesets.shift.kernel.state import BOX_TURNS, EMPTY, PLACES, Bench, Rink
from ratings.rulesets.shift.tables import CENTRE


@inlined
def place_at(ice: int, position: int) -> int:
    return ice >> 8 * position & 255


@inlined
def with_place(ice: int, position: int, place: int) -> int:
    return ice ^ (place_at(ice, position) ^ place) << 8 * position


@inlined
def man_at(bench: Bench, position: int) -> int:
    man: int = bench.lineup.men[place_at(bench.ice, position)]
    return man


@inlined
def attacker(bench: Bench, position: int) -> int:
    """Give the man at that position, or the centre if nobody is there."""
    place = place_at(bench.ice, position)
    man: int = bench.lineup.men[place_at(bench.ice, CENTRE) if place == EMPTY else place]
    return man


@inlined
def open_the_box(rink: Rink, bench: Bench) -> None:
    """Find who sits out the turn that is beginning."""
    tally, turn = bench.tally, rink.turns_played & BOX_TURNS - 1
    tally.out = tally.box[turn] | tally.ejected
    tally.box[turn] = 0


@inlined
def send_on(bench: Bench, due: Array) -> None:
    bench.ice = due.ice
    if bench.tally.out & due.places:
        _send_stand_ins(bench, due)


@inlined
def send_off(rink: Rink, bench: Bench, place: int, missed: int) -> None:
    places = bench.lineup.same[place]
    bench.tally.box[rink.turns_played + 1 & BOX_TURNS - 1] |= places
    if missed != 1:
        bench.tally.ejected |= places * (missed == 0)
        for later in range(2, missed + 1):
            bench.tally.box[rink.turns_played + later & BOX_TURNS - 1] |= places


@compiled
def _send_stand_ins(bench: Bench, due: Array) -> None:
    keep_apart()
    out, same = bench.tally.out, bench.lineup.same
    taken = out
    for position in range(1, 6):
        taken |= same[place_at(due.ice, position)]
    for position in range(1, 6):
        if out >> place_at(due.ice, position) & 1:
            place, tried = place_at(due.next_up, position), 0
            while taken >> place & 1 and tried <= PLACES:
                place, tried = tried, tried + 1
            if tried <= PLACES:
                bench.ice = with_place(bench.ice, position, place)
                taken |= same[place]
