import csv
import io
import json

from openpyxl import load_workbook

from ratings.reports.roster_export import export_rosters
from ratings.roster.model import Source
from ratings.roster.read import parse_roster
from tests.printed import team_of

SOURCE = Source(name="Invented", notice="Made up.")
STAR = {"C1": {"gp": 80, "a": 88, "pim": 0, "rating": 4}}  # AS is 20 × 88 ÷ 80 = 22
TEAMS = [team_of(20, code, ["=1+1", "Šťastný"], men=STAR, source=SOURCE) for code in "AB"]


def test_yaml_is_a_roster_file_for_each_team():
    documents = export_rosters(TEAMS, "yaml").decode().split("---\n")
    teams = [parse_roster(document, "export") for document in documents]
    assert [team.team for team in teams] == ["A", "B"]
    assert teams[0].skater("A C1").arc.as_ == 22
    assert "reconstruction" in documents[0]


def test_json_is_a_list_of_teams_with_their_notices():
    first, _ = json.loads(export_rosters(TEAMS, "json"))
    assert first["skaters"][1]["arc"]["as"] == 22
    assert first["notices"][0] == "Made up."


def test_csv_has_a_row_for_each_man_and_nothing_else():
    rows = list(csv.DictReader(io.StringIO(export_rosters(TEAMS, "csv").decode("utf-8-sig"))))
    assert len(rows) == 40
    centre = [rows[1][key] for key in ("name", "unit", "spot", "rating", "as", "g", "pim")]
    assert centre == ["A C1", "line 1", "C", "4", "22", "", "0"]
    assert [row["name"] for row in rows[16:19]] == ["'=1+1", "Šťastný", "A G1"]
    assert "Made up." in rows[0]["notice"]
    assert "reconstruction" in rows[0]["notice"]


def test_the_workbook():
    book = load_workbook(io.BytesIO(export_rosters(TEAMS, "xlsx")))
    rows = {sheet.title: sheet.max_row - 1 for sheet in book}
    assert rows == {"Teams": 2, "Skaters": 36, "Goalies": 4, "Notices": 2}
    assert all(cell.data_type != "f" for sheet in book for row in sheet for cell in row)
