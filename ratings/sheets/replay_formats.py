"""The kinds of file that a replay can be."""

from enum import StrEnum
from pathlib import Path

from scrapers.errors import UserError


class ReportFormat(StrEnum):
    TEXT = "text"
    FORUM = "forum"
    HTML = "html"
    CSV = "csv"
    XLSX = "xlsx"
    JSON = "json"

    @property
    def ending(self) -> str:
        return ".txt" if self in (ReportFormat.TEXT, ReportFormat.FORUM) else f".{self}"


def report_format(path: Path | None, chosen: ReportFormat | None) -> ReportFormat:
    """As chosen, or as the file's name asks. The two must not disagree."""
    if path is None or str(path) == "-":
        return chosen or ReportFormat.TEXT
    ending = {".htm": ".html"}.get(path.suffix.lower(), path.suffix.lower())
    named = next((one for one in ReportFormat if one.ending == ending), None)
    if chosen and ending and ending != chosen.ending:
        raise UserError(f"{path} would not open as {chosen}. End its name with {chosen.ending}.")
    if format := chosen or named:
        return format
    raise UserError(
        f"Can't tell what kind of file {path} is to be. "
        "End it with .html, .txt, .csv, .xlsx or .json."
    )
