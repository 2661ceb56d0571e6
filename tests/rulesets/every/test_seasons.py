"""A league and a replay."""

from collections import Counter

import pytest

from ratings.engine.boxscore import box_score
from ratings.engine.dice import seeded_dice
from ratings.engine.overtime import overtime_of
from ratings.league.figures import player_named, players
from ratings.replay.season import replay_season
from ratings.roster.lineup import with_lineup
from ratings.rulesets.matchup import RulesAsked, make_rules
from ratings.season.lineups import season_lineups
from ratings.season.playoff_format import PlayoffFormat
from ratings.season.standings import standings
from scrapers.season import Season
from tests.league.leagues import FOUR_TEAMS, points, small_league
from tests.season.leagues import LEAGUE, SCHEDULE
from tests.teams import new_game


def test_a_season_is_played_through_to_a_champion_and_its_figures_add_up(tmp_path, ruleset):
    league = small_league(
        tmp_path,
        FOUR_TEAMS,
        rules=RulesAsked(ruleset.name, overtime="era"),
        playoffs=PlayoffFormat(3, 3),
    )
    league.play_until("playoffs")
    book = league.read()
    assert book.champion and not book.to_come and sum(points(league).values()) == 2 * 6
    assert [series.round for series in book.bracket.series] == ["Preliminary round", "Final"]
    assert all(game.result.winner for game in book.games if game.playoff)
    everyone = players(book)
    assert sum(one.total("g") for one in everyone) == sum(row.gf for row in book.standings)
    assert sum(one.decisions("W") for one in everyone) == sum(row.w for row in book.standings)
    assert player_named(everyone, "AA G1").gp == 3


@pytest.mark.parametrize("year", [1974, 2000, 2010])
def test_a_replay_is_the_plain_engines_games_with_each_nights_line_ups(ruleset, year):
    rules = make_rules(ruleset.name, (), overtime_of(Season(year)))
    replay = replay_season(LEAGUE, SCHEDULE, rules, 1, seed=5)
    teams, goals, scores = {team.team: team for team in LEAGUE}, Counter(), []
    nights = season_lineups(LEAGUE, SCHEDULE.games)
    for stream, (game, (visitors, hosts)) in enumerate(zip(SCHEDULE.games, nights, strict=True)):
        away, away_goalie = with_lineup(teams[game.away], visitors)
        home, home_goalie = with_lineup(teams[game.home], hosts)
        played = new_game(away, home, rules, (away_goalie, home_goalie)).finish(
            seeded_dice(5, stream)
        )
        box = box_score(played.rink)
        goals.update(goal.scorer for goal in box.goals)
        scores.append((box.teams[0].goals, box.teams[1].goals, box.overtime))
    assert [result[2:5] for result in replay.results] == scores
    assert {stint.man.name: stint.g for stint in replay.skaters if stint.g} == goals

    table = standings(teams, replay.results, rules.overtime)
    assert [(t.roster.team, t.w, t.l, t.t, t.otl, t.pts, t.gf, t.ga) for t in replay.teams] == [
        (t.team, t.w, t.l, t.t, t.otl, t.pts, t.gf, t.ga) for t in table
    ]
    assert replay.teams[0].first == 1
    at_home = sum(
        row.pts
        for game in replay.results
        for row in standings(teams, [game], rules.overtime)
        if row.team == game.home
    )
    assert replay.home_share == pytest.approx(at_home / sum(row.pts for row in table))
