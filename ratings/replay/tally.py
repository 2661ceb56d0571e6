"""Sums over the runs of a replay. They take the same room however many runs there are."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.lib.recfunctions import structured_to_unstructured
from numpy.typing import NDArray

from ratings.bulk.results import TIE, Chunk, Decided, Table
from ratings.engine.events import Side
from ratings.replay.outcome import Range
from ratings.replay.standings import divisions, merit, points
from ratings.roster.model import Goalie, Roster, Skater

Counts = NDArray[np.int64]
_TAIL = 0.05


def same_men(men: Sequence[tuple[Roster, Skater | Goalie]]) -> list[list[int]]:
    """Each man's places in the list: one, or for a traded man one a team, in the order he went."""
    stays: dict[object, list[tuple[int, int]]] = {}
    for n, (roster, man) in enumerate(men):
        teams = man.traded.teams.split() if man.traded and man.id else []
        if roster.team in teams:
            stays.setdefault(man.id, []).append((teams.index(roster.team), n))
        else:
            stays[n] = [(0, n)]
    return [[n for _, n in sorted(group)] for group in stays.values()]


class Histogram:
    """For each of some teams or men, how many runs gave each total."""

    def __init__(self, size: int) -> None:
        self._counts: Counts = np.zeros((size, 1), np.int64)

    def add(self, totals: Counts) -> None:
        """A row for each run."""
        if (more := int(totals.max()) + 1 - self._counts.shape[1]) > 0:
            self._counts = np.pad(self._counts, ((0, 0), (0, more)))
        np.add.at(self._counts, (np.arange(len(self._counts)), totals), 1)

    def ranges(self) -> list[Range]:
        so_far = self._counts.cumsum(axis=1)
        runs = so_far[0, -1]
        left_out = int(runs * _TAIL)
        ends = [
            (so_far > rank).argmax(axis=1) for rank in (0, left_out, runs - 1 - left_out, runs - 1)
        ]
        return [Range(*row) for row in np.transpose(ends).tolist()]


class Sums:
    """Of a table whose first axis is the run."""

    def __init__(self) -> None:
        self._names: Sequence[str] = ()
        self._sums: Any = 0

    def add(self, table: Table) -> None:
        self._names = table.dtype.names or ()
        self._sums += structured_to_unstructured(table).sum(axis=0)

    def means(self, runs: int) -> list[dict[str, float]]:
        return [dict(zip(self._names, row, strict=True)) for row in (self._sums / runs).tolist()]


class Tally:
    def __init__(self, rosters: Sequence[Roster], loser_point: bool) -> None:
        self.loser_point = loser_point
        self.teams, self.skaters, self.goalies = Sums(), Sums(), Sums()
        self.scorers = same_men([(team, man) for team in rosters for man in team.skaters])
        self.team_points, self.scorer_points = Histogram(len(rosters)), Histogram(len(self.scorers))
        self.first, self.first_in_division = np.zeros((2, len(rosters)), np.int64)
        self.titles = np.zeros(len(self.scorers), np.int64)
        self.home_points = 0
        codes = [roster.team for roster in rosters]
        self._divisions = [np.isin(codes, members) for members in divisions(rosters).values()]
        self._by_scorer = np.concatenate(self.scorers)
        self._scorer_starts = np.cumsum([0, *map(len, self.scorers[:-1])])

    def add(self, chunk: Chunk) -> Counts:
        """Gives each run's standings: the rosters' indices, best first."""
        self.teams.add(chunk.teams)
        self.skaters.add(chunk.skaters)
        self.goalies.add(chunk.goalies)
        self._add_scorers(chunk.skaters)
        self._add_home_points(chunk.games)
        teams: Any = chunk.teams
        pts = points(teams["w"], teams["t"], teams["otl"] * self.loser_point)
        self.team_points.add(pts)
        keys = merit(pts, teams["w"], teams["gf"], teams["ga"])
        order: Counts = np.lexsort([-key for key in reversed(keys)])
        np.add.at(self.first, order[:, 0], 1)
        for members in self._divisions:
            winners = order[np.arange(len(order)), members[order].argmax(axis=1)]
            np.add.at(self.first_in_division, winners, 1)
        return order

    def _add_scorers(self, skaters: Any) -> None:
        with_each_team = (skaters["g"] + skaters["a"])[:, self._by_scorer]
        pts = np.add.reduceat(with_each_team, self._scorer_starts, axis=1)
        self.scorer_points.add(pts)
        self.titles += ((pts == pts.max(axis=1, keepdims=True)) & (pts > 0)).sum(axis=0)

    def _add_home_points(self, games: Any) -> None:
        winner, late = games["winner"], games["decided"] != Decided.REGULATION
        consoled = np.count_nonzero(late & (winner == Side.AWAY)) * self.loser_point
        won, tied = np.count_nonzero(winner == Side.HOME), np.count_nonzero(winner == TIE)
        self.home_points += int(points(won, tied, consoled))
