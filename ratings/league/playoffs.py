"""The bracket. It is never stored: it follows from the standings and the results so far."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from ratings.league.model import Fixture, Slot
from ratings.replay.bracket import home_ice, next_round, round_name, wins_needed
from ratings.replay.standings import Result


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
    best_of: int,
    last: Fixture,
    results: Mapping[Slot, Result],
    begun: Collection[Slot],
) -> Bracket:
    """Numbers and days go on from the regular season's `last` game, with room for every game."""
    alive, rounds = list(seeds), 0
    every: list[Series] = []

    def series(name: str, high: str, low: str) -> Series:
        games: list[Fixture] = []
        wins = {high: 0, low: 0}
        for game, at_home in enumerate(home_ice(best_of), 1):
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

    while len(alive) > 1 and all(one.winner for one in every):
        name = round_name(len(alive))
        for high, low in next_round(tuple(alive)):
            every.append(series(name, high, low))
            if every[-1].winner:
                alive.remove(low if every[-1].winner == high else high)
        rounds += 1
    return Bracket(tuple(seeds), tuple(every), tuple(alive))
