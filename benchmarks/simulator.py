"""Time the bulk simulator beside the plain engine, on the 1974-75 NHL.

    RATINGS_DATABANK=FOLDER python benchmarks/simulator.py

Memory is read with `os.wait4`, so this runs on Linux and macOS.
"""

import os
import tempfile
import time
from collections.abc import Callable, Sequence
from itertools import permutations
from pathlib import Path
from statistics import median

from commands import RATINGS, measure

from ratings.bulk.simulator import Simulator
from ratings.engine.dice import seeded_dice
from ratings.engine.rules import Rules
from ratings.roster.model import Roster
from ratings.rulesets.matchup import Matchup, make_rules
from ratings.rulesets.registry import RuleSetName
from ratings.store.library import Library

SEASON = "1974-75"
RUNS = 1000  # of every team at every other's rink
REPEATS = 9


def games_a_second(games: int, play: Callable[[], object]) -> float:
    start = time.perf_counter()
    play()
    return games / (time.perf_counter() - start)


def compare(rosters: Sequence[Roster], rules: Rules) -> None:
    fixtures = list(permutations(range(len(rosters)), 2))
    simulator = Simulator(rosters, fixtures, rules)
    simulator.totals(1, seed=1)

    def plain() -> None:
        for stream, (away, home) in enumerate(fixtures):
            game = Matchup(rosters[away], rosters[home], rules).new_game()
            game.finish(seeded_dice(1, stream))

    def bulk(threads: int) -> float:
        return games_a_second(
            RUNS * len(fixtures),
            lambda: sum(1 for _ in simulator.play(RUNS, seed=1, threads=threads)),
        )

    # In turn, so that a slow spell of the machine falls on both alike.
    one, two = map(median, zip(*((bulk(1), bulk(2)) for _ in range(REPEATS)), strict=True))
    slow = games_a_second(len(fixtures), plain)
    print(f"{rules.name:<16}{slow:>8,.0f}{one:>12,.0f}{two:>12,.0f}{two / one:>8.2f}")


def first_compile(folder: str) -> None:
    command = (*RATINGS, "odds", "PHI", "BUF", "--games", "1000")
    with tempfile.TemporaryDirectory() as cache:
        os.environ["NUMBA_CACHE_DIR"] = cache
        for state in ("first use", "warm"):
            seconds, memory = measure(command, folder)
            print(f"{f'odds, 1,000 games, {state}':<36}{seconds:6.2f} s {memory:5.0f} MB")
        del os.environ["NUMBA_CACHE_DIR"]


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        # The commands go first: a child's peak memory is never less than its parent's was.
        measure((*RATINGS, "build", "--season", SEASON), folder)
        first_compile(folder)

        print(f"\n{'Games a second':<16}{'plain':>8}{'one core':>12}{'two cores':>12}{'ratio':>8}")
        library = Library(Path(folder) / "output")
        for name in RuleSetName:
            compare(library.rosters(library.season(SEASON), name), make_rules(name))


if __name__ == "__main__":
    main()
