"""A playoff format: who makes the playoffs, how long a series is, and where its games are."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from ratings.roster.model import Roster
from ratings.season.schedule import touring_sides
from ratings.season.standings import divisions
from scrapers.errors import UserError

BEST_OF = 7
LONGEST_SERIES = 15
# (teams in the league, at least; teams in the playoffs), much as the NHL has had it.
_FIELDS = ((20, 16), (17, 12), (12, 8), (9, 6), (5, 4), (0, 2))


@dataclass(frozen=True)
class PlayoffFormat:
    """In the `simple` format division winners are seeded first, and the best meets the worst."""

    teams: int | None = None  # None suits the number to the league
    best_of: int = BEST_OF
    kind: Literal["simple"] = "simple"

    def __post_init__(self) -> None:
        home_ice(self.best_of)  # a wrong length is refused before anything is played


class Seeding:
    """One league's way of picking its playoff teams, for use on many standings."""

    def __init__(
        self,
        rosters: Sequence[Roster],
        size: int | None = None,
        games: Mapping[str, int] | None = None,
    ) -> None:
        """`games` is each team's number, where that is not its real one."""
        self._touring = touring_sides(rosters, games)
        self._divisions = [set(members) for name, members in divisions(rosters).items() if name]
        teams = len(rosters) - len(self._touring)
        self.size = next(n for least, n in _FIELDS if teams >= least) if size is None else size
        if not 2 <= self.size <= teams:
            raise UserError(f"The playoffs can't have {self.size} teams: this league has {teams}.")

    def seeds(self, order: Sequence[str]) -> list[str]:
        """Give the playoff teams, top seed first, from the standings of the whole league."""
        order = [team for team in order if team not in self._touring]
        winners = {next((t for t in order if t in members), None) for members in self._divisions}
        return sorted(order, key=lambda team: team not in winners)[: self.size]


def home_ice(best_of: int = BEST_OF) -> list[bool]:
    """For each game, whether the higher seed is at home: 2-2-1-1-1, 2-2-1 or 1-1-1."""
    if best_of % 2 == 0 or not 1 <= best_of <= LONGEST_SERIES:
        raise UserError(
            f"A series can't be the best of {best_of}. Give an odd number up to {LONGEST_SERIES}."
        )
    opening = [True, True, False, False] if best_of >= 5 else []
    return opening + [game % 2 == 0 for game in range(best_of - len(opening))]


def wins_needed(best_of: int) -> int:
    return best_of // 2 + 1


def series_chance(games: Sequence[float]) -> float:
    """Give the chance of taking a series, from the chance of winning each of its games."""
    by_wins = [1.0]  # playing on after it is settled would not change who took it
    for chance in games:
        losing, winning = [*by_wins, 0.0], [0.0, *by_wins]
        by_wins = [a * (1 - chance) + b * chance for a, b in zip(losing, winning, strict=True)]
    return sum(by_wins[wins_needed(len(games)) :])


def next_round(alive: Sequence[str]) -> list[tuple[str, str]]:
    """Pair the teams still in, which come top seed first, as (higher seed, lower seed).

    The best meets the worst. Top seeds in no series have a bye, so that a power of two goes on.
    """
    going_on = 1 << (len(alive) - 1).bit_length() >> 1
    playing = alive[2 * going_on - len(alive) :] if going_on else ()
    return [(playing[n], playing[-1 - n]) for n in range(len(playing) // 2)]
