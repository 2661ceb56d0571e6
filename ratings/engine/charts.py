"""A chart as it is printed. A row knows its throws, so nobody reads them back from its words."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate, groupby
from typing import NamedTuple, TypeAlias

from ratings.arc.deck import reading, span


class ChartRow(NamedTuple):
    throw: str  # as printed
    result: str
    note: str = ""
    throws: range = range(0)
    cells: tuple[str, ...] = ()  # where one more die is read along the row


def as_digits(dice: Sequence[int]) -> int:
    """Read dice in order, so that a 3 and a 5 are 35."""
    return int("".join(map(str, dice)))


@dataclass(frozen=True)
class PrintedChart:
    title: str
    dice: str  # what is thrown, in words
    rows: tuple[ChartRow, ...]
    name: str = ""  # what the game calls a throw on it, if not its title
    # The number that a throw's dice make on it. It may heed only some of them.
    reading: Callable[[Sequence[int]], int] = as_digits
    along: int = 0  # which of the dice picks a row's cell, counting from 0
    on_scoreboard: bool = False  # whether it stands there already, until it is thrown on

    def row_for(self, dice: Sequence[int]) -> ChartRow | None:
        return next((row for row in self.rows if self.reading(dice) in row.throws), None)


# Makes the charts that one throw is read on, as they stand for it. Few throws are ever shown, so
# it is called late, and must hold on to nothing that changes as the game goes on.
FaceUp: TypeAlias = Callable[[], Sequence[PrintedChart]]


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


def one_die(title: str, results: Iterable[str], dice: str = "one die") -> list[PrintedChart]:
    """Lay a single chart face up, from the results of 1 to 6."""
    return [PrintedChart(title, dice, by_die((result, "") for result in results))]


def two_dice(title: str, rows: Iterable[ChartRow]) -> list[PrintedChart]:
    """Lay a single chart face up, for two dice read in order."""
    return [in_order(title, rows)]
