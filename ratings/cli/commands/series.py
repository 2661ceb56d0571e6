from typing import Annotated

import typer

from ratings.cli import options as opt
from ratings.cli.console import opened, show, show_json
from ratings.engine.dice import seed_or_fresh
from ratings.rulesets.registry import DEFAULT_RULES
from scrapers.errors import UserError


def command(
    away: Annotated[
        str | None,
        typer.Argument(metavar="[AWAY]", help=f"The visitors in game 1. {opt.TEAM_HELP}"),
    ] = None,
    home: Annotated[
        str | None, typer.Argument(metavar="[HOME]", help="The team with home ice.")
    ] = None,
    best_of: opt.BestOfOption = None,
    playoff_teams: opt.PlayoffTeamsOption = None,
    rules: opt.RulesOption = DEFAULT_RULES,
    seed: opt.SeedOption = None,
    box_scores: Annotated[
        bool, typer.Option("--box-scores", help="Show each game of the series in full.")
    ] = False,
    as_json: opt.JsonOption = False,
    house: opt.HouseOption = None,
    away_goalie: opt.AwayGoalieOption = None,
    home_goalie: opt.HomeGoalieOption = None,
    season: opt.SeasonOption = None,
    league: opt.LeagueOption = None,
    out: opt.OutOption = opt.OUTPUT,
) -> None:
    """Play a playoff series. With no teams, a whole bracket seeded from the real standings."""
    from ratings.actions.games import GameAsked
    from ratings.actions.replays import one_series, real_playoffs
    from ratings.reports.replay import playoffs as shown

    seed, playoffs = seed_or_fresh(seed), opt.playoff_format(playoff_teams, best_of)
    goalies, asked = (away_goalie, home_goalie), opt.rules_asked(rules, house)
    with opened(out) as library:
        if away is None:
            if any(goalies):
                raise UserError("A goalie can be chosen for one series only: name its two teams.")
            bracket = real_playoffs(library, library.season(season, league), asked, seed, playoffs)
            data, text = shown.bracket_data(bracket), shown.bracket_text(bracket, box_scores)
        elif home is None or playoff_teams is not None:
            raise UserError(
                "Name two teams for one series, or none for a bracket of --playoff-teams."
            )
        else:
            teams = GameAsked(away, home, asked, season, league, goalies)
            played = one_series(library, teams, seed, playoffs.best_of)
            data, text = shown.series_data(played), shown.series_text(played, box_scores)
    if as_json:
        show_json({"seed": seed, "rules": rules, **data})
    else:
        show(f"{text}\nSeed {seed}. To play these games again, add --seed {seed}.")
