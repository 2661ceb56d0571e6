"""Changing a team's units: by the user's hand, by picking them again, and after a trade.

`picked` holds what was picked, place by place, and whatever differs from it is the user's choice.
So a change that is not his is made in both.
"""

from collections.abc import Mapping, Sequence

from ratings.roster.lineup import FULL_BENCH, SHIFT_UNITS
from ratings.roster.model import Roster, ShiftUnits, Skater, Unit
from ratings.roster.positions import depth, is_defenceman
from ratings.roster.returning import returning
from ratings.rulesets.shift.picking import SpecialUnits, pick_units
from ratings.rulesets.shift.units import PLACES, special_teams, units_of


def picked_again(roster: Roster) -> ShiftUnits:
    """Pick from the figures alone. A team that was written by hand starts from its own lines."""
    placed = tuple(dict.fromkeys(name for unit in roster.units for name in unit.names))
    return pick_units(roster.model_copy(update={"picked": roster.picked and placed}))


def with_men(roster: Roster, names: Sequence[str]) -> ShiftUnits:
    """Put the user's men in all the places. One whom he benches leaves the special units too."""
    units, fresh = units_of(roster), picked_again(roster)
    if tuple(names) == fresh.names:
        return fresh
    benched = set(units.names[:PLACES]) - set(names[:PLACES])
    return _replacing(benched, _made_of(names, units.picked), roster)


def after_trade(before: Roster, after: Roster, earlier: Sequence[Roster]) -> ShiftUnits:
    """Give the units once a team's men have changed. `earlier` is the team before other trades.

    Lines and pairs that nobody has edited are picked again. In the user's own, only as many men
    give way as must.
    """
    units = units_of(before)
    names, picked = list(units.names), units.picked
    gone = set(names) - {man.name for man in after.skaters}
    if picked and units.names[:PLACES] == picked[:PLACES]:
        fresh = picked_again(after)
        if units.names == picked:
            return fresh
        names[:PLACES], picked = fresh.names[:PLACES], (*fresh.names[:PLACES], *picked[PLACES:])
    else:
        filled = units_of(after.model_copy(update={"shift_units": units})).names[:PLACES]
        had = {man.name for man in before.skaters}
        newcomers = [man for man in after.skaters if man.name not in had]
        placed = _with_newcomers(filled, newcomers, after, earlier, set(names) - set(picked or ()))
        changes = dict(zip(names, placed, strict=False))
        names[:PLACES] = placed
        picked = picked and (*_renamed(picked[:PLACES], changes), *picked[PLACES:])
    if picked and units.names[PLACES:] == picked[PLACES:]:
        power_play, penalty_kill = SpecialUnits(after).pick(names[:PLACES])
        both: tuple[Unit, ...] = (*power_play, *penalty_kill)
        special = [name for unit in both for name in unit.names]
        return _made_of([*names[:PLACES], *special], (*picked[:PLACES], *special))
    benched = set(units.names[:PLACES]) - set(names[:PLACES])
    return _replacing(gone | benched, _made_of(names, picked), after)


def _with_newcomers(
    names: Sequence[str],
    newcomers: list[Skater],
    roster: Roster,
    earlier: Sequence[Roster],
    chosen: set[str],
) -> list[str]:
    """Dress each newcomer who would be picked, but never in place of a man whom the user chose.

    A man who is back replaces his successor. Any other replaces the weakest of his kind.
    """
    names, deserving = list(names), picked_again(roster).names[:PLACES]
    for man in sorted(newcomers, key=depth, reverse=True):
        if man.name in names:
            continue
        back = returning(man, earlier)
        was = units_of(back.roster).names[:PLACES] if back else ()
        if back and back.name in was and names[was.index(back.name)] not in was:
            names = _renamed(names, {names[was.index(back.name)]: man.name})
        elif man.name in deserving:
            forwards, defence = names[: FULL_BENCH.forwards], names[FULL_BENCH.forwards :]
            rivals = map(roster.skater, defence if is_defenceman(man) else forwards)
            weaker = [one for one in rivals if one.name not in chosen and depth(one) < depth(man)]
            if weaker:
                names = _renamed(names, {min(weaker, key=depth).name: man.name})
    return names


def _replacing(out: set[str], units: ShiftUnits, roster: Roster) -> ShiftUnits:
    """Give those men's places on the special units to their stand-ins."""
    names, picked = list(units.names), list(units.picked or ())
    # With `picked` out of the way, the stand-ins are found for just these units.
    as_set = roster.model_copy(update={"shift_units": units.model_copy(update={"picked": None})})
    for place, stand_in in enumerate(special_teams(as_set).values(), PLACES):
        if names[place] in out:
            if picked[place : place + 1] == [names[place]]:
                picked[place] = stand_in
            names[place] = stand_in
    return _made_of(names, tuple(picked) or None)


def _renamed(names: Sequence[str], changes: Mapping[str, str]) -> list[str]:
    return [changes.get(name, name) for name in names]


def _made_of(names: Sequence[str], picked: tuple[str, ...] | None) -> ShiftUnits:
    men = iter(names)
    units = {
        key: [{spot: next(men) for spot in kind.model_fields} for _ in range(count)]
        for key, (kind, count) in SHIFT_UNITS.items()
    }
    return ShiftUnits.model_validate({**units, "picked": picked})
