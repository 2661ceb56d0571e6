"""ratings series"""

from typing import Annotated

import typer

from ratings.cli.console import opened, show, show_json
from ratings.cli.options import (
    OUTPUT,
    TEAM_HELP,
    AwayGoalieOption,
    HomeGoalieOption,
    HouseOption,
    JsonOption,
    LeagueOption,
    OutOption,
    RuleSetName,
    RulesOption,
    SeasonOption,
    SeedOption,
)
from ratings.engine.dice import fresh_seed
from scrapers.errors import UserError

BestOfOption = Annotated[
    int | None,
    typer.Option("--best-of", metavar="N", min=1, help="A playoff series' length. By default, 7."),
]
PlayoffTeamsOption = Annotated[
    int | None,
    typer.Option(
        "--playoff-teams",
        metavar="N",
        help="How many make the playoffs. By default, by league size.",
    ),
]


def series(
    away: Annotated[
        str | None, typer.Argument(metavar="[AWAY]", help=f"The visitors in game 1. {TEAM_HELP}")
    ] = None,
    home: Annotated[
        str | None, typer.Argument(metavar="[HOME]", help="The team with home ice.")
    ] = None,
    best_of: BestOfOption = None,
    playoff_teams: PlayoffTeamsOption = None,
    rules: RulesOption = RuleSetName.CLASSIC,
    seed: SeedOption = None,
    box_scores: Annotated[
        bool, typer.Option("--box-scores", help="Show each game of the series in full.")
    ] = False,
    as_json: JsonOption = False,
    house: HouseOption = None,
    away_goalie: AwayGoalieOption = None,
    home_goalie: HomeGoalieOption = None,
    season: SeasonOption = None,
    league: LeagueOption = None,
    out: OutOption = OUTPUT,
) -> None:
    """Play a playoff series. With no teams, a whole bracket seeded from the real standings."""
    from ratings.replay.bracket import BEST_OF
    from ratings.replay.playoffs import PlayoffFormat, play_series
    from ratings.sheets import replay_playoffs as shown
    from ratings.store.matchup import matchup
    from ratings.store.replays import season_bracket

    seed = fresh_seed() if seed is None else seed
    playoffs = PlayoffFormat(playoff_teams, best_of or BEST_OF)
    goalies = (away_goalie, home_goalie)
    with opened(out) as library:
        if away is None:
            if any(goalies):
                raise UserError("A goalie can be chosen for one series only: name its two teams.")
            year = library.season(season, league)
            bracket = season_bracket(library, year, seed, playoffs, rules=rules, house=house or ())
            data, text = shown.bracket_data(bracket), shown.bracket_text(bracket, box_scores)
        elif home is None or playoff_teams is not None:
            raise UserError(
                "Name two teams for one series, or none for a bracket of --playoff-teams."
            )
        else:
            teams = matchup(
                library,
                away,
                home,
                season=season,
                league=league,
                rules=rules,
                house=house or (),
                goalies=goalies,
            )
            starters = (teams.starters[1], teams.starters[0])
            played = play_series(
                teams.home, teams.away, teams.rules, seed, playoffs.best_of, starters
            )
            data, text = shown.series_data(played), shown.series_text(played, box_scores)
    if as_json:
        show_json({"seed": seed, "rules": rules, **data})
    else:
        show(f"{text}\nSeed {seed}. To play these games again, add --seed {seed}.")


def register(app: typer.Typer) -> None:
    app.command()(series)
