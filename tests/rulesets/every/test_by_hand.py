"""A game by hand, and its save."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import TypeAdapter

from ratings.engine.dice import seeded_dice
from ratings.engine.events import Side
from ratings.engine.overtime import Overtime
from ratings.hand.files import open_game, save_new
from ratings.hand.game import HandGame
from ratings.hand.save import StoredRules
from ratings.rulesets.matchup import Matchup, make_rules
from tests.hand.games import options, start, teams
from tests.rulesets.games import house_rules

AWAY, HOME = Side


@pytest.mark.parametrize("coached", [(), (AWAY,), (AWAY, HOME)])
def test_taking_the_advice_throughout_gives_the_seeds_own_game(ruleset, coached):
    rules, overtime = ruleset.name, Overtime(15, shootout=True)
    game = start(coached, seed=7, rules=rules, overtime=overtime, pk=5)
    for step in [game.throw, game.play, game.take_advice, game.skip] * 4 + [game.finish]:
        step()
    plain = teams(rules, overtime, 5).new_game().finish(seeded_dice(7))
    assert game.rink.events == plain.rink.events
    assert game.over and game.turn() is None


@settings(max_examples=8)
@given(seed=st.integers(0, 999), picks=st.lists(st.integers(0, 999), max_size=30))
def test_whatever_is_offered_can_be_chosen_saved_and_undone(ruleset, seed, picks):
    game = start((AWAY, HOME), seed, rules=ruleset.name)
    for pick in picks:
        before, offered = game.as_json(), options(game)
        step = (game.throw, game.play, game.skip)[pick % 3]
        game.choose(offered[pick % len(offered)].key) if offered and pick % 2 else step()
        reopened = HandGame.from_json(game.as_json(), "save")
        assert (reopened.rink.events, reopened.turn()) == (game.rink.events, game.turn())
        assert reopened.news == game.news
        reopened.undo()
        assert reopened.as_json() == before
        if game.over:
            break


def test_a_save_holds_the_rules_whole(ruleset):
    adapter = TypeAdapter(StoredRules)
    for switches in house_rules(ruleset):
        rules = make_rules(ruleset.name, switches, Overtime(15))
        assert isinstance(rules, ruleset.rules)
        assert adapter.validate_json(adapter.dump_json(rules)) == rules


def test_a_saved_game_is_resumed_and_ends_as_if_it_had_never_stopped(
    ruleset, sample_teams, tmp_path
):
    rules = make_rules(ruleset.name, house_rules(ruleset)[-1], Overtime(15, shootout=True))
    matchup = Matchup(*sample_teams[:2], rules)
    game = HandGame.start(matchup, seed=3)
    path = save_new(game, tmp_path)
    while game.rink.period < 2:
        game.skip()
    resumed = open_game(path)
    assert (resumed.save, resumed.scoreboard()) == (game.save, game.scoreboard())
    resumed.finish()
    assert open_game(path).rink.events == matchup.new_game().finish(seeded_dice(3)).rink.events
