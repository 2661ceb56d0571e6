"""A coach's own choices in a game of turns, which the automatic coach must leave alone."""

import re

from ratings.engine.events import Goal, Penalty, PeriodStart, Side
from ratings.engine.moves import ChangeGoalie, PlayOn, PullGoalie, SetRotation, SetTactic
from ratings.hand.game import HandGame
from ratings.reports.boxscore import log_text
from tests.hand.games import choose, options, start, throw

HOME = Side.HOME
QUIET = 3611  # a scramble at each end, and no whistle
# Both right wings have a star. The visitors' scores, two men assist, and the other's is saved.
VISITORS_GOAL = (3166, 6611, 1111, 6666)


def behind(goals, turns):
    """Play so many turns, of which the first have a goal each for the visitors."""
    game = start(rules="shift")
    throw(game, *VISITORS_GOAL * goals, *[QUIET] * (turns - goals))
    assert game.rink.lead(HOME) == -goals and game.rink.turns_played == turns
    return game


def reopened(game):
    return HandGame.from_json(game.as_json(), "a save")


def advice(game):
    return [option.choice for option in game.turn().advice]


def test_his_tactic_stands_and_the_goalie_is_still_pulled_for_him():
    game = behind(1, 24)
    choose(game, HOME, SetTactic("sit-back"))
    choose(game, HOME, SetRotation("short-bench"))
    throw(game, *[QUIET] * 5)
    game = reopened(game)
    in_force = [option.choice for option in options(game) if option.in_force]
    assert in_force == [SetTactic("sit-back"), SetRotation("short-bench")]
    assert advice(game) == [PullGoalie()]


def test_advice_that_he_turns_down_does_not_come_back_until_he_undoes_that():
    for game, advised in (
        (behind(1, 25), SetTactic("open-up")),
        (behind(3, 3), ChangeGoalie("B G2")),
    ):
        assert advice(game) == [advised]
        choose(game, HOME, PlayOn())
        throw(game, QUIET)
        assert advice(game) == advice(reopened(game)) == []
        game.undo(2)
        assert advice(game) == [advised]


def test_skipping_stops_only_for_a_goal_a_penalty_or_a_new_period():
    game = start(rules="shift")
    while game.skip() or not game.over:
        assert any(isinstance(event, Goal | Penalty | PeriodStart) for event in game.news)
    assert 3 < game.steps < 30


def test_the_log_has_square_brackets_for_throws_alone():
    game = start(rules="shift")
    game.finish()
    throws = [list(map(str, dice)) for dice in game.game.history if isinstance(dice, tuple)]
    assert [dice.split() for dice in re.findall(r"\[(.*?)\]", log_text(game.rink))] == throws
