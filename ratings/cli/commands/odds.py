"""ratings odds"""

from typing import Annotated

import typer

from ratings.cli.console import opened, show, show_json
from ratings.cli.options import (
    OUTPUT,
    AwayArgument,
    AwayGoalieOption,
    HomeArgument,
    HomeGoalieOption,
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
)
from ratings.engine.dice import fresh_seed


def odds(
    away: AwayArgument,
    home: HomeArgument,
    games: Annotated[
        int, typer.Option(metavar="N", min=1, max=10**12, help="How many games to play.")
    ] = 100_000,
    rules: RulesOption = RuleSetName.CLASSIC,
    seed: SeedOption = None,
    as_json: JsonOption = False,
    overtime: OvertimeOption = OvertimeName.NONE,
    house: HouseOption = None,
    away_goalie: AwayGoalieOption = None,
    home_goalie: HomeGoalieOption = None,
    season: SeasonOption = None,
    league: LeagueOption = None,
    out: OutOption = OUTPUT,
) -> None:
    """Play two teams many times, and give their chances."""
    from ratings.sheets.odds import odds_data, odds_text
    from ratings.store.matchup import matchup
    from ratings.store.replays import matchup_odds

    with opened(out) as library:
        teams = matchup(
            library,
            away,
            home,
            season=season,
            league=league,
            rules=rules,
            house=house or (),
            overtime=overtime,
            goalies=(away_goalie, home_goalie),
        )
        found = matchup_odds(teams, fresh_seed() if seed is None else seed, games, library.progress)
    if as_json:
        show_json(odds_data(found))
    else:
        show(odds_text(found))


def register(app: typer.Typer) -> None:
    app.command()(odds)
