"""Fit a season: rosters in, the same rosters out with the fitted game's numbers."""

from collections.abc import Sequence
from typing import NamedTuple, cast

import numpy as np

from ratings.bulk.simulator import Simulator
from ratings.engine.dice import MAX_SEED
from ratings.engine.overtime import Overtime
from ratings.fit.fitted.search import Search
from ratings.replay.season import lineup_arrays
from ratings.roster.model import FittedGoalie, FittedSkater, FittedTeam, Roster
from ratings.rulesets.fitted.numbers import with_block
from ratings.rulesets.fitted.tables import FittedRules
from ratings.rulesets.matchup import make_rules
from ratings.season.schedule import Schedule
from scrapers.progress import Progress, unwatched

FIT_SEED = MAX_SEED + 1  # no --seed is so large, so no replay has the dice of the fit
TASK = "Fitting the ratings"


class _Round(NamedTuple):
    games: int
    memory: float  # what earlier rounds still count for
    steps: str  # the numbers that are chosen anew after it, in order


# Short rounds while the numbers are far out, and long ones to measure the last per cent.
_ROUNDS = (
    _Round(15_000, 0, "pull pen era shot as"),
    _Round(20_000, 0, "as ex as ex as ex pull pen era shot"),
    _Round(20_000, 0, "as ex as ex pull pen era shot"),
    _Round(30_000, 0, "as points pull pen era shot"),
    _Round(50_000, 0.3, "as points pull pen era shot"),
    _Round(100_000, 0.5, "pull pen save shot save"),
    _Round(150_000, 0.6, "as points pen save shot save"),
    _Round(300_000, 0.8, "points settle"),
)
_FEWEST_RUNS = 2


def fit_season(
    rosters: Sequence[Roster],
    schedule: Schedule,
    overtime: Overtime | None,
    progress: Progress = unwatched,
) -> list[Roster]:
    """Find the numbers from the figures and the lines alone, whatever numbers were there."""
    rules = cast(FittedRules, make_rules("fitted", (), overtime))
    rosters = [_without_numbers(roster) for roster in rosters]
    lineups = lineup_arrays(rosters, schedule)
    sim = Simulator(rosters, np.arange(len(lineups.team)), rules, lineups)
    search = Search(rosters, sim, lineups, rules)

    runs = [max(games // len(schedule.games), _FEWEST_RUNS) for games, *_ in _ROUNDS]
    played = 0

    def watched(task: str, done: int, total: int | None) -> None:
        if task == TASK:
            done, total = played * len(schedule.games) + done, sum(runs) * len(schedule.games)
        progress(task, done, total)

    steps = {
        "pull": search.set_pull,
        "pen": search.set_pen,
        "era": lambda: search.set_save(size=1),
        "save": search.set_save,
        "settle": search.choose_size,
        "shot": search.set_shot,
        "as": search.passing.set_factors,
        "ex": search.set_ex,
        "points": search.passing.even_out_points,
    }
    for count, (_, memory, names) in zip(runs, _ROUNDS, strict=True):
        search.measure(sim.totals(count, FIT_SEED, watched, TASK, played), count, memory)
        played += count
        for name in names.split():
            steps[name]()
    return _with_numbers(rosters, sim)


def _without_numbers(roster: Roster) -> Roster:
    blank = {"fitted": None}
    men = {
        group: tuple(man.model_copy(update=blank) for man in getattr(roster, group))
        for group in ("skaters", "goalies")
    }
    return roster.model_copy(update=blank | men)


def _with_numbers(rosters: Sequence[Roster], sim: Simulator) -> list[Roster]:
    teams, skaters, goalies = map(iter, sim.numbers)

    def team(roster: Roster) -> Roster:
        skating = tuple(with_block(man, FittedSkater, next(skaters)) for man in roster.skaters)
        in_goal = tuple(with_block(man, FittedGoalie, next(goalies)) for man in roster.goalies)
        filled = roster.model_copy(update={"skaters": skating, "goalies": in_goal})
        return with_block(filled, FittedTeam, next(teams))

    return [team(roster) for roster in rosters]
