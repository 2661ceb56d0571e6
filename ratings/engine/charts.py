"""A chart as it is printed. A row knows its throws, so nobody reads them back from its words."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate, groupby
from typing import NamedTuple

from ratings.arc.deck import reading, span


class ChartRow(NamedTuple):
    throw: str  # as printed
    result: str
    note: str = ""
    throws: range = range(0)


@dataclass(frozen=True)
class PrintedChart:
    title: str
    dice: str  # what is thrown, in words
    rows: tuple[ChartRow, ...]
    name: str = ""  # what the game calls a throw on it, if not its title
    added: bool = False  # whether its dice are added, or read in order

    def row_for(self, dice: Sequence[int]) -> ChartRow | None:
        thrown = sum(dice) if self.added else int("".join(map(str, dice)))
        return next((row for row in self.rows if thrown in row.throws), None)


def chart_row(low: int, high: int, result: str, note: str = "") -> ChartRow:
    return ChartRow(span(low, high), result, note, range(low, high + 1))


def by_die(results: Iterable[tuple[str, str]], first: int = 1) -> tuple[ChartRow, ...]:
    """Make rows from each throw's result and note. Neighbours that are alike share a row."""
    rows = []
    for words, run in groupby(enumerate(results, first), key=lambda pair: pair[1]):
        throws = [throw for throw, _ in run]
        rows.append(chart_row(throws[0], throws[-1], *words))
    return tuple(rows)


def in_turn(counts: Sequence[int], results: Sequence[str]) -> tuple[ChartRow, ...]:
    """Make rows for two dice read in order. Each result takes so many throws, from 11 up."""
    return tuple(
        chart_row(reading(last - count + 1), reading(last), result)
        for count, last, result in zip(counts, accumulate(counts), results, strict=True)
        if count
    )


def in_order(title: str, rows: Iterable[ChartRow]) -> PrintedChart:
    return PrintedChart(title, "two dice, read in order", tuple(rows))
