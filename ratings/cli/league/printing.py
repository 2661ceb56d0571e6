"""Printing and exporting a league."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ratings.cli.console import deliver, say, show
from ratings.cli.league.shared import NameOption, NextGameArgument, game_meant, league_in
from ratings.cli.options import (
    OUTPUT,
    AwayGoalieOption,
    HomeGoalieOption,
    OutOption,
    PaperOption,
    ReportFormatOption,
    ReportToOption,
)
from ratings.league.shelf import ENDING
from ratings.sheets.formats import SheetFormat, format_of
from ratings.sheets.paper import Paper
from ratings.sheets.replay_formats import ReportFormat, report_format
from scrapers.errors import UserError
from scrapers.files import unused_path

if TYPE_CHECKING:
    from ratings.sheets.printout import Part

SheetFormatOption = Annotated[
    SheetFormat | None,
    typer.Option("--format", case_sensitive=False, help="By default, as --to ends, or else pdf."),
]
ToOption = Annotated[
    Path | None,
    typer.Option("--to", metavar="FILE", help="By default, beside the league. Text is shown."),
]


def sheet(
    number: NextGameArgument = None,
    away_goalie: AwayGoalieOption = None,
    home_goalie: HomeGoalieOption = None,
    format: SheetFormatOption = None,
    to: ToOption = None,
    paper: PaperOption = Paper.LETTER,
    name: NameOption = None,
    out: OutOption = OUTPUT,
) -> None:
    """Print tonight's game sheet, with both rosters."""
    from ratings.sheets.league_print import tonight_parts

    league = league_in(out, name)
    book = league.read()
    game = game_meant(book, number)
    parts = tonight_parts(book, game, (away_goalie, home_goalie))
    _print(parts, format, to, paper, league.path, f"game-{game.number}")
    if not game.result:
        say(f"{game}. Afterwards: ratings league enter {game.number} SCORE")


def rosters(
    teams: Annotated[
        list[str] | None, typer.Argument(metavar="[TEAM]...", help="By default, all.")
    ] = None,
    format: SheetFormatOption = None,
    to: ToOption = None,
    paper: PaperOption = Paper.LETTER,
    name: NameOption = None,
    out: OutOption = OUTPUT,
) -> None:
    """Print roster sheets filled with the league's own figures."""
    from ratings.sheets.league_print import roster_parts

    league = league_in(out, name)
    book = league.read()
    parts = roster_parts(book, [book.team(team) for team in teams or ()])
    _print(parts, format, to, paper, league.path, "rosters")


def export(
    format: ReportFormatOption = None,
    to: ReportToOption = None,
    name: NameOption = None,
    out: OutOption = OUTPUT,
) -> None:
    """Write it all as a web page, workbook, CSV, JSON or forum text."""
    from ratings.sheets.league_export import export_league

    format, league = report_format(to, format), league_in(out, name)
    content = export_league(league.read(), format)
    if to is None and format in (ReportFormat.HTML, ReportFormat.XLSX):
        to = league.path.with_suffix(format.ending)
        if format is ReportFormat.XLSX:  # people go on to work in a workbook, so none is replaced
            to = unused_path(to.parent, to.stem, to.suffix)
    if to or format is ReportFormat.CSV:
        deliver(content, to)
    else:
        show(content.decode())


def _print(
    parts: Sequence["Part"],
    format: SheetFormat | None,
    to: Path | None,
    paper: Paper,
    league: Path,
    what: str,
) -> None:
    from ratings.sheets.printout import printout, unprintable
    from ratings.sheets.roster_sheet import RosterSheets

    if to and to.suffix.lower() == ENDING:
        raise UserError(f"{to} would be taken for a league. Give the sheet another name.")
    format = (format_of(to, format) if to and str(to) != "-" else format) or SheetFormat.PDF
    content = printout(parts, format, paper)
    teams = [roster for part in parts if isinstance(part, RosterSheets) for roster in part.rosters]
    if format is SheetFormat.PDF and (names := unprintable(teams)):
        say(f"Warning: the PDF's font lacks letters of {', '.join(names)}. Use --format html.")
    if format is SheetFormat.TEXT and to is None:
        return show(content.decode())
    deliver(content, to or league.with_name(f"{league.stem}-{what}{format.ending}"))
