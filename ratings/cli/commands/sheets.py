"""ratings sheets"""

import re
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ratings.cli.console import deliver, opened, say, show
from ratings.cli.options import (
    OUTPUT,
    HouseOption,
    LeagueOption,
    OutOption,
    OvertimeName,
    OvertimeOption,
    PaperOption,
    RuleSetName,
    RulesOption,
    SeasonOption,
    TeamsArgument,
)
from ratings.sheets.formats import Contents, SheetFormat, format_of
from ratings.sheets.paper import Paper
from scrapers.errors import UserError

if TYPE_CHECKING:
    from ratings.store.library import Team

_MOST_CODES = 4  # in a file's name


def sheets(
    teams: TeamsArgument = None,
    contents: Annotated[
        Contents,
        typer.Option(
            "--print",
            case_sensitive=False,
            help="Roster sheets, a game sheet, the card of charts, or a kit of all three.",
        ),
    ] = Contents.ROSTERS,
    format: Annotated[
        SheetFormat | None,
        typer.Option(case_sensitive=False, help="By default, what --to ends with, or else pdf."),
    ] = None,
    to: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE",
            help="By default, a file in the season's `sheets` folder. Text is shown instead.",
        ),
    ] = None,
    paper: PaperOption = Paper.LETTER,
    blank: Annotated[
        bool, typer.Option("--blank", help="Leave the figures blank, for a pencil tally.")
    ] = False,
    rules: RulesOption = RuleSetName.CLASSIC,
    house: HouseOption = None,
    overtime: OvertimeOption = OvertimeName.NONE,
    season: SeasonOption = None,
    league: LeagueOption = None,
    out: OutOption = OUTPUT,
) -> None:
    """Print roster sheets, a game sheet, or the charts and rules."""
    from ratings.engine.rules import make_rules
    from ratings.sheets.printout import printout, sheets_for, unprintable
    from ratings.store.matchup import overtime_named

    typed, switches = teams or [], tuple(house or ())
    folder = to if to and to.is_dir() else None
    if to and not folder and str(to) != "-":
        format = format_of(to, format)
    format = format or SheetFormat.PDF
    if contents is Contents.GAME and len(typed) not in (0, 2):
        raise UserError(
            "A game sheet takes two teams, the visitors first, or none for a blank one."
        )
    make_rules(rules, switches)  # a wrong rule is refused before any season is built

    with opened(out) as library:
        needs_teams = typed or contents in (Contents.ROSTERS, Contents.KIT)
        found = library.teams(typed, season, league, rules) if needs_teams else []
        era = found[-1].season if found else None
        if not found and (season or league or overtime is OvertimeName.ERA):
            era = library.season(season, league)
        home = library.folder(era).path if era else library.out
    played_under = make_rules(rules, switches, overtime_named(overtime, era))
    rosters = [team.roster for team in found]
    content = printout(sheets_for(contents, rosters, played_under, blank), format, paper)

    if format is SheetFormat.PDF and (names := unprintable(rosters)):
        say(f"Warning: the PDF's font lacks letters of {', '.join(names)}. Use --format html.")
    if format is SheetFormat.TEXT and to is None:
        return show(content.decode())
    if folder or to is None:
        marks = [rules != "classic" and rules, blank and "blank", paper is Paper.A4 and paper]
        name = _file_name(contents, found if typed else [], [str(one) for one in marks if one])
        to = (folder or home / "sheets") / (name + format.ending)
    deliver(content, to)


def _file_name(contents: Contents, teams: "list[Team]", marks: list[str]) -> str:
    """Like `rosters-PHI-BUF-arc`, so that one printout doesn't take another's place."""
    codes = [re.sub(r"\W", "", team.roster.team)[:12] for team in teams]
    if len(codes) > _MOST_CODES:
        codes[1:] = [f"and-{len(codes) - 1}-more"]
    return "-".join(filter(None, (contents, *codes, *marks)))


def register(app: typer.Typer) -> None:
    app.command()(sheets)
