"""The bracket. It is never stored: it follows from the standings and the results so far."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from ratings.league.model import Fixture, Slot
from ratings.season.bracket import Pairing, play_out
from ratings.season.playoff_format import PlayoffFormat, wins_needed
from ratings.season.results import Result


@dataclass(frozen=True)
class Series:
    round: str
    teams: tuple[str, str]  # the higher seed first
    wins: tuple[int, int]
    winner: str | None
    games: tuple[Fixture, ...]  # those played, and the next if there is one


@dataclass(frozen=True)
class Bracket:
    seeds: tuple[str, ...]  # the top seed first
    series: tuple[Series, ...]
    alive: tuple[str, ...]

    @property
    def champion(self) -> str | None:
        return self.alive[0] if len(self.alive) == 1 else None


def bracket_of(
    seeds: Sequence[str],
    playoffs: PlayoffFormat,
    last: Fixture,
    results: Mapping[Slot, Result],
    begun: Collection[Slot],
) -> Bracket:
    """Numbers and days go on from the regular season's `last` game, with room for every game."""
    best_of = playoffs.best_of
    every: list[Series] = []

    def series(pairing: Pairing) -> Series:
        rounds, name, high, low, home_ice = pairing
        games: list[Fixture] = []
        wins = {high: 0, low: 0}
        for game, at_home in enumerate(home_ice, 1):
            slot = Slot(rounds + 1, game, *((low, high) if at_home else (high, low)))
            result = results.get(slot)
            number = last.number + len(every) * best_of + game
            day = last.day + rounds * best_of + game
            in_progress = result is None and slot in begun
            stage = f"{name}, game {game}"
            games.append(Fixture(number, day, None, slot, result, in_progress, stage))
            if result is None or result.winner is None:
                break
            wins[result.winner] += 1
            if wins[result.winner] == wins_needed(best_of):
                break
        winner = next((team for team in wins if wins[team] == wins_needed(best_of)), None)
        return Series(name, (high, low), (wins[high], wins[low]), winner, tuple(games))

    def winners(pairings: Sequence[Pairing]) -> list[str | None]:
        for pairing in pairings:
            every.append(series(pairing))
        return [one.winner for one in every[-len(pairings) :]]

    (alive,) = play_out([seeds], playoffs, winners)
    return Bracket(tuple(seeds), tuple(every), tuple(alive))
