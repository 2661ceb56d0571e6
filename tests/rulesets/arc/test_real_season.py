"""The ARC game against the 1974-75 NHL's record."""

from itertools import permutations

import pytest

from ratings.actions import building
from ratings.bulk.simulator import Simulator
from ratings.rulesets.matchup import make_rules
from ratings.store.library import Library


def test_the_tables_play_like_1974_75(databank, tmp_path):
    library = Library(tmp_path)
    rosters = library.rosters(
        building.build(library, "1974-75", sources=[str(databank)]).stats.season
    )
    fixtures = list(permutations(range(len(rosters)), 2))
    classic, arc = (
        Simulator(rosters, fixtures, make_rules(name)).totals(100, 1) for name in ("classic", "arc")
    )
    goals, by_goalies = arc.teams["gf"].sum(), arc.goalies["a"].sum()
    assists = arc.skaters["a"].sum() + by_goalies
    assert goals == pytest.approx(classic.teams["gf"].sum(), rel=0.03)
    assert assists / goals == pytest.approx(1.63, abs=0.05)
    assert by_goalies / assists == pytest.approx(0.005, abs=0.001)
    assert arc.teams["pim"].sum() / (100 * len(fixtures)) == pytest.approx(28.4, rel=0.1)
