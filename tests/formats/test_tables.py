import csv
import io
import json
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import load_workbook

from ratings.formats.table_files import json_bytes, table_csv, table_records, table_xlsx
from ratings.formats.tables import Column, Table, table_text

COLUMNS = [Column("Name", left=True), Column("+/-", key="plus_minus"), Column("GAA", spec=".2f")]
TABLE = Table("Goalies", COLUMNS, [["Šťastný", -3, 3.0], ["=1+1", None, 2.034]], ["A note."])


def csv_rows(content):
    return list(csv.reader(io.StringIO(content.decode("utf-8-sig"), newline="")))


def test_text_lines_up_and_an_unknown_figure_is_a_dash():
    assert table_text(TABLE).splitlines() == [
        "Goalies",
        "Name     +/-   GAA",
        "------------------",
        "Šťastný   -3  3.00",
        "=1+1       -  2.03",
        "A note.",
    ]


def test_wide_letters_take_two_places():
    table = Table("", [Column("N", left=True), Column("G")], [["福藤", 1], ["Abcd", 2]])
    assert table_text(table).splitlines()[2:] == ["福藤  1", "Abcd  2"]


def test_csv_is_marked_as_utf8_and_only_text_is_defused():
    content = table_csv(TABLE)
    assert content.startswith(b"\xef\xbb\xbf")
    assert csv_rows(content)[1:3] == [["Šťastný", "-3", "3.0"], ["'=1+1", "", "2.03"]]


@given(st.text(st.characters(codec="utf-8", exclude_characters="\0"), min_size=1))
def test_any_name_comes_back_from_csv_and_is_never_a_formula(name):
    [cell] = csv_rows(table_csv(Table("", [Column("N")], [[name]])))[1]
    assert cell in (name, f"'{name}")
    assert cell[0] not in "=+-@"


def test_a_workbook_keeps_text_as_text_and_numbers_as_numbers():
    sheet = load_workbook(io.BytesIO(table_xlsx(TABLE)))["Goalies"]
    assert (sheet["A3"].value, sheet["A3"].data_type) == ("=1+1", "s")
    assert (sheet["B2"].value, sheet["B3"].value) == (-3, None)
    assert (sheet["C3"].value, sheet["C3"].number_format) == (2.034, "0.00")


def test_a_workbook_holds_no_clock_time():
    with zipfile.ZipFile(io.BytesIO(table_xlsx(TABLE))) as book:
        assert {entry.date_time for entry in book.infolist()} == {(1980, 1, 1, 0, 0, 0)}
        assert book.read("docProps/core.xml").count(b"1980-01-01T00:00:00Z") == 2


@pytest.mark.parametrize("title", ["a/b: [c]?", "x" * 50, "", "'quoted'", "History"])
def test_any_title_can_name_two_worksheets(title):
    table = Table(title, COLUMNS, [])
    names = load_workbook(io.BytesIO(table_xlsx(table, table))).sheetnames
    assert len(set(names)) == 2
    assert all(0 < len(name) <= 31 and name != "History" for name in names)


def test_json_has_keys_and_unrounded_numbers():
    assert json.loads(json_bytes(table_records(TABLE)))[1] == {
        "name": "=1+1",
        "plus_minus": None,
        "gaa": 2.034,
    }
