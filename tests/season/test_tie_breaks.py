"""Teams that are level on points, in the standings and in the runs of a replay."""

import numpy as np
import pytest

from ratings.engine.events import Side
from ratings.engine.overtime import Overtime
from ratings.kernel.results import GAME, GOALIE_TOTALS, SKATER_TOTALS, TEAM_TOTALS, Chunk
from ratings.replay.tally import Tally
from ratings.season.results import Result
from ratings.season.schedule import listed_schedule
from ratings.season.standings import standings
from ratings.season.tie_breaks import SIMPLE_TIE_BREAKS, TieBreak
from scrapers.model import ScheduledGame
from tests.season.leagues import plain_league

HEAD_TO_HEAD = (TieBreak.WINS, TieBreak.HEAD_TO_HEAD, TieBreak.GOAL_DIFFERENCE)
# A and B have two wins each. B won their meeting, and A has the better goal difference.
B_BEAT_A = [
    Result("A", "B", 0, 1),
    Result("A", "C", 9, 0),
    Result("A", "D", 9, 0),
    Result("B", "C", 1, 0),
    Result("B", "D", 0, 1),
]
# The same games, with the parts of A and B changed over.
A_BEAT_B = [
    Result("A", "B", 1, 0),
    Result("A", "C", 1, 0),
    Result("A", "D", 0, 1),
    Result("B", "C", 9, 0),
    Result("B", "D", 9, 0),
]


def order(games, tie_breaks, overtime=None):
    return "".join(row.team for row in standings("ABCD", games, overtime, tie_breaks))


def test_level_teams_are_parted_by_wins_then_goal_difference_then_goals():
    games = [Result("A", "Z", 9, 9), Result("A", "Y", 9, 9), Result("B", "Z", 1, 0)]
    games += [Result("C", "Z", 2, 1), Result("D", "Z", 2, 0)]
    assert [row.team for row in standings("ABCDYZ", games, None)][:4] == list("DCBA")


def test_head_to_head_goes_by_the_games_between_the_level_teams():
    assert (order(B_BEAT_A, SIMPLE_TIE_BREAKS), order(B_BEAT_A, HEAD_TO_HEAD)) == ("ABDC", "BADC")


def test_three_who_beat_each_other_in_a_ring_go_on_to_the_next_tie_break():
    games = [Result("A", "B", 1, 0), Result("B", "C", 2, 0), Result("C", "A", 9, 0)]
    assert order(games, HEAD_TO_HEAD) == "CBAD"


@pytest.mark.parametrize(("loser_point", "first"), [(True, "BA"), (False, "AB")])
def test_the_losers_point_counts_between_them_where_it_counts_at_all(loser_point, first):
    """They won one each, and B's loss was in overtime. A lost in overtime to C, and B did not."""
    games = [Result("A", "B", 2, 1, True), Result("A", "B", 0, 1)]
    games += [Result("A", "C", 0, 1, True), Result("B", "D", 0, 5)]
    ranked = order(games, HEAD_TO_HEAD, Overtime(15, loser_point=loser_point))
    assert [team for team in ranked if team in "AB"] == list(first)


def chunk_of(*runs):
    """The simulator's figures for runs with those results, between the teams of `plain_league`."""
    games = np.zeros((len(runs), len(runs[0])), GAME)
    teams = np.zeros((len(runs), 4), TEAM_TOTALS)
    for run, results in enumerate(runs):
        for index, game in enumerate(results):
            winner = Side.HOME if game.winner == game.home else Side.AWAY
            games[run, index] = (game.away_goals, game.home_goals, winner, 0, 3)
        for row in standings("ABCD", results, None):
            for field in ("gp", "w", "l", "gf", "ga"):
                teams[field][run, "ABCD".index(row.team)] = getattr(row, field)
    skaters, goalies = (
        np.zeros((len(runs), 64), SKATER_TOTALS),
        np.zeros((len(runs), 8), GOALIE_TOTALS),
    )
    return Chunk(0, games, teams, skaters, goalies)


@pytest.mark.parametrize(
    ("tie_breaks", "orders"),
    [(SIMPLE_TIE_BREAKS, ["ABDC", "BADC", "ABDC"]), (HEAD_TO_HEAD, ["BADC", "ABDC", "BADC"])],
)
def test_each_run_of_a_replay_is_ranked_by_its_own_games(tie_breaks, orders):
    teams = plain_league(3, 3, 2, 2)
    schedule = listed_schedule(teams, [ScheduledGame(game.away, game.home) for game in B_BEAT_A])
    tally = Tally(teams, schedule, None, tie_breaks)
    assert list(map("".join, tally.add(chunk_of(B_BEAT_A, A_BEAT_B, B_BEAT_A)))) == orders
    assert tally.first == {orders[0][0]: 2, orders[1][0]: 1}
