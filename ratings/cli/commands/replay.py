"""ratings replay"""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from ratings.cli.commands.series import BestOfOption, PlayoffTeamsOption
from ratings.cli.console import deliver, opened, show, show_json
from ratings.cli.options import (
    OUTPUT,
    HouseOption,
    JsonOption,
    LeagueOption,
    OutOption,
    OvertimeName,
    OvertimeOption,
    ReportFormatOption,
    ReportToOption,
    RuleSetName,
    RulesOption,
    SeasonOption,
    SeedOption,
)
from ratings.engine.dice import fresh_seed
from ratings.sheets.replay_formats import ReportFormat, report_format
from scrapers.errors import UserError
from scrapers.files import expanded


class LineupsName(StrEnum):
    REAL = "real"
    SHEET = "sheet"


def replay(
    runs: Annotated[
        int, typer.Option(metavar="N", min=1, max=10**9, help="How many times to play the season.")
    ] = 1,
    schedule: Annotated[
        str | None,
        typer.Option(
            metavar="FILE", help="The games to play: a sheet, a CSV file or a saved page."
        ),
    ] = None,
    aliases: Annotated[
        list[str] | None,
        typer.Option("--alias", metavar="NAME=CODE", help="What the schedule calls a team."),
    ] = None,
    rules: RulesOption = RuleSetName.CLASSIC,
    seed: SeedOption = None,
    lineups: Annotated[
        LineupsName,
        typer.Option(
            case_sensitive=False,
            help="Men dress for their real games, or the sheet's line-up plays every night.",
        ),
    ] = LineupsName.REAL,
    playoffs: Annotated[
        bool, typer.Option("--playoffs", help="Follow each season with its playoffs.")
    ] = False,
    playoff_teams: PlayoffTeamsOption = None,
    best_of: BestOfOption = None,
    format: ReportFormatOption = None,
    to: ReportToOption = None,
    as_json: JsonOption = False,
    overtime: OvertimeOption = OvertimeName.ERA,
    house: HouseOption = None,
    season: SeasonOption = None,
    league: LeagueOption = None,
    out: OutOption = OUTPUT,
) -> None:
    """Replay a whole season, and hold it against what really happened."""
    from ratings.replay.bracket import BEST_OF
    from ratings.replay.playoffs import PlayoffFormat
    from ratings.sheets.replay_data import replay_data
    from ratings.sheets.replay_report import replay_file
    from ratings.store.replays import season_report

    format = report_format(to, format)
    if to and schedule and expanded(to).resolve() == expanded(Path(schedule)).resolve():
        raise UserError(f"{to} is your schedule. Give the report another name.")
    playoffs = playoffs or playoff_teams is not None or best_of is not None
    bracket = PlayoffFormat(playoff_teams, best_of or BEST_OF) if playoffs else None
    with opened(out) as library:
        report = season_report(
            library,
            library.season(season, league),
            fresh_seed() if seed is None else seed,
            runs=runs,
            rules=rules,
            house=house or (),
            overtime=overtime,
            schedule=schedule,
            aliases=aliases or (),
            sheet=lineups is LineupsName.SHEET,
            playoffs=bracket,
        )
        if to is None and format in (ReportFormat.HTML, ReportFormat.XLSX):
            name = f"replay-{rules}-{report.replay.seed}{format.ending}"
            to = library.folder(report.season).path / name
    if to:
        deliver(replay_file(report, format), to)
    if as_json:
        show_json(replay_data(report))
    elif not to and format is ReportFormat.CSV:
        deliver(replay_file(report, format), None)
    elif not to:
        show(replay_file(report, format).decode())


def register(app: typer.Typer) -> None:
    app.command()(replay)
