"""The units that a team plays with: the roster's own, with any open place filled."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ratings.roster.lineup import FULL_BENCH, SPECIAL_PLACES, Place, names_in, shape_of
from ratings.roster.model import Roster, ShiftUnits, Skater, Unit
from ratings.roster.positions import LINE_SPOTS, PAIR_SPOTS, depth, is_defenceman, misfit
from ratings.rulesets.shift.picking import SpecialUnits, pick_units

PLACES = len(FULL_BENCH.places)


class Special(NamedTuple):
    """One night's special units. Each is its men's names, in the order of the file."""

    power_play: list[tuple[str, ...]]
    penalty_kill: list[tuple[str, ...]]


def lined_up(roster: Roster) -> Roster:
    """Give the roster with the shift game's lines and pairs in place of the 1975 sheet's."""
    if shape_of(roster) == FULL_BENCH and roster.shift_units:
        return roster
    units = units_of(roster)
    picked = units.picked and tuple(dict.fromkeys(units.picked[:PLACES]))
    changes = {"lines": units.lines, "defense": units.defense, "shift_units": units}
    return roster.model_copy(update=changes | {"picked": picked})


def units_of(roster: Roster) -> ShiftUnits:
    """Give its units, picked now if it has none. The place of a man who has left is filled."""
    units = roster.shift_units
    if units is None:
        return pick_units(roster)
    known = {man.name for man in roster.skaters}
    if known.issuperset(units.names):
        return units
    names = list(units.names[:PLACES])
    spots = [*LINE_SPOTS * FULL_BENCH.lines, *PAIR_SPOTS * FULL_BENCH.pairs]
    for gone in [name for name in dict.fromkeys(names) if name not in known]:
        spot = spots[names.index(gone)]
        spare = [man for man in roster.skaters if man.name not in names]
        if not spare:
            return pick_units(roster)
        successor = min(spare, key=lambda man: _faults(man, spot)).name
        names = [successor if name == gone else name for name in names]
    lines, pairs = FULL_BENCH.units(names)
    special = special_units(roster)(names)
    changes: dict[str, object] = {"lines": lines, "defense": pairs}
    for key, tonight in special._asdict().items():
        changes[key] = tuple(map(_with_names, getattr(units, key), tonight))
    return units.model_copy(update=changes)


def special_units(roster: Roster) -> Callable[[Sequence[str]], Special]:
    """Make what gives the special units of any night, from the men in its lines and pairs."""
    units, judged = roster.shift_units or pick_units(roster), SpecialUnits(roster)
    unedited = units.picked is not None and units.names[PLACES:] == units.picked[PLACES:]
    regulars = names_in([*units.lines, *units.defense])

    def tonight(names: Sequence[str]) -> Special:
        if unedited and set(names) != regulars:
            power_play, penalty_kill = judged.pick(names)
            return Special([one.names for one in power_play], [one.names for one in penalty_kill])
        return Special(
            _filled(units.power_play, names, judged.on_power_play),
            _filled(units.penalty_kill, names, judged.on_penalty_kill),
        )

    return tonight


def special_teams(roster: Roster) -> dict[Place, str]:
    """Give the man in each place of the special units, as a game with this roster would."""
    roster = lined_up(roster)
    tonight = special_units(roster)([name for unit in roster.units for name in unit.names])
    names = (name for kind in tonight for unit in kind for name in unit)
    return dict(zip(SPECIAL_PLACES, names, strict=True))


def _filled(
    units: Sequence[Unit], dressed: Sequence[str], worth: dict[str, float]
) -> list[tuple[str, ...]]:
    """Give the place of each man who is not dressed to the best of his kind on neither unit."""
    filled = [list(unit.names) for unit in units]
    defence = dressed[FULL_BENCH.forwards :]
    for unit in filled:
        for place, name in enumerate(unit):
            if name not in dressed:
                back = place >= len(unit) - len(PAIR_SPOTS)
                busy = {man for one in filled for man in one}
                ranked = (
                    ((man in defence) != back, man in busy, -worth[man], man)
                    for man in dressed
                    if man not in unit
                )
                unit[place] = min(ranked)[-1]
    return [tuple(unit) for unit in filled]


def _faults(man: Skater, spot: str) -> tuple[bool, float]:
    return is_defenceman(man) != (spot in PAIR_SPOTS), misfit(man, spot) / 10 - depth(man)


def _with_names(unit: Unit, names: Sequence[str]) -> Unit:
    return unit.model_copy(update=dict(zip(type(unit).model_fields, names, strict=True)))
