import pytest

from ratings.engine.overtime import overtime_of
from ratings.season.results import Result
from ratings.season.standings import divisions, standings
from scrapers.season import Season
from tests.teams import plain_team


@pytest.mark.parametrize(("year", "loser"), [(1998, (1, 0, 1)), (1999, (0, 1, 2))])
def test_an_overtime_loss_earns_a_point_from_1999(year, loser):
    games = [Result("A", "B", 2, 3, overtime=True), Result("B", "A", 1, 1, overtime=True)]
    first, second = standings("AB", games, overtime_of(Season(year)))
    assert (first.team, first.w, first.t, first.pts) == ("B", 1, 1, 3)
    assert (second.l, second.otl, second.pts) == loser


def test_a_shootout_gives_a_win_but_no_goal():
    first, second = standings("AB", [Result("A", "B", 2, 2, True, "B")], overtime_of(Season(2005)))
    assert (first.team, first.pts, first.gf, second.pts, second.ga) == ("B", 2, 2, 1, 2)


def test_divisions_of_one_name_in_two_conferences_stay_apart():
    places = {
        "A": (None, None),
        "B": ("West", "North"),
        "C": ("East", "North"),
        "D": ("East", "Bay"),
    }
    teams = [plain_team(code, conference=c, division=d) for code, (c, d) in places.items()]
    assert list(divisions(teams).items()) == [
        ("Bay", ["D"]),
        ("East North", ["C"]),
        ("West North", ["B"]),
        ("", ["A"]),
    ]
