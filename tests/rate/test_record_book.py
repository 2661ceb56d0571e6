"""Real seasons, held against the record book."""

from functools import cache

import pytest

from ratings.engine.dice import seeded_dice
from ratings.rate.season import rate_season
from ratings.roster.read import parse_roster
from ratings.roster.write import roster_yaml
from ratings.rulesets.matchup import make_rules
from scrapers.season import Season
from tests.teams import new_game


@pytest.fixture(scope="module")
def teams(every_season):
    @cache
    def of(year, league="NHL"):
        rosters = rate_season(every_season[Season(year, league)]).rosters
        return {roster.team: roster for roster in rosters}

    return of


def scorers(roster):
    return [(man.name.split()[-1], man.rating) for man in roster.skaters if man.rating]


def test_team_ratings_of_1974_75(teams):
    expected = (
        "PHI 5/2 LAK 5/1 BOS 4/3 BUF 4/3 MTL 4/3 NYI 4/1 ATF 4/0 PIT 3/3 NYR 3/2 DET 3/1 WAS 3/0"
    )
    rosters = [teams(1974)[code] for code in expected.split()[::2]]
    assert " ".join(f"{r.team} {r.pk}/{r.fca}" for r in rosters) == expected
    assert len(teams(1974)) == 18


def test_scorers_of_1974_75(teams):
    boston = [("Orr", 4), ("Esposito", 3), ("Bucyk", 2), ("Sheppard", 1), ("Vadnais", 1)]
    assert scorers(teams(1974)["BOS"]) == boston
    buffalo = [man.points for man in teams(1974)["BUF"].skaters if man.rating]
    assert (len(buffalo), buffalo.count(70)) == (6, 2)
    assert scorers(teams(1974)["WAS"]) == []
    kellys = [teams(1974)[code].skater("Bob Kelly") for code in ("PHI", "PIT")]
    assert [(man.rating, man.p) for man in kellys] == [(0, False)] * 2


def test_p_players_and_goalies_of_1974_75(teams):
    rosters = teams(1974).values()
    marked = sorted({((m.traded or m).pim, m.name) for r in rosters for m in r.skaters if m.p})
    assert (len(marked), marked[0], marked[-1]) == (
        11,
        (172, "Colin Campbell"),
        (472, "Dave Schultz"),
    )
    assert [m.name for r in rosters for m in r.goalies if m.rating == "XX"] == ["Bernie Parent"]
    larocque = next(man for man in teams(1974)["MTL"].goalies if "Larocque" in man.name)
    assert (larocque.gaa, larocque.rating) == (3.00, "X")


def test_the_big_trade_of_1975_76(teams):
    boston, rangers = teams(1975)["BOS"], teams(1975)["NYR"]
    assert rangers.skater("Phil Esposito").rating and not boston.skater("Phil Esposito").rating
    assert boston.skater("Jean Ratelle").rating and not rangers.skater("Jean Ratelle").rating


def test_line_ups_that_a_fan_would_know(teams):
    assert teams(1974)["PHI"].lines[0].names == ("Reggie Leach", "Bobby Clarke", "Bill Barber")
    assert teams(1974)["BUF"].lines[0].names == ("Rene Robert", "Gilbert Perreault", "Rick Martin")
    assert teams(1984)["EDM"].lines[1].c == "Mark Messier"
    assert "Bernie Geoffrion" in [line.rw for line in teams(1955)["MTL"].lines]
    names = [man.name for man in teams(1988)["VAN"].skaters if "Adams" in man.name]
    assert sorted(names) == ["Greg Adams (b. 1960)", "Greg Adams (b. 1963)"]


def test_all_1700_teams_are_playable(every_season):
    seasons = [rate_season(stats) for stats in every_season.values()]
    rosters = [roster for season in seasons for roster in season.rosters]
    assert (len(seasons), len(rosters)) == (133, 1700)
    assert not any(season.warnings for season in seasons)
    for roster in rosters:
        forwards = {name for line in roster.lines for name in line.names}
        defence = {name for pair in roster.defense for name in pair.names}
        assert (
            len(forwards) + len(defence) == len(forwards | defence) == min(15, len(roster.skaters))
        )
        assert all(
            len(set(unit.names)) == len(unit.names) for unit in roster.lines + roster.defense
        )
        assert not any(man.rating for man in roster.alternates)
    awkward = [r for r in rosters if len(r.skaters) < 9 or r.record.gp < 9] + rosters[::40]
    for seed, roster in enumerate(awkward):
        assert parse_roster(roster_yaml(roster), "team.yaml") == roster
        assert new_game(roster, rosters[-1], make_rules()).finish(seeded_dice(seed)).rink.now == 180
