"""The numbers that teams and men play with, taken from their rosters."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from ratings.arc.factors import KINDS, LARGEST, factors_of
from ratings.bulk.kernel.codes import GRADES
from ratings.bulk.kernel.state import GOALIE, SKATER, TEAM
from ratings.bulk.results import Table
from ratings.engine.arc_ejection import is_defenceman
from ratings.engine.bench import Pulling
from ratings.engine.fitted_numbers import goalie_numbers, skater_numbers, team_numbers
from ratings.engine.rules import Rules
from ratings.roster.model import MOST_ASSISTS, MOST_PEN, MOST_SAVE, Roster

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
        check_range(self.goalies["save"], 0, MOST_SAVE + 1, "goalie's SAVE")
        check_range(self.skaters["pen"], 0, MOST_PEN + 1, "skater's PEN")
        check_range(self.teams["assists"], 0, MOST_ASSISTS + 1, "team's ASSISTS")


def check_range(values: np.ndarray, start: int, stop: int | np.ndarray, what: str) -> None:
    if ((values < start) | (values >= stop)).any():
        raise ValueError(f"a {what} is out of range")


def numbers_of(rosters: Sequence[Roster], rules: Rules) -> Numbers:
    """A number that these rules don't use is left at its least."""
    goalies = [
        (GRADES.index(man.rating), goalie_numbers(man).save if rules.fitted else 0)
        for roster in rosters
        for man in roster.goalies
    ]
    teams = [
        team_numbers(roster) if rules.fitted else (roster.pk, roster.fca, 0, 0, Pulling().plays)
        for roster in rosters
    ]
    return Numbers(
        np.array([tuple(team) for team in teams], TEAM),
        np.array([row for roster in rosters for row in _skaters(roster, rules)], SKATER),
        np.array(goalies, GOALIE),
    )


def _skaters(roster: Roster, rules: Rules) -> Iterator[tuple[int, ...]]:
    in_order = sorted(roster.skaters, key=lambda man: man.ladder_order)
    ladder = {man.name: place for place, man in enumerate(in_order)}
    for man in roster.skaters:
        arc = factors_of(man, roster) if rules.arc else None
        as_, *rough = (getattr(arc, factor) if arc else 1 for factor in FACTORS)
        shot, as_, pen, ex = skater_numbers(man, roster) if rules.fitted else (0, as_, 0, 0)
        yield (man.rating, ladder[man.name], man.p, is_defenceman(man), as_, *rough, shot, pen, ex)
