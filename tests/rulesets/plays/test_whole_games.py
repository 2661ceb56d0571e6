"""What must hold in any game on the 1975 run of play, whatever its coaches do."""

from hypothesis import given, settings
from hypothesis import strategies as st

from ratings.rulesets.matchup import make_rules
from tests.rulesets.games import OVERTIMES, assert_adds_up, steps_of
from tests.teams import SHORT, STRONG, new_game

SWITCHES = ["free-penalty-throw", "no-rebound", "again-on-4-6", "full-penalties"]


@settings(max_examples=60)
@given(
    st.integers(0, 2**63 - 1),
    st.sampled_from(OVERTIMES),
    st.sets(st.sampled_from(SWITCHES)),
    st.sampled_from([0, 0.15]),
)
def test_any_game_adds_up(seed, overtime, switches, whims):
    rules = make_rules("classic", tuple(switches), overtime)
    game = new_game(STRONG, SHORT, rules)
    for _ in steps_of(game, seed, whims):
        for bench in game.rink.benches:
            names = {man.name for man in bench.on_ice().values()}
            assert len(names) == 5 - len(bench.box) >= 3
            assert names.isdisjoint(sentence.player.name for sentence in bench.box)
    assert_adds_up(game)
