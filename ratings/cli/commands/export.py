from pathlib import Path
from typing import Annotated

import typer

from ratings.cli import options as opt
from ratings.cli.console import deliver, opened
from ratings.formats.kinds import ExportFormat
from ratings.rulesets.registry import DEFAULT_RULES
from scrapers.errors import UserError
from scrapers.files import unused_path


def command(
    teams: opt.TeamsArgument = None,
    format: Annotated[
        ExportFormat | None,
        opt.choice(help="By default, as --to's ending says, or YAML."),
    ] = None,
    to: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="By default, standard output; a workbook gets a file."),
    ] = None,
    rules: opt.RulesOption = DEFAULT_RULES,
    season: opt.SeasonOption = None,
    league: opt.LeagueOption = None,
    out: opt.OutOption = opt.OUTPUT,
) -> None:
    """Write rosters as YAML, JSON, CSV or an Excel workbook."""
    from ratings.reports.roster_export import export_rosters

    ending = to.suffix.lower().removeprefix(".") if to else ""
    if format is None and ending not in (*ExportFormat, "yml", "txt", ""):
        raise UserError(
            f"Can't tell what kind of file {to} is to be. End it with .yaml, .json, .csv or "
            ".xlsx. For something to print, use `ratings sheets`."
        )
    format = format or (ExportFormat(ending) if ending in list(ExportFormat) else ExportFormat.YAML)
    with opened(out) as library:
        found = library.teams(teams or (), season, league, rules)
    if to is None and format is ExportFormat.XLSX:
        # A name not yet taken, since people go on to work in a workbook.
        folder = library.folder(found[0].season).path if found[0].season else library.out
        to = unused_path(folder, "rosters", ".xlsx")
    content = export_rosters([team.roster for team in found], format)
    deliver(content, to)
