"""The small leagues in fixtures/other-leagues, each with one habit of some site or typist."""

from datetime import date

import pytest

from scrapers.choices import parse_choices
from scrapers.model import ScheduledGame
from scrapers.schedules import read_schedule
from tests.scrapers.helpers import FIXTURES, load, refusal, said, stints_of

FOLDER = FIXTURES / "other-leagues"
GOALIES = [("Eli Fenwold", "ELM", 1200, 40), ("Fay Garrow", "FOR", 1200, 60)]


def case(name, **options):
    return load(FOLDER / name, year=2025, league="MINE", **options)


@pytest.mark.parametrize(
    ("name", "brisk"),
    [
        ("combined-teams-alphabetical", (20, 20, 20, 6)),
        ("goalkeeper-flag-read-as-name", (20, 35, 20, 6)),
        ("json-rows-nested", (20, 35, 20, 6)),
        ("json-rows-under-a-key", (20, 35, 20, 6)),
        ("on-ice-table-read-as-goalies", (20, 35, 20, 6)),
        ("one-table-for-all-men", (20, 35, 20, 6)),
        ("overtime-wins-dropped", (20, 35, 20, 6)),
        ("positions-in-brackets", (20, 35, 20, 6)),
        ("situation-rows", (20, 35, 20, 6)),
        ("split-by-id", (20, 60, 20, 6)),
        ("stage-column-ignored", (16, 35, 20, 6)),
        ("team-id-not-joined", (20, 35, 20, 6)),
    ],
)
def test_the_men_add_up_to_their_teams(name, brisk):
    stats = case(name)
    assert [(team.code, team.gf, team.ga) for team in stats.teams] == [
        ("ELM", 60, 40),
        ("FOR", 40, 60),
    ]
    assert [(m.team, m.gp, m.g, m.a, m.pim) for m in stints_of(stats, "Ada Brisk")] == [
        ("ELM", *brisk)
    ]
    assert [(m.name, m.team, m.minutes, m.ga) for m in stats.goalies] == GOALIES
    assert stats.warnings == ()
    assert all(path.name in said(stats) for path in (FOLDER / name).iterdir())


def test_games_with_equal_figures_all_count():
    stats = case("game-log-rows-dropped")
    assert [(m.gp, m.g, m.a, m.pim) for m in stats.skaters] == [(4, 5, 1, 2), (4, 1, 3, 6)]


def test_an_on_ice_table_is_passed_over_with_the_reason():
    assert "on_ice.csv, row 1: its men are skaters" in said(case("on-ice-table-read-as-goalies"))


def test_an_id_outranks_an_abbreviation():
    stats = case("team-id-ignored")
    (gulls,) = (team.code for team in stats.teams if team.name.endswith("Gulls"))
    men = {man.name.split()[1] for man in (*stats.skaters, *stats.goalies) if man.team == gulls}
    assert (len(stats.teams), men) == (2, {"Brisk", "Corvo", "Fenwold"})


def test_numbered_seasons_are_the_user_s_to_choose():
    message = refusal(case, "season-number-ignored")
    assert "'1' (4 rows), '2' (2 rows)" in message
    assert '--where "season=1"' in message
    stats = case("season-number-ignored", choices=parse_choices(filters=["season=1"]))
    assert [(m.gp, m.g, m.a, m.pim) for m in stints_of(stats, "Ada Brisk")] == [(20, 35, 20, 6)]


def test_overtime_wins_are_wins():
    teams = case("overtime-wins-dropped").teams
    assert [(one.w, one.l, one.otl, one.regulation_wins) for one in teams] == [
        (14, 4, 2, 9),
        (6, 9, 5, 4),
    ]


def test_positions_in_brackets():
    positions = {man.name: man.positions for man in case("positions-in-brackets").skaters}
    assert (positions["Ada Brisk"], positions["Ben Corvo"]) == (("C", "LW"), ("D",))


def test_a_stray_quote():
    assert "skaters.csv, row 6: a quotation mark" in refusal(case, "stray-quote")


def test_a_division_in_either_case_is_one():
    assert {team.division for team in case("division-case").teams} == {"East"}


def test_a_code_page_is_the_user_s_to_name():
    assert "--encoding cp1250" in refusal(case, "encoding")
    assert stints_of(case("encoding", encoding="Windows-1250"), "Jiří Šťovíček")
    assert "no encoding called 'czech'" in refusal(case, "encoding", encoding="czech")


def test_the_goalies_decide_for_a_page_that_disagrees_with_itself():
    stats = case("page-disagrees-with-itself")
    assert (stats.teams[0].gf, stats.teams[0].ga) == (60, 40)
    assert "42 against" in stats.warnings[0]


def test_a_schedule_with_a_row_for_each_team():
    names = {"ELM": "Elm Harbour Gulls", "FOR": "Fort Quill Otters"}
    games = read_schedule(str(FOLDER / "schedule-one-row-per-team" / "schedule.csv"), names, None)
    assert games == (ScheduledGame("ELM", "FOR", date(2025, 10, 9)),)
