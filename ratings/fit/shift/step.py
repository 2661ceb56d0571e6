"""What every part of the fit works with."""

from dataclasses import dataclass

import numpy as np

from ratings.engine.clock import PERIODS, PLAYS_PER_PERIOD
from ratings.fit.arrays import Floats
from ratings.fit.shift.ice_time import IceTime
from ratings.fit.shift.targets import Targets
from ratings.kernel.results import Totals
from ratings.kernel.runs import Numbers
from ratings.kernel.structs import Array
from ratings.rulesets.shift.tables import POINT

Means = dict[str, Floats]


@dataclass(frozen=True)
class Fitting:
    """The simulator's own numbers, which are changed in place, and what they are to give."""

    teams: Array
    skaters: Array
    goalies: Array
    ice: IceTime
    targets: Targets

    @classmethod
    def of(cls, numbers: Numbers, ice: IceTime, targets: Targets) -> "Fitting":
        return cls(*numbers, ice, targets)


class Played:
    """One round's figures, as means for a replay, and how much of a miss to make up at once."""

    def __init__(self, totals: Totals, runs: int, gain: float) -> None:
        self.runs, self.gain = runs, gain
        self.teams, self.skaters, self.goalies = (_means(table, runs) for table in totals)
        self.hours = self.goalies["plays"] / (PERIODS * PLAYS_PER_PERIOD)


def points(wanted: Floats | float, got: Floats | float, cushion: float = 1e-6) -> Floats:
    """Give the points that would turn one figure into the other. A cushion steadies small ones."""
    moved: Floats = np.log((wanted + cushion) / (got + cushion)) / np.log(POINT)
    return moved


def _means(table: Array, runs: int) -> Means:
    return {name: table[name] / runs for name in table.dtype.names}
