"""Who takes the place of a man with a game misconduct: the twin of `arc.ejection`."""

from ratings.kernel.jit import compiled
from ratings.kernel.lineups import NOBODY
from ratings.rulesets.plays.kernel import state
from ratings.rulesets.plays.kernel.state import UNITS, Bench, Men


@compiled
def _place_of(bench: Bench, man: int, start: int, count: int) -> int:
    """Find the first of those places that he has, or give NOBODY."""
    for place in range(start, start + count):
        if bench.places[place] == man:
            return place
    return NOBODY


@compiled
def _call_up(bench: Bench, men: Men, defenceman: int) -> int:
    """Bring in the next alternate of that kind, or give NOBODY."""
    passed = 0
    for index in range(men.alternates.shape[1]):
        man: int = men.alternates[bench.lineup, index]
        if man != NOBODY and men.numbers[man].defenceman == defenceman:
            if passed == bench.called_up[defenceman]:
                bench.called_up[defenceman] += 1
                men.totals[man].gp += 1
                return man
            passed += 1
    return NOBODY


@compiled
def _stand_in(bench: Bench, first: int, width: int, unit: int, spot: int) -> int:
    """Find a later unit's man of that position to double-shift, or failing that, of any."""
    for anywhere in range(2):
        for step in range(1, UNITS):
            for other in range(width):
                man: int = bench.places[first + (unit + step) % UNITS * width + other]
                free = _place_of(bench, man, first + unit * width, width) == NOBODY
                if free and (anywhere or other == spot):
                    return man
    return NOBODY


@compiled
def eject(bench: Bench, men: Men, man: int) -> bool:
    """Take him out of the line-up for good. False if nobody can replace him."""
    on_defence = 0
    for place in range(state.FIRST_PAIR, state.PLACES):
        on_defence |= bench.places[place] == man
    alternate = _call_up(bench, men, on_defence)
    if alternate == NOBODY:
        alternate = _call_up(bench, men, 1 - on_defence)
    first, width = (state.FIRST_PAIR, state.DEFENCEMEN) if on_defence else (0, state.FORWARDS)
    for unit in range(UNITS):
        place = _place_of(bench, man, first + unit * width, width)
        if place != NOBODY:
            other = alternate
            if other == NOBODY:
                other = _stand_in(bench, first, width, unit, (place - first) % width)
            if other == NOBODY:
                return False
            bench.places[place] = other
    return True
