"""CSV and TSV."""

import io
import re
from collections import Counter

import pandas as pd

from scrapers.errors import UserError
from scrapers.formats.grid import About, Grid, NotATable, check_size

_QUOTED = re.compile(r'"[^"]*"')
_STATED = re.compile(r'"?sep=(.)"?[,;\t]*\n', re.IGNORECASE)  # Excel's first line


def read_delimited(text: str, about: About) -> Grid:
    text = text.replace("\r\n", "\n").replace("\r", "\n").rstrip("\n\x1a\0")
    check_size(about.label, text.count("\n"), 0, 0)
    if "\0" in text:
        raise NotATable(f"{about.label} is not text, a workbook or a page: it has NUL bytes in it.")
    bare_lines = _QUOTED.sub("x", text).split("\n")
    stated = _STATED.match(text)
    delimiter = stated[1] if stated and stated[1].isascii() else _delimiter(bare_lines)
    widths = [line.count(delimiter) + 1 for line in bare_lines]
    check_size(about.label, len(widths), max(widths), len(widths) * max(widths))
    rows = _parse(text, delimiter, max(widths), about.label)
    if len(rows) == len(widths):
        # pandas pads every row. Its true length is what shows a stray delimiter or a cut.
        rows = [
            row if any(row[width:]) else row[:width]
            for row, width in zip(rows, widths, strict=True)
        ]
    return Grid(about, rows)


def _delimiter(lines: list[str]) -> str:
    """The one that best splits a line of words, since figures may hold commas of their own."""
    score: Counter[str] = Counter()
    for line in [line for line in lines if line.strip()][:50]:
        for delimiter in "\t;,|":
            words = sum(cell.strip()[:1].isalpha() for cell in line[:5000].split(delimiter))
            score[delimiter] += line.count(delimiter) and words + line.count(delimiter)
    return score.most_common(1)[0][0] if score else ","


def _parse(text: str, delimiter: str, width: int, label: str) -> list[list[str]]:
    try:
        frame = pd.read_csv(
            # A first line of full width stops pandas from guessing at the number of columns.
            io.StringIO(delimiter.join("x" * (width + 1)) + "\n" + text),
            sep=delimiter,
            header=None,
            dtype=str,
            na_filter=False,
            skip_blank_lines=False,
            skipinitialspace=True,
        )
    except ValueError as error:
        found = re.search(r"(?:row|line) ([0-9]+)", str(error))
        place = f"{label}, row {found[1]}" if found else label
        raise UserError(
            f'{place}: a quotation mark (") is opened and never closed. '
            "Remove it, or save the file again if it was cut off."
        ) from error
    rows: list[list[str]] = frame.to_numpy().tolist()
    return rows[1:]
