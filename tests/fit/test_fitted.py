"""The fit, on the invented sample league and on one real season."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ratings.arc.chances import exact_chances
from ratings.arc.deck import standard_deck
from ratings.engine.overtime import Overtime
from ratings.fit import rounds
from ratings.fit.fitted.cards import assist_chances, cells_of
from ratings.fit.fitted.season import fit_season
from ratings.fit.fitted.targets import Games, targets_of
from ratings.rate.season import rate_season
from ratings.replay.accuracy import accuracy
from ratings.replay.season import replay_season
from ratings.roster.model import Record
from ratings.rulesets.matchup import make_rules
from ratings.season.schedule import balanced_schedule, season_schedule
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


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.lists(st.integers(1, 12) | st.integers(1, 109), min_size=4, max_size=4), st.booleans())
def test_the_fit_works_the_cards_out_as_enumeration_does(factors, two):
    shares = np.array([float(not two)]), np.array([float(two)])
    chances = assist_chances(CELLS, np.array(factors)[:, None], *shares)[:, 0]
    exact = exact_chances(standard_deck(), factors, 1 + two, 1 + two)
    assert chances == pytest.approx([float(chance) for chance in exact])


def goals_wanted(rosters):
    """By team, if everybody played his real games."""
    games = (
        [team.record.gp for team in rosters],
        [man.gp for team in rosters for man in team.skaters],
        [man.min / 60 for team in rosters for man in team.goalies],
    )
    goals = iter(targets_of(rosters, Games(*map(np.array, games)), None).goals)
    return [sum(next(goals) for _ in team.skaters) for team in rosters]


def with_more_goals(team, goals):
    star, *rest = team.skaters
    star = star.model_copy(update={"g": star.g + goals})
    return team.model_copy(update={"skaters": (star, *rest)})


def test_a_trade_made_before_the_fit_takes_its_goals_along(sample):
    first, second, *rest = sample
    traded = [with_more_goals(first, -14), with_more_goals(second, 14), *rest]
    real = [team.record.gf for team in sample]
    assert goals_wanted(traded) == pytest.approx([real[0] - 14, real[1] + 14, *real[2:]], abs=0.1)


def test_goals_that_a_source_lists_with_the_wrong_teams_leave_the_records_alone(sample):
    muddled = [with_more_goals(team, 14 * (-1) ** n) for n, team in enumerate(sample)]
    assert goals_wanted(muddled) == pytest.approx([team.record.gf for team in sample], abs=0.1)


def test_a_real_season_meets_every_target(databank):
    stats = load_season(1974, "NHL", (str(databank),))
    rosters = rate_season(stats).rosters
    schedule = season_schedule(rosters, stats.meetings)
    replay = replay_season(
        fit_season(rosters, schedule, None), schedule, make_rules("fitted"), 500, seed=1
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
        done, totals = zip(*(step[1:] for step in steps if step[0] == rounds.TASK), strict=True)
        assert list(done) == sorted(done)
        assert set(totals) == {done[-1]}
