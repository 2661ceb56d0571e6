"""ratings play"""

from pathlib import Path
from typing import Annotated

import typer

from ratings.cli.console import deliver, opened, show, show_json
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
    PaperOption,
    RuleSetName,
    RulesOption,
    SeasonOption,
    SeedOption,
)
from ratings.engine.dice import fresh_seed, seeded_dice
from ratings.sheets.formats import format_of
from ratings.sheets.paper import Paper


def play(
    away: AwayArgument,
    home: HomeArgument,
    rules: RulesOption = RuleSetName.CLASSIC,
    seed: SeedOption = None,
    log: Annotated[
        bool, typer.Option("--log", help="Show every throw, with what its chart says.")
    ] = False,
    as_json: JsonOption = False,
    sheet: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Also fill in a game sheet: .pdf, .html or .txt."),
    ] = None,
    paper: PaperOption = Paper.LETTER,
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

    if sheet:
        format_of(sheet)  # a wrong ending is refused before the game, not after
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
    if sheet:
        from ratings.sheets.printout import played_game_file

        deliver(played_game_file(game, seed, sheet, paper), sheet)


def register(app: typer.Typer) -> None:
    app.command()(play)
