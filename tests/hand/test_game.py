"""Playing by hand, on the 1975 game's charts."""

import pytest

from ratings.engine.events import Side, Thrown
from ratings.engine.game import IllegalMove
from ratings.engine.moves import Change, ChangeGoalie, PkThrow, PlayOn, PullGoalie, Substitute
from ratings.hand.menus import Group
from ratings.rulesets.plays.charts import Chart
from tests.hand.games import choose, options, start, throw

AWAY, HOME = Side
HOME_WINS_THE_DRAW, AWAY_WINS_THE_DRAW = 16, 61


def test_a_play_takes_one_step_however_many_coaches_there_are():
    game = start((AWAY, HOME))
    throw(game, HOME_WINS_THE_DRAW, 3, 3, 5)
    board = game.scoreboard()
    assert (game.steps, board.time, board.plays_left) == (4, "1:00", 57)
    assert [team.has_puck for team in board.teams] == [True, False]
    assert (board.teams[HOME].line.number, board.teams[HOME].line.plays) == (1, 3)


def test_the_scoreboard_shows_the_box_and_the_empty_place():
    game = start()
    throw(game, AWAY_WINS_THE_DRAW, 6, 1)  # PENALTY, on the home team's right defenceman
    away, home = game.scoreboard().teams
    assert [(man.name, man.time_left) for man in home.box] == [("B RD1", "2:00")]
    assert home.pair.men["RD"] is None and home.pair.men["LD"].name == "B LD1"
    assert (away.advantage, home.advantage) == (1, -1)


def test_the_pk_throw_is_offered_only_shorthanded_and_can_be_declined():
    game = start(pk=5)
    throw(game, HOME_WINS_THE_DRAW)
    assert PkThrow() not in [option.choice for option in options(game)]
    throw(game, 5, 6, 1, HOME_WINS_THE_DRAW)
    assert [option.choice for option in game.turn().advice] == [PkThrow()]
    assert game.turn().throw.chart is Chart.PK
    choose(game, HOME, PlayOn())
    assert game.turn().throw.chart is Chart.PLAY


def test_a_forced_change_is_advised_and_staying_on_is_not_offered():
    game = start()
    throw(game, HOME_WINS_THE_DRAW, 3, 3, 3, 2, 33)  # a shot on the fourth play is caught
    (menu,) = game.turn().menus
    assert [option.label for option in game.turn().advice] == ["Change to line 2 and pair 2"]
    assert Group.PLAY not in menu.groups
    changes = {option.choice for option in menu.groups[Group.LINES]}
    assert changes == {Change(line, pair) for line in (2, 3) for pair in (2, 3)}


def test_lines_goalie_and_alternates_can_all_be_chosen_at_one_stoppage():
    game = start()
    for choice in (Change(3, 2), ChangeGoalie("B G2"), Substitute("B Spare", "B C3")):
        choose(game, HOME, choice)
    throw(game, HOME_WINS_THE_DRAW)
    home = game.scoreboard().teams[HOME]
    assert (home.line.number, home.pair.number) == (3, 2)
    assert (home.goalie.name, home.line.men["C"].name) == ("B G2", "B Spare")


def test_a_change_on_the_move_gives_up_the_puck():
    game = start()
    throw(game, HOME_WINS_THE_DRAW)
    choose(game, HOME, Change(2, 2))
    assert game.turn().throw.side is AWAY


def test_the_home_team_has_the_last_change():
    game = start((AWAY, HOME))
    assert [menu.side for menu in game.turn().menus] == [AWAY, HOME]
    choose(game, HOME, Change(2, 2))
    assert [menu.side for menu in game.turn().menus] == [HOME]


def test_the_advice_leaves_out_a_goalie_pulled_early_until_the_puck_is_lost():
    game = start()
    throw(game, AWAY_WINS_THE_DRAW, 2, 12, 2, 2, 2)  # the visitors score
    choose(game, HOME, PullGoalie())
    throw(game, HOME_WINS_THE_DRAW, 3, 3)
    assert game.scoreboard().teams[HOME].pulled and not game.turn().advice
    throw(game, 2, 13, AWAY_WINS_THE_DRAW)  # a miss, and the loose puck is lost
    assert [option.label for option in game.turn().advice] == ["Put B G1 back in goal"]


def test_undo_does_not_throw_the_dice_again():
    game = start()
    for _ in range(6):
        game.play()
    events = list(game.rink.events)
    game.undo(4)
    assert game.steps == 2
    for _ in range(4):
        game.play()
    assert game.rink.events == events
    game.undo(99)
    assert game.steps == 0
    with pytest.raises(IllegalMove, match="nothing to undo"):
        game.undo()


def test_skip_ends_at_a_face_off_and_the_news_is_all_that_it_skipped():
    game = start()
    game.play()
    before = len(game.rink.events)
    game.skip()
    assert game.turn().throw.chart is Chart.FACE_OFF
    assert game.news == game.rink.events[before:]
    assert all(one.chart is not Chart.FACE_OFF for one in game.news if isinstance(one, Thrown))


@pytest.mark.parametrize("dice", [[], [3], [0, 1], [7, 1], [1, 2, 3]])
def test_wrong_dice_change_nothing(dice):
    game = start()
    before = game.as_json()
    with pytest.raises(IllegalMove, match="two dice"):
        game.throw(dice)
    assert game.as_json() == before and game.turn().menus


def test_nobody_chooses_for_the_computers_team():
    game = start()
    with pytest.raises(IllegalMove):
        game.choose(f"away:{Change(2, 2)!r}")
