"""One season, built from different sources, gets the same ratings."""

from copy import deepcopy
from functools import cache
from zipfile import ZipFile

import pytest

from ratings.rate.season import rate_season
from scrapers.assemble.men import surname
from scrapers.formats import pages
from tests.scrapers.helpers import load, refusal, said, stints_of


@pytest.fixture(scope="module")
def real_files(real_data):
    """Finds files by patterns. A saved page is slow to parse, so that is done only once."""
    parsed = cache(pages.read_page)

    def find(*patterns):
        found = [sorted(real_data.rglob(pattern)) for pattern in patterns]
        assert all(found), patterns
        return [path for paths in found for path in paths]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(pages, "read_page", lambda *page: deepcopy(parsed(*page)))
        yield find


def ratings(stats):
    """By surname, since sites differ on first names and accents."""
    found = set()
    for team in rate_season(stats).rosters:
        found.add((team.team, "PK and FCA", team.pk, team.fca))
        found |= {
            (team.team, "scorer", surname(m.name), m.rating) for m in team.skaters if m.rating
        }
        found |= {(team.team, "P", surname(m.name), True) for m in team.skaters if m.p}
        found |= {
            (team.team, "goalie", surname(m.name), m.rating) for m in team.goalies if m.rating
        }
    return found


def goals(stats):
    return {team.code: (team.gf, team.ga) for team in stats.teams}


def test_2018_19_from_the_exports_and_from_the_page(real_files):
    players = real_files("csv-backslash/skaters_2019.csv", "csv-backslash/goalies_2019.csv")
    exports, page = (
        load(*players, *real_files("teams_2019.csv")),
        load(*players, *real_files("NHL_2019.html")),
    )
    assert ratings(exports) == ratings(page)
    assert goals(exports)["TBL"] == (319, 221)
    assert {("TBL", "PK and FCA", 4, 2), ("TBL", "scorer", "kucherov", 4)} < ratings(exports)
    assert exports.warnings == page.warnings == ()
    doubled = load(*players, *real_files("teams_2019.csv", "csv-9999", "skaters_19*.xlsx"))
    assert (len(doubled.skaters), ratings(doubled)) == (len(exports.skaters), ratings(exports))


@pytest.mark.parametrize("standings", ["standings_1981.csv", "NHL_1981.html"])
def test_1980_81_against_the_databank(real_files, databank, standings):
    book = load(databank, year=1980)
    stats = load(databank, *real_files(standings, "skaters_1981.csv"), year=1980)
    assert ratings(stats) == ratings(book)
    assert [(team.t, team.otl) for team in stats.teams] == [(team.t, None) for team in book.teams]
    assert stats.source.notice == book.source.notice


def test_2011_12_against_the_databank(real_files, databank):
    stats = load(databank, *real_files("skaters_2012*", "goalies_Summary*"), year=2011)
    assert ratings(stats) == ratings(load(databank, year=2011))


def test_2016_17_has_shootout_goals_in_both_its_tables(real_files, databank):
    stats = load(databank, *real_files("NHL_2017.html", "NHL_2017_games.html"), year=None)
    assert goals(stats) == goals(load(databank, year=2016))
    assert (goals(stats)["WAS"], len(stats.schedule)) == ((261, 177), 1230)


def test_the_databank_settles_standings_that_dont_count_their_shootouts(databank, tmp_path):
    (tmp_path / "teams.csv").write_text("Team,GF,GA\nWashington Capitals,263,182")
    assert goals(load(databank, tmp_path, year=2016))["WAS"] == (261, 177)


def test_detroit_s_page_against_the_databank(real_files, databank):
    book = {rating for rating in ratings(load(databank, year=2017)) if rating[0] == "DET"}
    # A team's page has Mrazek's 2.89 with Detroit, and not his 3.03 for the whole season.
    page = ratings(load(*real_files("teams_DET_2018.html"), year=None))
    assert page == book | {("DET", "goalie", "mrazek", "X")}


def test_2023_24_from_the_page_and_from_the_standings(real_files):
    players = real_files("skaters20232024.csv", "goalies20232024.csv")
    page = load(*players, *real_files("NHL_2024.html"), year=None)
    standings = load(*players, *real_files("standings_2023-24.json"), year=None)
    assert goals(page) == goals(standings)
    assert goals(page)["NYR"] == (278, 226)
    assert ratings(page) == ratings(standings)
    assert [man.team for man in stints_of(page, "Jake Guentzel")] == ["CAR"]


def test_2023_24_by_club_without_its_playoff_rows(real_files):
    stats = load(*real_files("club-stats_all*", "standings_2023-24.json"), year=2023)
    assert "don't add up" not in said(stats)
    guentzel = {man.team: man.g for man in stints_of(stats, "Jake Guentzel")}
    assert guentzel == {"PIT": 22, "CAR": 8}


def test_pages_that_overlap(real_files):
    stats = load(*real_files("2025-26-midseason"), year=None)
    assert len(stats.skaters) == 853
    assert "871 skaters, but 853 different" in said(stats)


def test_the_newest_exports(real_files):
    stats = load(*real_files("csv-2TM/*_2026.csv", "standings_now*"), year=2025)
    assert len([man for man in stats.skaters if man.name.startswith("Elias Pettersson")]) == 2
    assert len({man.id for man in stats.goalies}) == 98
    assert stints_of(stats, "Karel Vejmelka")[0].minutes == 3692.75


def test_a_wrong_file_beside_the_right_one_is_named(real_files):
    right = real_files("csv-backslash/*_2019.csv")
    stats = load(*right, *real_files("goalies_2020*"))
    assert stats.goalies == load(*right).goalies
    assert "goalies_2020_sort_arrow.csv doesn't fit" in stats.warnings[0]


def test_a_week_with_no_regular_season_games_is_passed_over(real_files):
    weeks = real_files("schedule-week_2025-02-*", "standings_2025-03*")
    message = refusal(load, *weeks, year=2024)
    assert "There are no skaters" in message
    assert "02-14.json, gameWeek.games, row 1: gameType is" in message


def test_the_databank_knows_another_season_s_figures(real_files, databank):
    files = real_files("standings_1981.csv")
    stats = load(databank, *files, year=1981, anyway=True)
    assert "standings_1981.csv: these figures are those of the 1980-81 NHL" in said(stats)


def test_a_zip_of_the_databank(databank, tmp_path, monkeypatch):
    monkeypatch.setenv("RATINGS_CACHE", str(tmp_path / "cache"))
    with ZipFile(tmp_path / "copy.zip", "w") as archive:
        for path in databank.glob("*.csv"):
            archive.write(path, f"main/{path.name}")
    stats = load(tmp_path / "copy.zip", year=1974)
    assert (goals(stats)["PHI"], bool(stats.source.notice)) == ((293, 181), True)


def test_partial_exports_are_reported(real_files):
    rest = real_files("teams_2019.csv", "csv-backslash/goalies_2019.csv")
    assert "first 100" in said(load(*rest, *real_files("skaters_19Summary1.xlsx")))
    assert "(81): Pontus Åberg" in said(load(*rest, *real_files("csv-9999/skaters_2019.csv")))


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("expanded_standings*", "no GF column and no GA column"),
        ("BASKETBALL*", "basketball"),
        ("goalies_2020*", "another season"),
        ("goalies_Summary*", "this is from 2011-12"),
        ("skaters_2012*", "another season"),
        ("NHL_2024.html", "is from 2023-24"),
    ],
)
def test_the_wrong_file(real_files, name, message):
    rest = real_files("teams_2019.csv", "csv-backslash/skaters_2019.csv")
    assert message in refusal(load, *rest, *real_files(name))
