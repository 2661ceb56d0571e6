"""Who takes the place of a man with a game misconduct."""

from ratings.roster.model import Skater
from ratings.roster.positions import is_defenceman
from ratings.rulesets.plays.bench import PlaysBench


def eject(bench: PlaysBench, man: Skater) -> str | None:
    """Take him out of the line-up for good, and say who replaces him. None if nobody can."""
    on_defence = any(man in pair for pair in bench.pairs.men)
    if bench.alternates:
        alike = (one for one in bench.alternates if is_defenceman(one) == on_defence)
        alternate = next(alike, bench.alternates[0])
        bench.substitute(alternate, man)
        bench.alternates.remove(man)
        words = f"{alternate.name} replaces {man.name}"
    else:
        units = (bench.pairs if on_defence else bench.lines).men
        if len({one.name for unit in units for one in unit}) == len(units[0]):
            return None
        names = dict.fromkeys(
            _double_shift(units, number, man).name
            for number, unit in enumerate(units)
            if man in unit
        )
        words = f"No alternate for {man.name}: double shifts for {' and '.join(names)}"
    bench.ejected.append(man)
    return words


def _double_shift(units: list[list[Skater]], number: int, man: Skater) -> Skater:
    """Fill his place with a later unit's man of that position, or failing that, of any."""
    unit, following = units[number], units[number + 1 :] + units[:number]
    spot = unit.index(man)
    choices = [other[spot] for other in following] + [one for other in following for one in other]
    unit[spot] = next(one for one in choices if one not in unit)
    return unit[spot]
