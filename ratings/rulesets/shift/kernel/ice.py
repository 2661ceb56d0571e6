"""Who is on the ice, and who is in the box."""

from ratings.kernel.jit import compiled, inlined, keep_apart
from ratings.kernel.lineups import NOBODY
from ratings.rulesets.shift.kernel.state import EVEN, PLACES, Bench, Rink
from ratings.rulesets.shift.tables import CENTRE, LEFT_DEFENCE, LEFT_WING


@inlined
def send_on(rink: Rink, side: int, strength: int, turn: int) -> None:
    bench, due = rink.benches[side], rink.tables.places[side, strength, turn]
    for position in range(1, 6):
        bench.ice[position] = bench.lineup.places[due[position]]
    if rink.turns_played < bench.tally.clear_from:
        _send_stand_ins(rink, side, strength, turn)
    if rink.skaters < 5 and strength == EVEN:
        bench.ice[LEFT_WING] = NOBODY
        if rink.skaters < 4:
            bench.ice[LEFT_DEFENCE] = NOBODY


@inlined
def attacker(bench: Bench, white: int) -> int:
    man: int = bench.ice[white]
    return bench.ice[CENTRE] if man == NOBODY else man


@inlined
def going_round(white: int, step: int) -> int:
    """Give the position so many steps on from the white die's."""
    return (white - 1 + step) % 5 + 1


@inlined
def is_free(rink: Rink, bench: Bench, man: int) -> bool:
    free = True
    for index in range(bench.tally.boxed):
        free &= (bench.box[index].man != man) | (bench.box[index].back_at <= rink.turns_played)
    return free


@compiled
def send_off(rink: Rink, bench: Bench, man: int, back_at: int) -> None:
    tally = bench.tally
    if rink.turns_played >= tally.clear_from:
        tally.boxed = 0
    index = 0
    while index < tally.boxed and bench.box[index].man != man:
        index += 1
    if index == tally.boxed:
        tally.boxed += 1
        bench.box[index].man, bench.box[index].back_at = man, 0
    bench.box[index].back_at = max(back_at, bench.box[index].back_at)
    tally.clear_from = max(back_at, tally.clear_from)


@compiled
def _send_stand_ins(rink: Rink, side: int, strength: int, turn: int) -> None:
    keep_apart()
    bench = rink.benches[side]
    for position in range(1, 6):
        if not is_free(rink, bench, bench.ice[position]):
            man = bench.lineup.places[rink.tables.next_up[side, strength, turn, position]]
            for place in range(PLACES + 1):
                if _may_go(rink, bench, man):
                    bench.ice[position] = man
                    break
                man = bench.lineup.places[place]


@compiled
def _may_go(rink: Rink, bench: Bench, man: int) -> bool:
    for position in range(1, 6):
        if bench.ice[position] == man:
            return False
    return is_free(rink, bench, man)
