"""The rules of one league's playoffs, as plain data. League files hold these.

The standings fill the groups, and so give each playoff team a place, like `Adams 2`. The rounds
name places. A team takes over the places of any team that it puts out, so in a later round
`Adams 1-4` means whichever teams have come through from those four.
"""

from dataclasses import dataclass
from functools import cache
from typing import Literal, NamedTuple

from ratings.season.series import BEST_OF_SEVEN, SeriesRule
from ratings.season.tie_breaks import SIMPLE_TIE_BREAKS, TieBreak


class Place(NamedTuple):
    group: str  # empty if the league is one group
    number: int  # from 1

    def __str__(self) -> str:
        return f"{self.group} {self.number}".strip()


@dataclass(frozen=True)
class Group:
    """The best `size` teams of some divisions, leaving out those of earlier groups."""

    name: str
    size: int
    divisions: tuple[str, ...] = ()  # none is the whole league
    sure: int = 0  # so many from each division get in, whatever their records
    sure_first: bool = False  # and they have its top places
    teams: tuple[str, ...] = ()  # those of its divisions, for rosters that name none
    wild_cards: bool = False  # its places come after those of other groups


@dataclass(frozen=True)
class Draw:
    """Teams of which the best meets the worst. If their number is odd, the best has a bye."""

    places: str  # like `Adams 2-3, Norris 1`
    series: SeriesRule = BEST_OF_SEVEN
    by: Literal["place", "record"] = "place"  # teams of equal places go by their records
    hosts: tuple[str, ...] = ()  # groups whose teams have home ice whatever their records


@dataclass(frozen=True)
class Round:
    name: str
    draws: tuple[Draw, ...]
    if_level: bool = False  # it only parts teams that are level on points. It must come first

    @property
    def lengths(self) -> str:
        return " or ".join(dict.fromkeys(str(draw.series) for draw in self.draws))


@dataclass(frozen=True)
class Tournament:
    groups: tuple[Group, ...]
    rounds: tuple[Round, ...]
    about: str  # who qualifies and who meets whom, in words
    tie_breaks: tuple[TieBreak, ...] = SIMPLE_TIE_BREAKS
    folded: tuple[str, ...] = ()  # teams that did not finish the season
    real: bool = False  # it is a season's own, so the men who played in it are preferred

    @property
    def regular_rounds(self) -> list[Round]:
        """List the rounds that are always played."""
        return [one for one in self.rounds if not one.if_level]

    def __str__(self) -> str:
        lengths = [one.lengths for one in self.regular_rounds]
        if len(set(lengths)) > 1:
            named = (f"{one.name}: {one.lengths}." for one in self.regular_rounds)
            return " ".join([self.about, *named])
        return (
            f"{self.about} Every series is {_with_article(lengths[0])}." if lengths else self.about
        )


def _with_article(length: str) -> str:
    return f"the {length}" if length.startswith("best") else length


@cache
def places_named(text: str) -> tuple[Place, ...]:
    """Read a draw's places: `Adams 2-3, Norris 1` is three of them."""
    places = []
    for part in text.split(","):
        group, _, numbers = part.strip().rpartition(" ")
        first, _, last = numbers.partition("-")
        places += [Place(group, number) for number in range(int(first), int(last or first) + 1)]
    return tuple(places)
