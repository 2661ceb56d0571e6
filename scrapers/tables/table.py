"""A table whose columns have our names, and whose rows know where they came from."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal, TypeVar

from scrapers import figures, limits
from scrapers.errors import UserError
from scrapers.formats.grid import About

Kind = Literal["teams", "skaters", "goalies", "games", "biographies", "aliases"]
Value = TypeVar("Value")


@dataclass(eq=False)
class SourceTable:
    about: About
    kind: Kind
    header: list[str]
    columns: dict[str, int]
    titles: list[str]  # the lines above the header
    holds: str = ""  # if more than its kind says
    rows: list["SourceRow"] = field(default_factory=list)
    skipped: dict[str, list[int]] = field(default_factory=lambda: defaultdict(list))

    def heading(self, name: str) -> str:
        return self.header[self.columns[name]] if name in self.columns else ""

    def has(self, *fields: str) -> bool:
        return any(name in self.columns for name in fields)


@dataclass(eq=False, slots=True)
class SourceRow:
    table: SourceTable
    row_number: int
    cells: list[str]
    headings: tuple[str, ...] = ()  # the lines above its block, which may name a team or division
    cut_short: bool = False
    used: bool = True

    @property
    def place(self) -> str:
        return f"{self.table.about.label}, row {self.row_number}"

    def cell(self, name: str) -> str:
        index = self.table.columns.get(name)
        return "" if index is None else self.cells[index]

    def text(self, *fields: str) -> str:
        """The first of these fields that the row fills in."""
        for name in fields:
            index = self.table.columns.get(name)
            if index is not None and (cell := self.cells[index]):
                if len(cell) > limits.CELL_CHARACTERS:
                    raise self.mistake(
                        name,
                        f"is {figures.shown(cell)}, which is over the limit of "
                        f"{limits.CELL_CHARACTERS} characters",
                    )
                return cell
        return ""

    def read(self, name: str, parse: Callable[[str], Value]) -> Value:
        try:
            return parse(self.text(name))
        except ValueError as cause:
            raise self.mistake(name, str(cause)) from None

    def number(self, name: str) -> int | None:
        return self.read(name, figures.whole_number) if name in self.table.columns else None

    def number_if_any(self, name: str) -> int | None:
        """For a column that no rating depends on, where a stray word should not stop a build."""
        try:
            return figures.whole_number(self.cell(name))
        except ValueError:
            return None

    def mistake(self, name: str, cause: str) -> UserError:
        column = self.table.header[self.table.columns[name]] or name
        return UserError(f"{self.place}: {column} {cause}.")

    def skip(self, reason: str) -> None:
        if self.used:
            self.used = False
            self.table.skipped[reason].append(self.row_number)
