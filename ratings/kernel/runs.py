"""The compiled entry point, and what a rule set must give it."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from ratings.kernel.dice import seed_dice
from ratings.kernel.lineups import Lineups
from ratings.kernel.results import Structs, Totals
from ratings.kernel.structs import Array

# The compiler puts each rule set's own here. It takes the arguments that `play_runs` gives it.
play_fixture: Any = None


class Numbers(NamedTuple):
    """What teams and men play with. Skaters and goalies are those of every roster, end to end."""

    teams: Structs
    skaters: Structs
    goalies: Structs


class Kernel(NamedTuple):
    """One rule set's compiled game, set up for some rosters."""

    name: str
    play_fixture: Callable[..., None]
    numbers: Numbers
    rink: Array  # as it is before a game. Each thread plays on a copy
    # Makes what `play_fixture` reads, from the numbers and line-ups numbered across all rosters.
    dress: Callable[[Numbers, Lineups], tuple[Array, ...]]


def play_runs(
    rinks: Array,
    dressed: tuple[Array, ...],
    fixtures: Array,
    seed: np.uint64,
    first_run: int,
    games: Array,
    teams: Array,
    skaters: Array,
    goalies: Array,
) -> None:
    """Fill in `games`, and add to the totals, which have a row for each run or one for them all."""
    rink = rinks[0]
    for run in range(len(games)):
        row = min(run, len(teams) - 1)
        totals = Totals(teams[row], skaters[row], goalies[row])
        for index in range(len(fixtures)):
            seed_dice(rink, seed, (first_run + run) * len(fixtures) + index)
            play_fixture(rink, dressed, fixtures[index], games[run, index], totals)
