from math import comb

import pytest

from ratings.season.bracket import round_name
from ratings.season.playoff_format import Seeding, home_ice, next_round, series_chance
from scrapers.errors import UserError
from tests.season.leagues import plain_league
from tests.teams import plain_team


def test_division_winners_are_seeded_first():
    teams = [plain_team(code, division="Strong" if code < "E" else "Weak") for code in "ABCDEF"]
    assert Seeding(teams).seeds("ABCDEF") == list("AEBC")


@pytest.mark.parametrize(("teams", "field"), [(3, 2), (6, 4), (12, 8), (18, 12), (21, 16)])
def test_the_field_is_the_size_that_the_nhl_had(teams, field):
    league = plain_league(*[80] * teams)
    assert len(Seeding(league).seeds([team.team for team in league])) == field


def test_a_touring_side_is_not_in_the_playoffs():
    league = plain_league(4, 80, 80, 80)
    assert Seeding(league).seeds("ABCD") == ["B", "C"]
    with pytest.raises(UserError, match="this league has 3"):
        Seeding(league, 4)


def test_the_best_meets_the_worst_and_top_seeds_have_the_byes():
    assert next_round("ABCD") == [("A", "D"), ("B", "C")]
    assert next_round("ABCDEF") == [("C", "F"), ("D", "E")]
    assert next_round("ABC") == [("B", "C")]
    assert next_round("A") == []
    assert [round_name(n) for n in (2, 12, 16)] == ["Final", "Preliminary round", "Round of 16"]


def test_home_ice():
    def at_home(best_of):
        return [game for game, home in enumerate(home_ice(best_of), 1) if home]

    assert [at_home(n) for n in (1, 3, 5, 7)] == [[1], [1, 3], [1, 2, 5], [1, 2, 5, 7]]
    with pytest.raises(UserError, match="odd number"):
        home_ice(4)


def test_the_chance_of_a_series():
    by_last_game = sum(comb(3 + lost, 3) * 0.6**4 * 0.4**lost for lost in range(4))
    assert series_chance([0.6] * 7) == pytest.approx(by_last_game)
    assert series_chance([1, 1, 0, 0, 1, 0, 0.3]) == pytest.approx(0.3)
