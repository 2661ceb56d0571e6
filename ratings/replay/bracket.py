"""Who makes the playoffs, who meets whom, and where."""

from collections.abc import Mapping, Sequence

from ratings.replay.schedule import touring_sides
from ratings.replay.standings import divisions
from ratings.roster.model import Roster
from scrapers.errors import UserError

BEST_OF = 7
LONGEST_SERIES = 15
# (teams in the league, at least; teams in the playoffs), much as the NHL has had it.
_FIELDS = ((20, 16), (17, 12), (12, 8), (9, 6), (5, 4), (0, 2))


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
        order = [team for team in order if team not in self._touring]
        winners = {next((t for t in order if t in members), None) for members in self._divisions}
        return sorted(order, key=lambda team: team not in winners)[: self.size]


def seeds(rosters: Sequence[Roster], order: Sequence[str], size: int | None = None) -> list[str]:
    """The playoff teams, top seed first: the division winners, then the best of the rest.

    `order` is the whole league's standings, best first.
    """
    return Seeding(rosters, size).seeds(order)


def next_round(alive: Sequence[str]) -> list[tuple[str, str]]:
    """The series, as (higher seed, lower seed), among the teams still in, top seed first.

    The best meets the worst. Top seeds in no series have a bye, so that a power of two goes on.
    """
    going_on = 1 << (len(alive) - 1).bit_length() >> 1
    playing = alive[2 * going_on - len(alive) :] if going_on else ()
    return [(playing[n], playing[-1 - n]) for n in range(len(playing) // 2)]


def round_name(alive: int) -> str:
    """By the number of teams still in."""
    names = {2: "Final", 4: "Semi-finals", 8: "Quarter-finals"}
    return names.get(alive, "Preliminary round" if alive & (alive - 1) else f"Round of {alive}")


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
    """Of taking a series, from the chance of winning each of its games."""
    by_wins = [1.0]  # playing on after it is settled would not change who took it
    for chance in games:
        losing, winning = [*by_wins, 0.0], [0.0, *by_wins]
        by_wins = [a * (1 - chance) + b * chance for a, b in zip(losing, winning, strict=True)]
    return sum(by_wins[wins_needed(len(games)) :])
