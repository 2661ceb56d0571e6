"""ratings play"""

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
from ratings.engine.dice import fresh_seed, seeded_dice


def play(
    away: AwayArgument,
    home: HomeArgument,
    rules: RulesOption = RuleSetName.CLASSIC,
    seed: SeedOption = None,
    log: Annotated[
        bool, typer.Option("--log", help="Show every throw, with what its chart says.")
    ] = False,
    as_json: JsonOption = False,
    overtime: OvertimeOption = OvertimeName.NONE,
    house: HouseOption = None,
    away_goalie: AwayGoalieOption = None,
    home_goalie: HomeGoalieOption = None,
    season: SeasonOption = None,
    league: LeagueOption = None,
    out: OutOption = OUTPUT,
) -> None:
    """Play one game, and print its box score."""
    from ratings.engine.boxscore import box_score, game_record
    from ratings.sheets.boxscore import box_score_text, log_text
    from ratings.store.matchup import matchup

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
    seed = fresh_seed() if seed is None else seed
    game = teams.new_game().finish(seeded_dice(seed))
    if as_json:
        lines = {"log": log_text(game.rink).splitlines()} if log else {}
        show_json(game_record(game.rink, rules, seed) | lines)
    else:
        show(
            (log_text(game.rink) + "\n" if log else "") + box_score_text(box_score(game.rink), seed)
        )


def register(app: typer.Typer) -> None:
    app.command()(play)
