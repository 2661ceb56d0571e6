"""What a team's earlier rosters say of a man who joins it: his own name, and his old place."""

from collections.abc import Sequence
from typing import NamedTuple

from ratings.roster.identity import Man, bare_name, row_of
from ratings.roster.model import Roster


class Return(NamedTuple):
    """This is the team as it last was with him on it, and his name then."""

    roster: Roster
    name: str


def returning(man: Man, earlier: Sequence[Roster]) -> Return | None:
    """Find a man in a team's earlier rosters, the latest first. A stranger is in none."""
    return next((Return(one, row.name) for one in earlier if (row := row_of(man, one))), None)


def own_name(man: Man, rosters: Sequence[Roster]) -> str:
    """Drop the `(PHI)` that a man was given only because he had a namesake on those rosters."""
    had_namesake = any(other.name == bare_name(man) for one in rosters for other in one.men)
    return bare_name(man) if had_namesake else man.name
