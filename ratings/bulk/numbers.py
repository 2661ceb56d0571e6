"""The numbers that teams and men play with, taken from their rosters."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from ratings.arc.factors import KINDS, LARGEST, factors_of
from ratings.bulk.kernel.codes import GRADES
from ratings.bulk.kernel.state import GOALIE, SKATER, TEAM
from ratings.bulk.results import Table
from ratings.engine.arc_ejection import _is_defenceman
from ratings.roster.model import Roster

FACTORS = tuple(kind.field for kind in KINDS.values())


class Numbers(NamedTuple):
    """Skaters and goalies are those of every roster, end to end."""

    teams: Table
    skaters: Table
    goalies: Table

    def check(self) -> None:
        """The kernel looks these up in its tables without checking them."""
        for factor in FACTORS:
            check_range(self.skaters[factor], 1, LARGEST + 1, f"factor {factor}")
        check_range(self.teams["pk"], 0, 7, "PK")
        check_range(self.goalies["grade"], 0, len(GRADES), "goalie's grade")


def check_range(values: np.ndarray, start: int, stop: int | np.ndarray, what: str) -> None:
    if ((values < start) | (values >= stop)).any():
        raise ValueError(f"a {what} is out of range")


def numbers_of(rosters: Sequence[Roster], with_factors: bool) -> Numbers:
    return Numbers(
        np.array([(roster.pk, roster.fca) for roster in rosters], TEAM),
        np.array([row for roster in rosters for row in _skaters(roster, with_factors)], SKATER),
        np.array([(GRADES.index(man.rating),) for r in rosters for man in r.goalies], GOALIE),
    )


def _skaters(roster: Roster, with_factors: bool) -> Iterator[tuple[int, ...]]:
    in_order = sorted(roster.skaters, key=lambda man: man.ladder_order)
    ladder = {man.name: place for place, man in enumerate(in_order)}
    for man in roster.skaters:
        arc = factors_of(man, roster) if with_factors else None
        factors = (getattr(arc, factor) if arc else 1 for factor in FACTORS)
        yield (man.rating, ladder[man.name], man.p, _is_defenceman(man), *factors)
