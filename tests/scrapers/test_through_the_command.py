"""What only shows once `ratings build` has written its files."""

import csv
import io

import openpyxl
import pytest

from tests.scrapers.helpers import GOALIES, SKATERS, TEAMS, league_in

BUILD = ("build", "--season", "1975-76", "--league", "MINE", "--from", "mine")


@pytest.fixture
def mine(tmp_path):
    (tmp_path / "mine").mkdir()
    return tmp_path / "mine"


@pytest.fixture
def run(request):
    return request.getfixturevalue("ratings")


def written(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_failed_build_leaves_the_earlier_output_whole(run, mine, tmp_path):
    league_in(mine)
    assert "read 2 rows of skaters" in run(*BUILD).err
    before = written(tmp_path / "output")
    (mine / "skaters.csv").write_text(SKATERS.replace("Birch Lake Foxes", "Reds"), "utf-8")
    failed = run(*BUILD, "--force")
    assert failed.code == 1
    assert "row 3" in failed.err
    assert written(tmp_path / "output") == before
    assert not run(*BUILD, "--alias", "Reds=BIR").code
    assert written(tmp_path / "output") == before


def test_names_stay_text(run, mine, tmp_path):
    files = {"teams": TEAMS, "skaters": SKATERS, "goalies": GOALIES}
    for old, new in {"Alder Bay Owls": "../x", "Al Émond": "=1+1", "Cy Cole": "<b>[red]"}.items():
        files = {kind: text.replace(old, new) for kind, text in files.items()}
    league_in(mine, **files)
    assert not run(*BUILD).code
    rosters = tmp_path / "output" / "1975-76-MINE" / "rosters"
    assert sorted(tmp_path.rglob("*.yaml")) == [rosters / "BIR.yaml", rosters / "X.yaml"]
    assert all(name in run("show", "X").out for name in ("../x", "=1+1", "<b>[red]"))
    cells = [
        cell
        for row in csv.reader(io.StringIO(run("export", "--format", "csv").out))
        for cell in row
    ]
    assert [cell for cell in cells if "=1+1" in cell and not cell.startswith("=")]
    assert not [cell for cell in cells if cell.startswith("=")]
    run("export", "--format", "xlsx", "--to", "all.xlsx")
    book = openpyxl.load_workbook(tmp_path / "all.xlsx")
    assert {c.data_type for sheet in book for row in sheet for c in row if c.value == "=1+1"} == {
        "s"
    }
    run("sheets", "--format", "html", "--to", "all.html")
    assert "&lt;b&gt;[red]" in (tmp_path / "all.html").read_text("utf-8")
