"""What must hold in any game, the dice, and games that must never change."""

import random
from collections import Counter
from itertools import islice
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ratings.engine.boxscore import box_score
from ratings.engine.dice import seeded_dice, splitmix64
from ratings.engine.events import Goal, Thrown
from ratings.engine.moves import Decision
from ratings.engine.overtime import PLAYOFF_OVERTIME, Overtime
from ratings.roster.model import Line, Pair
from ratings.rulesets.matchup import make_rules
from scrapers.errors import UserError
from tests.teams import new_game, plain_team

STRONG = plain_team(
    "A", pk=5, fca=2, grade="XX", men={"C1": {"rating": 4}, "LW1": {"p": True}, "RD1": {"p": True}}
)
SHORT = plain_team("H", pk=4, grade="X", men={"RW1": {"rating": 2, "p": True}}).model_copy(
    update={
        "lines": (
            Line(rw="H RW1", c="H C1", lw="H LW1"),
            Line(rw="H C1", c="H C2", lw="H RW1"),
            Line(rw="H LW1", c="H RW1", lw="H C1"),
        ),
        "defense": (Pair(r="H RD1", l="H LD1"), *[Pair(r="H LD1", l="H RD1")] * 2),
    }
)
OVERTIMES = [None, Overtime(30, sudden_death=False), Overtime(15, shootout=True), PLAYOFF_OVERTIME]
SWITCHES = ["free-penalty-throw", "no-rebound", "again-on-4-6", "full-penalties"]
# What the golden games call the charts that have other names in the code.
GOLDEN_NAMES = {"Assist Table": "ARC_ASSISTS", "ARC card": "ARC_CARD", "ARC order": "ARC_ORDER"}


def test_the_generator_is_splitmix64():
    # The published first outputs for the state 1234567.
    expected = [6457827717110365317, 3203168211198807973, 9817491932198370423]
    assert list(islice(splitmix64(1234567), 3)) == expected


def test_dice_are_fair_in_pairs_and_streams_differ():
    dice = seeded_dice(7)
    pairs = Counter((next(dice), next(dice)) for _ in range(36_000))
    assert len(pairs) == 36
    # 66.6 is the 99.9% point of chi-squared with 35 degrees of freedom.
    assert sum((count - 1000) ** 2 / 1000 for count in pairs.values()) < 66.6
    starts = {tuple(islice(seeded_dice(s, n), 20)) for s in range(20) for n in range(20)}
    assert len(starts) == 400


@settings(max_examples=60)
@given(
    st.integers(0, 2**63 - 1),
    st.sampled_from(OVERTIMES),
    st.sets(st.sampled_from(SWITCHES)),
    st.sampled_from([0, 0.15]),
)
def test_any_game_adds_up(seed, overtime, switches, whims):
    rules = make_rules("classic", tuple(switches), overtime)
    game, dice, coach = new_game(STRONG, SHORT, rules), seeded_dice(seed), random.Random(seed)
    while game.need:
        if isinstance(game.need, Decision) and coach.random() < whims:
            game.answer(coach.choice(game.choices()))
        else:
            game.step(dice)
        assert 0 <= game.rink.play <= game.rink.length
        for bench in game.rink.benches:
            names = {man.name for man in bench.on_ice().values()}
            assert len(names) == 5 - len(bench.box) >= 3
            assert names.isdisjoint(sentence.player.name for sentence in bench.box)

    box = box_score(game.rink)
    for side, team in enumerate(box.teams):
        faced = box.teams[1 - side].goalies
        empty_net = sum(goal.side == side and goal.goalie is None for goal in box.goals)
        assert team.goals == game.rink.benches[side].goals == sum(g.ga for g in faced) + empty_net
        assert team.shots == team.goals + sum(goalie.saves for goalie in faced)
    for goal in box.goals:
        assert len({goal.scorer, *goal.assists}) == 1 + len(goal.assists) <= 3
    clocks = [event.clock for event in game.rink.events]
    assert clocks == sorted(clocks)
    assert box.overtime or game.rink.now == 180
    if overtime and (overtime.shootout or overtime.until_settled):
        assert box.winner is not None
    thrown = [event.dice for event in game.rink.events if isinstance(event, Thrown)]
    assert thrown == [answer for answer in game.history if isinstance(answer, tuple)]
    assert new_game(STRONG, SHORT, rules, history=game.history).rink.events == game.rink.events


@pytest.mark.parametrize("rules", ["classic", "arc", "fitted"])
def test_a_seed_means_the_same_game_in_every_release(rules):
    game = new_game(STRONG, SHORT, make_rules(rules)).finish(seeded_dice(1975))
    lines = []
    for event in game.rink.events:
        when = f"{event.clock.period} {event.clock.play:>2}"
        if isinstance(event, Thrown):
            chart = GOLDEN_NAMES.get(event.chart, event.chart.name)
            lines.append(f"{when} {chart} {''.join(map(str, event.dice))}")
        elif isinstance(event, Goal):
            lines.append(f"{when} SCORED {', '.join((event.scorer, *event.assists))}")
    golden = Path(__file__).with_name(f"golden_{rules}.txt")
    assert lines == golden.read_text(encoding="utf-8").splitlines()


@pytest.mark.parametrize(
    ("name", "switches", "cause"),
    [
        ("modern", (), "no rules named 'modern'"),
        ("classic", ("icing",), "no house rule 'icing'"),
        ("classic", ("again-on-6", "again-on-4-6"), "Choose one"),
    ],
)
def test_rules_that_make_no_sense_are_refused(name, switches, cause):
    with pytest.raises(UserError, match=cause):
        make_rules(name, switches)
