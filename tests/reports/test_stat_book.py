"""The stat book of a league whose results are entered, so that every figure can be counted."""

import pytest

from ratings.formats.table_files import table_records
from ratings.formats.tables import table_text
from ratings.reports.league.statbook import stat_book, stat_tables
from ratings.reports.statbook.model import real_team
from ratings.roster.model import Record
from tests.league.leagues import enter, small_league
from tests.teams import plain_team


@pytest.fixture(scope="module")
def tables(tmp_path_factory):
    """AA win 3-1 away and 2-0 at home, tie 1-1 away, and lose 1-6 at home, with a bare score."""
    league = small_league(tmp_path_factory.mktemp("book"), ("AA BB", "BB AA") * 2)
    goals = "1 2:00 AA C1 (RW1) PP; 2 2:00 AA C2 (C1) SH; 3 1:00 BB C1; 3 19:40 AA C1 EN"
    calls = "BB RD1; BB RD1; BB RD2; BB LD1; AA RD1"
    enter(league, 1, "3-1", goals=[goals], penalties=[calls], shots="30-20", skaters=["AA C1 6 +2"])
    enter(league, 2, "0-2", goals=["1 AA C1 PP; 2 AA C2"], shots="10-40", skaters=["AA C1 1 -0"])
    enter(league, 3, "1-1", goals=["AA C3 (C1); BB C2"])
    enter(league, 4, "6-1")
    return {table.title: table for table in stat_tables(stat_book(league.read()))}


def row(tables, title, name):
    return next(one for one in table_records(tables[title]) if name in one.values())


@pytest.mark.parametrize(
    ("title", "name", "figures"),
    [
        ("Scoring", "AA C1", {"gp": 4, "g": 3, "real_g": 4, "points": 5, "real_points": 6}),
        ("Goals and shots", "AA C1", {"ppg": 2, "shg": 0, "gwg": 1, "shots": 7, "plus_minus": 2}),
        ("Goals and shots", "AA C2", {"shg": 1, "gwg": 1, "shots": None, "plus_minus": None}),
        ("Goalies' records", "AA G1", {"w": 2, "l": 1, "t": 1, "shutouts": 1, "real_w": None}),
        ("Goalies' averages", "AA G1", {"ga": 8, "gaa": 2, "saves": 29, "save_pct": 29 / 30}),
        ("Goalies' averages", "BB G1", {"ga": 6, "saves": 65, "save_pct": 65 / 69}),
        ("Power play", "Team AA", {"power_plays": 4, "pp_goals": 2, "pp_pct": 1 / 4}),
        ("Penalty killing", "Team AA", {"times_short": 1, "pk_pct": 1, "sh_goals": 1}),
        ("Penalty killing", "Team BB", {"times_short": 4, "pk_pct": 3 / 4}),
        ("Shots on goal", "Team AA", {"shots": 70, "shots_a_game": 35, "shots_against": 30}),
        ("At home", "Team AA", {"home_w": 1, "home_l": 1, "home_pts": 2, "home_ga": 6}),
        ("On the road", "Team AA", {"road_w": 1, "road_t": 1, "road_pts": 3, "road_gf": 4}),
        ("Teams' streaks", "Team AA", {"wins": 2, "unbeaten": 3, "winless": 2, "latest": "L1"}),
        ("Point streaks", "AA C1", {"games": 3, "pts": 5, "to": "1974-10-03"}),
        ("Goal streaks", "AA C1", {"games": 2, "g": 3}),
        ("Most points in a game", "AA C1", {"pts": 3, "game": 1, "score": "AA 3 at BB 1"}),
        ("Most saves in a game", "BB G1", {"saves": 38, "game": 2}),
        ("Biggest wins", "BB", {"margin": 5, "game": 4}),
    ],
)
def test_the_figures(tables, title, name, figures):
    found = row(tables, title, name)
    assert {key: found[key] for key in figures} == figures


def test_what_was_not_recorded_is_a_dash_and_is_owned_up_to(tables):
    text = " ".join(table_text(*tables.values()).split())
    assert "AA C1 AA 2 - 0 - 1 - 7 - +2 -" in text and "AA Spare AA - - - - - - - - - -" in text
    assert "29 - .967 -" in text
    assert "without saves: 2." in text and "without penalties and scorers: 3." in text


def test_a_teams_real_rates():
    special = {"power_plays": 200, "pp_goals": 50, "times_short": 100, "pp_goals_against": 10}
    record = Record(gp=80, w=40, t=10, home_pts=55, shots=2400, **special)
    real = real_team(plain_team("AA", record=record))
    keys = ("pp_pct", "pk_pct", "shots_a_game", "shots_against_a_game", "road_pts")
    assert [real[key] for key in keys] == [0.25, 0.9, 30, None, 35]


def test_since_the_shootout_a_goalies_late_losses_stand_apart(tmp_path):
    league = small_league(tmp_path, ("AA BB",) * 3, "2010-11")
    for number, score in enumerate(("1-2", "1-2 OT", "1-2 SO"), 1):
        enter(league, number, score)
    tables = {table.title: table for table in stat_tables(stat_book(league.read(), team="AA"))}
    record = row(tables, "Goalies' records", "AA G1")
    assert (record["l"], record["otl"]) == (1, 2) and "Biggest wins" not in tables
