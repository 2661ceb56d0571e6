"""What only shows once `ratings build` has written its files."""

import csv
import io

import openpyxl
import pytest

from tests.scrapers.helpers import FIXTURES, GOALIES, SKATERS, TEAMS, league_in

BUILD = ("build", "--season", "1975-76", "--league", "MINE", "--from", "mine")


@pytest.fixture
def mine(tmp_path):
    (tmp_path / "mine").mkdir()
    return tmp_path / "mine"


def written(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_failed_build_leaves_the_earlier_output_whole(ratings, mine, tmp_path):
    league_in(mine)
    assert "read 2 rows of skaters" in ratings(*BUILD).err
    before = written(tmp_path / "output")
    (mine / "skaters.csv").write_text(SKATERS.replace("Birch Lake Foxes", "Reds"), "utf-8")
    failed = ratings(*BUILD, "--force")
    assert failed.code == 1
    assert "row 3" in failed.err
    assert written(tmp_path / "output") == before
    assert not ratings(*BUILD, "--alias", "Reds=BIR").code
    assert written(tmp_path / "output").items() >= before.items()


def test_names_stay_text(ratings, mine, tmp_path):
    files = {"teams": TEAMS, "skaters": SKATERS, "goalies": GOALIES}
    for old, new in {"Alder Bay Owls": "../x", "Al Émond": "=1+1", "Cy Cole": "<b>[red]"}.items():
        files = {kind: text.replace(old, new) for kind, text in files.items()}
    league_in(mine, **files)
    assert not ratings(*BUILD).code
    rosters = tmp_path / "output" / "1975-76-MINE" / "rosters"
    assert sorted(tmp_path.rglob("*.yaml")) == [rosters / "BIR.yaml", rosters / "X.yaml"]
    assert all(name in ratings("show", "X").out for name in ("../x", "=1+1", "<b>[red]"))
    cells = [
        cell
        for row in csv.reader(io.StringIO(ratings("export", "--format", "csv").out))
        for cell in row
    ]
    assert [cell for cell in cells if "=1+1" in cell and not cell.startswith("=")]
    assert not [cell for cell in cells if cell.startswith("=")]
    ratings("export", "--format", "xlsx", "--to", "all.xlsx")
    book = openpyxl.load_workbook(tmp_path / "all.xlsx")
    assert {c.data_type for sheet in book for row in sheet for c in row if c.value == "=1+1"} == {
        "s"
    }
    ratings("sheets", "--format", "html", "--to", "all.html")
    assert "&lt;b&gt;[red]" in (tmp_path / "all.html").read_text("utf-8")


def test_choices_are_remembered_for_next_week_s_files(ratings, mine):
    league_in(mine)
    (mine / "skaters.csv").unlink()
    scorers = SKATERS.replace(",G,", ",Mål,")
    (mine / "october.csv").write_text(scorers, "utf-8")
    assert "no G column" in ratings(*BUILD).err
    assert not ratings(*BUILD, "--column", "october.csv:Mål=G").code
    (mine / "october.csv").unlink()
    (mine / "november.csv").write_text(scorers.replace(",40,", ",47,"), "utf-8")
    assert 'as you chose before: --column "november.csv:Mål=G"' in ratings(*BUILD).err
    assert ",30,47," in ratings("export", "--format", "csv").out
    assert ratings(*BUILD[:4], "OTHER", *BUILD[5:]).code == 1
    assert ratings(*BUILD, "--forget").code == 1


def test_a_filter_is_remembered_only_for_its_season(ratings, mine):
    league_in(mine)
    assert not ratings(*BUILD, "--where", "Pos=C").code
    assert "not the Pos that you chose" in ratings(*BUILD).err
    assert "you chose" not in ratings(*BUILD[:2], "1976-77", *BUILD[3:]).err


def test_a_roster_that_could_not_be_read_is_not_written(ratings, mine, tmp_path):
    league_in(mine, skaters=SKATERS + "".join(f"Ed Eng{n},ALD,C,1,0,0,0\n" for n in range(500)))
    assert "ALD has 501 skaters, and the limit is 500" in ratings(*BUILD).err
    assert not list(tmp_path.rglob("*.yaml"))


def test_a_game_with_no_date_leaves_the_others_their_days(ratings):
    schedule = FIXTURES / "other-leagues" / "schedule-blank-date" / "sched.csv"
    made = ratings("league", "new", "W", "--season", "sample", "--schedule", str(schedule))
    assert "row 4: there is no date" in made.err
    tonight = ratings("league", "tonight").out
    assert ("BAY" in tonight, "GRA" in tonight) == (True, False)
