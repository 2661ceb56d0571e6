"""Telling whether two rows, in different roster files, are the same man."""

import re

from ratings.roster.model import Goalie, Roster, Skater

Man = Skater | Goalie

_TEAM_MARK = re.compile(r"(?: \([A-Z0-9]{1,8}\))+$")


def bare_name(man: Man) -> str:
    """Give his name without the `(PHI)` that a trade adds to tell him from a team-mate."""
    return _TEAM_MARK.sub("", man.name)


def same_person(one: Man, other: Man) -> bool:
    """Tell whether they are one person, though perhaps in two seasons or with two teams."""
    return type(one) is type(other) and (one.id or bare_name(one)) == (other.id or bare_name(other))


def same_man(one: Man, other: Man) -> bool:
    """Tell whether they are one person with the same figures, as before and after a trade."""
    return same_person(one, other) and _figures(one) == _figures(other)


def row_of(man: Man, roster: Roster) -> Man | None:
    """Find him on a roster. Of two who can't be told apart, the one with his very name is taken."""
    rows = [other for other in roster.men if same_man(man, other)]
    return min(rows, key=lambda other: other.name != man.name, default=None)


def _figures(man: Man) -> tuple[object, ...]:
    own = (man.g,) if isinstance(man, Skater) else (man.min, man.ga)
    return (man.gp, man.a, man.pim, *own)
