"""A league and a replay."""

from ratings.engine.overtime import overtime_of
from ratings.league.figures import player_named, players
from ratings.rulesets.matchup import RulesAsked, make_rules
from ratings.season.playoff_format import PlayoffFormat
from scrapers.season import Season
from tests.league.leagues import FOUR_TEAMS, points, small_league
from tests.replay.replays import assert_replays_as_the_plain_engine_plays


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


def test_a_replay_is_the_plain_engines_games_with_each_nights_line_ups(ruleset):
    shootouts = overtime_of(Season(2010))
    assert_replays_as_the_plain_engine_plays(make_rules(ruleset.name, (), shootouts))
