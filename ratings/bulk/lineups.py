"""Who dresses, night by night, as arrays of places in the rosters."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ratings.roster.model import Roster

PLACES = 15
NOBODY = -1
Indices = NDArray[np.integer[Any]]


class Lineups(NamedTuple):
    """A row for each line-up. A man is his index in his own roster's `skaters` or `goalies`."""

    team: Indices  # (n,) the roster's index
    places: Indices  # (n, 15) RW, C, LW of lines 1 to 3, then RD, LD of pairs 1 to 3
    goalie: Indices  # (n,) who starts
    alternates: Indices  # (n, any) in the order that they are called on, padded with NOBODY


def sheet_lineups(rosters: Sequence[Roster]) -> Lineups:
    """Line-up i is roster i as its sheet has it, with its usual starter."""
    places = np.empty((len(rosters), PLACES), np.int32)
    most = max((len(roster.alternates) for roster in rosters), default=0)
    alternates = np.full((len(rosters), most), NOBODY, np.int32)
    for team, roster in enumerate(rosters):
        index = {man.name: number for number, man in enumerate(roster.skaters)}
        units = [line.names for line in roster.lines] + [pair.names for pair in roster.defense]
        places[team] = [index[name] for unit in units for name in unit]
        spare = [index[man.name] for man in roster.alternates]
        alternates[team, : len(spare)] = spare
    starters = np.array([roster.goalies.index(roster.starter) for roster in rosters], np.int32)
    return Lineups(np.arange(len(rosters)), places, starters, alternates)
