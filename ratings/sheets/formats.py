"""Which sheets, and in what kind of file."""

from enum import StrEnum
from pathlib import Path

from scrapers.errors import UserError


class Contents(StrEnum):
    ROSTERS = "rosters"
    GAME = "game"
    CHARTS = "charts"
    KIT = "kit"  # all three


class SheetFormat(StrEnum):
    PDF = "pdf"
    HTML = "html"
    TEXT = "text"

    @property
    def ending(self) -> str:
        return ".txt" if self is SheetFormat.TEXT else f".{self}"


_BY_ENDING = {one.ending: one for one in SheetFormat} | {".htm": SheetFormat.HTML}

# Rosters, saves and statistics: a slip of the hand must not put a sheet in their place.
_DATA_ENDINGS = (".yaml", ".yml", ".json", ".csv", ".tsv", ".xlsx")


def format_of(path: Path, chosen: SheetFormat | None = None) -> SheetFormat:
    """The format that a file's name asks for. One that was chosen must not contradict it."""
    named = _BY_ENDING.get(path.suffix.lower())
    if chosen and chosen is not named and (named or path.suffix.lower() in _DATA_ENDINGS):
        raise UserError(f"{path} would not open as {chosen}. End its name with {chosen.ending}.")
    if format := chosen or named:
        return format
    raise UserError(
        f"Can't tell what kind of file {path} is to be. End it with .pdf, .html or .txt."
    )
