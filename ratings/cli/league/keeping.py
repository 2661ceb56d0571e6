"""Starting a league, and looking after its rosters and settings."""

from typing import Annotated

import typer

from ratings.cli.commands.replay import LineupsName
from ratings.cli.commands.series import BestOfOption, PlayoffTeamsOption
from ratings.cli.console import opened, say, show
from ratings.cli.league.shared import (
    MyTeamOption,
    NameOption,
    league_in,
    show_tables,
    what_next,
)
from ratings.cli.options import (
    OUTPUT,
    HouseOption,
    JsonOption,
    LeagueOption,
    OutOption,
    OvertimeName,
    OvertimeOption,
    RuleSetName,
    RulesOption,
    SeasonOption,
    SeedOption,
    TeamsArgument,
)
from scrapers.errors import UserError


def new(
    name: Annotated[str, typer.Argument(metavar="NAME", help="What to call the league.")],
    teams: TeamsArgument = None,
    season: SeasonOption = None,
    league: LeagueOption = None,
    my_team: MyTeamOption = None,
    rules: RulesOption = RuleSetName.CLASSIC,
    house: HouseOption = None,
    overtime: OvertimeOption = OvertimeName.ERA,
    schedule: Annotated[
        str | None, typer.Option(metavar="FILE|URL", help="The real dates, or your own schedule.")
    ] = None,
    alias: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=CODE", help="Which team a name in the schedule means."),
    ] = None,
    games: Annotated[
        int | None, typer.Option(metavar="N", help="Make up a schedule with this many a team.")
    ] = None,
    lineups: Annotated[
        LineupsName,
        typer.Option(
            case_sensitive=False, help="Each man's real games, or the sheet's men every night."
        ),
    ] = LineupsName.REAL,
    playoff_teams: PlayoffTeamsOption = None,
    best_of: BestOfOption = None,
    seed: SeedOption = None,
    out: OutOption = OUTPUT,
) -> None:
    """Start a league from a season, or from any mix of teams."""
    from ratings.league.start import Plan, start_league
    from ratings.sheets.league_tables import about

    plan = Plan(
        name=name,
        teams=teams or (),
        season=season,
        league=league,
        rules=rules.value,
        house=house or (),
        overtime=overtime.value,
        schedule=schedule,
        aliases=alias or (),
        games=games,
        my_teams=my_team or (),
        sheet_lines=lineups is LineupsName.SHEET,
        playoff_teams=playoff_teams,
        best_of=best_of or Plan.best_of,
        seed=seed,
    )
    with opened(out) as library:
        started = start_league(library, plan)
    book = started.read()
    show("\n".join(about(book)))
    say(f"It is kept in {started.path}. Next: {book.next_game or book.games[0]}.")


def list_leagues(as_json: JsonOption = False, out: OutOption = OUTPUT) -> None:
    """List your leagues."""
    from ratings.league.league import League
    from ratings.league.shelf import league_files
    from ratings.sheets.tables import Column, Table

    rows = []
    for path in league_files(out):
        try:
            book = League(path).read()
            rows.append([book.settings.name, path.name, book.progress])
        except UserError as error:
            rows.append([path.stem, path.name, str(error)])
    columns = [Column(heading, left=True) for heading in ("Name", "File", "Progress")]
    show_tables([Table("Leagues", columns, rows)], as_json)


def update(
    teams: Annotated[
        list[str] | None,
        typer.Argument(metavar="[TEAM]...", help="By default, all. TEAM=FILE takes another file."),
    ] = None,
    preview: Annotated[
        bool, typer.Option("--preview", help="Show the changes without making them.")
    ] = False,
    name: NameOption = None,
    out: OutOption = OUTPUT,
) -> None:
    """Bring in edits and trades from the roster files."""
    with opened(out) as library:
        changes = league_in(out, name).update_rosters(library, teams or (), not preview)
    show("\n".join(changes) or "The league's rosters are the same as the files.")
    if changes:
        say(
            "Nothing was changed." if preview else "Games already played or begun stay as they are."
        )


def change(
    my_team: MyTeamOption = None,
    playoff_teams: PlayoffTeamsOption = None,
    best_of: BestOfOption = None,
    name: NameOption = None,
    out: OutOption = OUTPUT,
) -> None:
    """Change your team (or to `none`), or the form of the playoffs."""
    from ratings.sheets.league_tables import about

    league = league_in(out, name)
    mine = [team for team in my_team if team.lower() != "none"] if my_team else None
    league.change_settings(mine, playoff_teams, best_of)
    book = league.read()
    show("\n".join(about(book)))
    say(what_next(book))
