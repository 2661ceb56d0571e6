import io

import openpyxl
import pytest

from scrapers import limits
from tests.scrapers.helpers import SKATERS, league_in, load, packed, refusal


def far_cell(address):
    book = openpyxl.Workbook()
    book.active[address] = 1
    book.save(saved := io.BytesIO())
    return saved.getvalue()


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (lambda: b"x" * (limits.FILE_BYTES + 1), "the limit is 30 MB"),
        (lambda: SKATERS + "a,b\n" * limits.ROWS, "too many rows"),
        (lambda: "a," * limits.COLUMNS + "\n", "too many columns"),
        (lambda: "," * 299 + "\na" * 20_000, "too many cells"),
        (lambda: SKATERS.replace("Bo Birk", "B" * 201), "limit of 200 characters"),
        (lambda: SKATERS.replace("170", "9" * 20), "over the limit of 1,000,000"),
        (lambda: SKATERS + "Ed Eng,ALD,C,1,0,0,0\n" * 201, "need a Game or Date column"),
        (lambda: "Team,GF,GA\n" + "".join(f"T{n},1,1\n" for n in range(501)), "too many teams"),
        (lambda: packed({"xl/a.xml": bytes(limits.UNPACKED_BYTES + 1)}), "too large unpacked"),
        (lambda: packed({f"xl/worksheets/{n}.xml": "" for n in range(101)}), "too many sheets"),
        (lambda: packed({f"{n}.txt": "" for n in range(501)}), "too many files"),
        (lambda: packed({"a.csv": bytes(limits.FILE_BYTES + 1)}), "a.csv is too large"),
        (lambda: str({str(n): [{}] for n in range(1001)}).replace("'", '"'), "too many lists"),
        (lambda: far_cell("XFD1"), "too many columns"),
        (lambda: far_cell("A200000"), "too many rows"),
        (lambda: "<html>" + "<div>" * 201, "nested too deeply"),
        (lambda: "<html>" + "<p>" * limits.PAGE_TAGS, "too many tags"),
        (lambda: "[" * 41 + "]" * 41, "nested too deeply"),
        (lambda: "[" * 500_000, "nested too deeply"),
    ],
)
def test_beyond_a_limit(tmp_path, content, message):
    assert message in refusal(league_in, tmp_path, skaters=content())


def test_too_many_files(tmp_path):
    for number in range(limits.FILES + 1):
        (tmp_path / f"{number}.csv").touch()
    assert "the limit is 500" in refusal(load, tmp_path)


def test_too_much_in_all(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "TOTAL_BYTES", 200)
    assert "The files are too large" in refusal(league_in, tmp_path)
