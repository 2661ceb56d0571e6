"""The fit, on the invented sample league and on one real season."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ratings.arc.chances import exact_chances
from ratings.arc.deck import standard_deck
from ratings.engine.overtime import Overtime
from ratings.engine.rules import make_rules
from ratings.fit import season
from ratings.fit.cards import assist_chances, cells_of
from ratings.fit.season import fit_season
from ratings.rate.season import rate_season
from ratings.replay.accuracy import accuracy
from ratings.replay.schedule import balanced_schedule, season_schedule
from ratings.replay.season import replay_season
from ratings.roster.model import Record
from scrapers.load import load_season
from tests.teams import plain_team

CELLS = cells_of(standard_deck())


@pytest.fixture(scope="module")
def sample():
    return rate_season(load_season(None, None, ())).rosters


def fitted(rosters, overtime=None):
    return fit_season(rosters, balanced_schedule(rosters), overtime)


def numbers(rosters):
    return [one.fitted for team in rosters for one in (team, *team.skaters, *team.goalies)]


def replayed(rosters, runs):
    return replay_season(rosters, balanced_schedule(rosters), make_rules("fitted"), runs, seed=7)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.lists(st.integers(1, 12) | st.integers(1, 109), min_size=4, max_size=4), st.booleans())
def test_the_fit_works_the_cards_out_as_enumeration_does(factors, two):
    shares = np.array([float(not two)]), np.array([float(two)])
    chances = assist_chances(CELLS, np.array(factors)[:, None], *shares)[:, 0]
    exact = exact_chances(standard_deck(), factors, 1 + two, 1 + two)
    assert chances == pytest.approx([float(chance) for chance in exact])


def test_a_real_season_meets_every_target(databank):
    stats = load_season(1974, "NHL", (str(databank),))
    rosters = rate_season(stats).rosters
    schedule = season_schedule(rosters, stats.meetings)
    replay = replay_season(
        fit_season(rosters, schedule, None), schedule, make_rules("fitted"), 1000, seed=1
    )
    close = accuracy(replay, stats.teams)
    assert abs(close.goals_a_game.error) < 0.01
    assert max(close.gf_error, close.ga_error) < 0.015
    assert close.points_rmse < close.pythagorean_rmse + 0.5
    assert close.top_scorers_error < 0.04
    assert close.leader == pytest.approx((135, 135), rel=0.05)  # Orr
    assert close.gaa_error < 0.03
    assert close.pim_error < 0.05


@pytest.mark.usefixtures("short_fit")
class TestShortFits:
    def test_wins_points_and_earlier_numbers_count_for_nothing(self, sample):
        first = fitted(sample)
        blank = dict.fromkeys(("w", "l", "t", "otl", "pts"))
        blind = [
            team.model_copy(update={"record": team.record.model_copy(update=blank)})
            for team in first
        ]
        assert numbers(fitted(blind)) == numbers(first)

    def test_a_trade_made_before_the_fit_still_tells(self, sample):
        first, second, *rest = sample
        star, spare = first.skaters[0], second.skaters[-1]
        swapped = [
            _with_figures_of(first, star, spare),
            _with_figures_of(second, second.skater(second.lines[2].c), star),
        ]
        goals = {t.roster.team: t.gf for t in replayed(fitted([*swapped, *rest]), 100).teams}
        assert goals[first.team] < first.record.gf - star.g / 2
        assert goals[second.team] > second.record.gf + star.g / 4

    def test_teams_without_any_figures(self):
        teams = fitted([plain_team("A"), plain_team("B", grade="XX")], Overtime(15))
        assert None not in numbers(teams)
        assert teams[1].starter.fitted.save > teams[0].starter.fitted.save

    @pytest.mark.parametrize(("gf", "ga"), [(0, 0), (0, 900), (5000, 5000)])
    def test_records_that_no_game_could_give(self, gf, ga):
        record = Record(gp=40, gf=gf, ga=ga, pim=gf)
        assert None not in numbers(fitted([plain_team(code, record=record) for code in "AB"]))

    def test_progress_only_goes_forward(self, sample):
        steps = []
        fit_season(sample, balanced_schedule(sample), None, lambda *step: steps.append(step))
        done, totals = zip(*(step[1:] for step in steps if step[0] == season.TASK), strict=True)
        assert list(done) == sorted(done)
        assert set(totals) == {done[-1]}


def _with_figures_of(roster, man, other):
    figures = {name: getattr(other, name) for name in ("g", "a")} | {"arc": None}
    skaters = (one.model_copy(update=figures) if one is man else one for one in roster.skaters)
    return roster.model_copy(update={"skaters": tuple(skaters)})
