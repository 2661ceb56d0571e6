"""ratings hand"""

from pathlib import Path
from typing import Annotated

import typer

from ratings.cli.console import opened
from ratings.cli.hand.options import CoachName, CoachOption, DiceOption, real_dice
from ratings.cli.options import (
    OUTPUT,
    TEAM_HELP,
    AwayGoalieOption,
    HomeGoalieOption,
    HouseOption,
    LeagueOption,
    OutOption,
    OvertimeName,
    OvertimeOption,
    RuleSetName,
    RulesOption,
    SeasonOption,
    SeedOption,
)
from scrapers.errors import UserError


def hand(
    away: Annotated[
        str | None, typer.Argument(metavar="[AWAY]", help=f"The visitors. {TEAM_HELP}")
    ] = None,
    home: Annotated[str | None, typer.Argument(metavar="[HOME]", help="The home team.")] = None,
    coach: CoachOption = None,
    dice: DiceOption = None,
    resume: Annotated[
        Path | None, typer.Option(metavar="GAME", help="A saved game's name, or its file.")
    ] = None,
    listed: Annotated[bool, typer.Option("--list", help="List the saved games.")] = False,
    season: SeasonOption = None,
    league: LeagueOption = None,
    rules: RulesOption = RuleSetName.CLASSIC,
    house: HouseOption = None,
    overtime: OvertimeOption = OvertimeName.NONE,
    away_goalie: AwayGoalieOption = None,
    home_goalie: HomeGoalieOption = None,
    seed: SeedOption = None,
    out: OutOption = OUTPUT,
) -> None:
    """Play a game by hand, or go on with one.

    With two teams it starts a game, in which you coach the home team and the computer throws.
    With none it goes on with the last unfinished game. Every step is saved.
    """
    from ratings.cli.hand import saved
    from ratings.hand.game import HandGame
    from ratings.hand.saves import open_game, save_new
    from ratings.store.matchup import matchup

    if away and (resume or listed):
        raise UserError("Two teams start a new game: leave them out with --resume or --list.")
    if listed:
        return saved.list_games(out)
    if away is None:
        chosen = (season, league, house, away_goalie, home_goalie, seed)
        plain = rules is RuleSetName.CLASSIC and overtime is OvertimeName.NONE
        if not plain or any(option not in (None, []) for option in chosen):
            raise UserError(
                "A saved game keeps its own teams, rules and seed. To start a new one, name two "
                "teams, as in `ratings hand BOS PHI`."
            )
        path = saved.named(resume, out) if resume else saved.last_unfinished(out)
        game = open_game(path)
        if coach or dice:
            game.set_up(coach.sides if coach else None, real_dice(dice))
    elif home is None:
        raise UserError("Name the home team too. To go on with a saved game, use --resume.")
    else:
        with opened(out) as library:
            teams = matchup(
                library,
                away,
                home,
                season=season,
                league=league,
                rules=rules.value,
                house=house or (),
                overtime=overtime.value,
                goalies=(away_goalie, home_goalie),
            )
        game = HandGame.start(teams, (coach or CoachName.HOME).sides, bool(real_dice(dice)), seed)
        if unfinished := saved.offer_instead(game, out) if seed is None else None:
            path, game = unfinished, open_game(unfinished)
        else:
            path = save_new(game, out)
    saved.sit_down(game, path, out)


def register(app: typer.Typer) -> None:
    app.command()(hand)
