"""The invented season gives the same figures in every layout, and the sample league adds up."""

from email.mime.multipart import MIMEMultipart
from email.mime.text import MIMEText

import pytest

from ratings.rate.season import rate_season
from scrapers.sample_league import template_files
from scrapers.season import SAMPLE, Season
from tests.scrapers.helpers import API, REFERENCE, TYPED, figures, load, refusal, said, stints_of

PAGES = [REFERENCE / name for name in ("league_new.html", "skaters_new.html", "goalies_new.html")]


def test_the_typed_season():
    stats = load(TYPED)
    assert [(team.code, team.gf, team.ga) for team in stats.teams] == [
        ("TBL", 289, 218),
        ("VEG", 254, 260),
        ("WAS", 241, 297),
    ]
    assert (len(stats.skaters), len(stats.goalies), stats.warnings) == (16, 6, ())


@pytest.mark.parametrize(
    "sources",
    [
        PAGES,
        [REFERENCE / f"{name}_old.html" for name in ("league", "skaters", "goalies")],
        [REFERENCE / name for name in ("teams.csv", "skaters_backslash.csv", "goalies.csv")],
        [REFERENCE / name for name in ("goalies.csv", "skaters_2tm.csv", "league_old.html")],
        [API / "team_summary.json", API / "by-team"],
        [API, API / "by-team"],
        [TYPED, API, *PAGES, REFERENCE / "skaters_2tm.csv", REFERENCE / "team_new.html"],
    ],
)
def test_every_layout_agrees(sources):
    stats = load(*sources)
    assert figures(stats) == figures(load(TYPED))
    assert stats.warnings == ()
    assert {man.team for man in stints_of(stats, "Ferris Quill")} == {"TBL", "WAS"}
    assert len({man.id for man in stints_of(stats, "Ferris Quill")}) == 1
    assert len({man.id for man in stints_of(stats, "Jon Ashgrove")}) == 2
    assert load(*reversed(sources)) == stats


def test_pages_say_their_season_and_divisions():
    stats = load(*PAGES, year=None)
    assert stats.season == Season(2018)
    assert (stats.teams[1].conference, stats.teams[1].division) == ("Western", "Pacific")
    assert stats.source.name.startswith("Hockey-Reference: goalies_new.html")
    assert "league_new.html is from 2018-19 NHL, not 2019-20" in refusal(load, *PAGES, year=2019)
    assert "--season" in refusal(load, TYPED, year=None)


def test_a_team_page_builds_its_team():
    stats = load(REFERENCE / "team_new.html", REFERENCE / "league_new.html")
    assert [(team.code, team.gf) for team in stats.teams] == [("VEG", 254)]
    assert "Not built, as the files have no players for them: TBL, WAS" in said(stats)
    (man,) = stints_of(stats, "Gil Marchbank")
    assert (man.number, man.shoots, man.born) == (9, "R", 1994)


def test_a_page_saved_as_a_single_file(tmp_path):
    archive = MIMEMultipart("related")
    archive.attach(MIMEText(PAGES[1].read_text("utf-8"), "html", "utf-8"))
    (tmp_path / "page.mhtml").write_bytes(archive.as_bytes())
    assert figures(load(tmp_path, PAGES[0], PAGES[2])) == figures(load(TYPED))


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda page: page[: page.index("Gil March")], "cut off"),
        (lambda page: page.replace('data-stat="', 'data-stat="x'), "has no rows"),
        (lambda page: page.replace('"pen_min"', '"sins"'), "no PIM column"),
        (lambda page: page.replace("Hockey-Ref", "Basketball-Ref"), "basketball, not hockey"),
        (lambda page: page.replace("NHL Skater", "NHL Playoff Skater"), "playoffs"),
        (lambda page: "<html><title>Just a moment</title></html>", "Just a moment"),
    ],
)
def test_pages_that_wont_do(tmp_path, change, message):
    (tmp_path / "page").write_text(change(PAGES[1].read_text("utf-8")), "utf-8")
    assert message in refusal(load, tmp_path / "page", PAGES[0], PAGES[2])


def test_a_combined_row_goes_to_the_last_team_it_lists():
    stats = load(API)
    assert [(man.team, man.g) for man in stints_of(stats, "Ferris Quill")] == [("WAS", 34)]
    assert "TBL 277 of 289, WAS 253 of 241. The league as a whole does" in said(stats)


def test_a_saved_reply_is_checked_against_its_total(tmp_path):
    reply = (API / "skater_summary.json").read_text("utf-8").replace('"total": 15', '"total": 16')
    (tmp_path / "skaters.json").write_text(reply, "utf-8")
    stats = load(tmp_path, API / "team_summary.json", API / "goalie_summary.json")
    assert "there are 16 skaters, but 15 different" in said(stats)


def test_the_sample_league_adds_up_and_has_every_rating():
    stats = load(year=None)
    assert (stats.season, stats.warnings) == (SAMPLE, ())
    assert "invented" in stats.source.notice
    assert sum(team.gf - team.ga for team in stats.teams) == 0
    assert sum(team.w - team.l for team in stats.teams) == 0
    rosters = rate_season(stats).rosters
    assert {team.pk for team in rosters} == {3, 4, 5}
    assert {team.fca for team in rosters} == {0, 1, 2, 3}
    assert {man.rating for team in rosters for man in team.skaters} == {0, 1, 2, 3, 4}
    assert {man.p for team in rosters for man in team.skaters} == {True, False}
    assert {man.rating for team in rosters for man in team.goalies} >= {"X", "XX"}


def test_the_template_is_a_league_of_ones_own(tmp_path):
    for name, content in template_files().items():
        (tmp_path / name).write_bytes(content)
    stats = load(tmp_path, year=2025, league="mine")
    assert (stats.season, stats.warnings) == (Season(2025, "MINE"), ())
    assert figures(stats) == figures(load(year=None))
    assert "--league MINE" in said(load(tmp_path, year=2025))
