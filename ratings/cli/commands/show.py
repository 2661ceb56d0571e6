"""ratings show"""

from typing import Annotated

import typer

from ratings.cli.console import opened, show
from ratings.cli.options import (
    OUTPUT,
    LeagueOption,
    OutOption,
    RuleSetName,
    RulesOption,
    SeasonOption,
    TeamArgument,
)


def show_team(
    team: TeamArgument,
    explain: Annotated[
        bool, typer.Option("--explain", help="Give the figure and the band behind each rating.")
    ] = False,
    rules: RulesOption = RuleSetName.CLASSIC,
    season: SeasonOption = None,
    league: LeagueOption = None,
    out: OutOption = OUTPUT,
) -> None:
    """Show a team's roster sheet, and why each rating was given."""
    from ratings.sheets.editions import EDITIONS
    from ratings.sheets.fitted_text import numbers_text
    from ratings.sheets.reasons import ROUGH, factors_text, reasons_text
    from ratings.sheets.roster_sheet import roster_text

    with opened(out) as library:
        (found,) = library.teams([team], season, league, rules)
    roster = found.roster
    parts = [roster_text(roster, EDITIONS[rules])]
    if explain and rules is RuleSetName.FITTED:
        parts += [numbers_text(roster, library.fit_gave(found)), factors_text(roster, ROUGH)]
    elif explain:
        parts += [reasons_text(roster), factors_text(roster)]
    show("\n".join(parts))


def register(app: typer.Typer) -> None:
    app.command("show")(show_team)
