"""Every row and exception of the charts, on scripted dice."""

import pytest

from ratings.engine.boxscore import box_score
from ratings.engine.events import Goal, Penalty, Save
from ratings.engine.moves import Change, PkThrow, PullGoalie
from ratings.rulesets.plays.charts import Chart
from tests.rulesets.plays.table import (
    AWAY,
    AWAY_WINS,
    HOME,
    HOME_WINS,
    PENALTY,
    SHOOT,
    Table,
    attacking,
    power_play,
)
from tests.teams import plain_team


def pair(total):
    return (total // 2, total - total // 2)


def outcome(table, attackers=AWAY):
    """What a Play Chart throw led to."""
    chart = table.waiting_for
    if chart is Chart.PLAY:
        return "keep" if table.rink.puck is attackers else "intercepted"
    return {Chart.SCORING: "shoot", Chart.PENALTY: "penalty"}[chart]


def tired(*sides):
    """Eleven plays are gone. A team that is not to be tired has changed on the move."""
    table = attacking().keep(10)
    if HOME not in sides:
        table.choose(HOME, Change(2, 2))
    if AWAY not in sides:
        return table.choose(AWAY, Change(2, 2)).throw(5)
    return table.keep(1)


@pytest.mark.parametrize(
    ("situation", "attackers", "rows"),
    [
        (attacking, AWAY, "shoot shoot keep keep intercepted penalty"),
        (lambda: power_play(puck=HOME), HOME, "intercepted shoot keep keep intercepted penalty"),
        (power_play, AWAY, "shoot shoot keep keep intercepted shoot"),
        (lambda: attacking().keep(10), AWAY, "shoot shoot keep keep intercepted penalty"),
        (lambda: tired(HOME), AWAY, "shoot shoot keep shoot intercepted penalty"),
        (lambda: tired(AWAY), AWAY, "shoot shoot keep keep intercepted shoot"),
        (lambda: tired(AWAY, HOME), AWAY, "shoot shoot keep shoot intercepted penalty"),
        (
            lambda: power_play(puck=HOME).throw(PENALTY, 1, AWAY_WINS),
            AWAY,
            "shoot shoot keep keep intercepted penalty",
        ),
    ],
    ids=[
        "even",
        "shorthanded",
        "power play",
        "ten plays is not tired",
        "defenders tired",
        "attackers tired",
        "both tired",
        "four a side",
    ],
)
def test_play_chart(situation, attackers, rows):
    assert [outcome(situation().throw(die), attackers) for die in range(1, 7)] == rows.split()


@pytest.mark.parametrize("pk", [3, 4, 5])
def test_pk_throw_keeps_at_or_under_the_rating_and_costs_a_play(pk):
    for die in range(1, 7):
        table = power_play(None, plain_team("H", pk=pk), puck=HOME).choose(HOME, PkThrow())
        assert outcome(table.throw(die), HOME) == ("keep" if die <= pk else "intercepted")
        assert table.rink.play == 3


def test_only_a_shorthanded_team_has_the_pk_throw():
    assert PkThrow() not in attacking().choices(AWAY)
    assert PkThrow() not in power_play().choices(AWAY)


@pytest.mark.parametrize(
    ("dice", "fca", "winner"),
    [((4, 2), 0, AWAY), ((3, 3), 0, HOME), ((2, 3), 3, AWAY), ((1, 4), 3, HOME)],
)
def test_face_off_adds_fca_and_one_at_home(dice, fca, winner):
    table = Table(plain_team("A", fca=fca)).throw(dice)
    assert (table.waiting_for, table.rink.puck, table.rink.play) == (Chart.PLAY, winner, 0)


def test_the_log_tells_two_teams_of_one_code_apart():
    table = Table(plain_team("A"), plain_team("A")).throw((4, 2))
    assert table.last_result == "A away 4, A home 2+1=3: A away has the puck"


def test_tied_face_off_costs_one_play_and_goes_on_without_modifiers():
    table = Table().throw((4, 3), (2, 2), (5, 5), (4, 3))
    assert (table.waiting_for, table.rink.puck, table.rink.play) == (Chart.PLAY, AWAY, 1)


def test_face_off_is_minus_one_shorthanded_and_plus_one_with_the_goalie_pulled():
    assert attacking().throw(PENALTY, 1, (3, 3)).waiting_for is Chart.FACE_OFF_AGAIN
    assert Table().choose(AWAY, PullGoalie()).throw((3, 3)).waiting_for is Chart.FACE_OFF_AGAIN


def test_loose_puck_is_unmodified_and_a_tie_is_a_free_face_off():
    def loose(dice):
        return attacking(None, plain_team("H", fca=3)).throw(SHOOT, pair(7), dice)

    assert (loose((3, 2)).rink.puck, loose((2, 3)).rink.puck) == (AWAY, HOME)
    tied = loose((3, 3))
    assert (tied.waiting_for, tied.rink.play) == (Chart.FACE_OFF, 1)


@pytest.mark.parametrize(
    ("switches", "throws", "player"),
    [
        ((), (1,), "H RD1"),
        ((), (2,), "H LD1"),
        ((), (3,), None),
        ((), (4,), None),
        *(
            ((), (first, second), player)
            for first in (5, 6)
            for second, player in enumerate(["H RW1", "H LW1", "H C1", None, None, None], 1)
        ),
        (("again-on-4-6",), (4, 1), "H RW1"),
        (("again-on-4-6",), (4, 4), None),
        (("again-on-4-6",), (5, 3), "H C1"),
        (("again-on-6",), (5,), None),
        (("again-on-6",), (6, 2), "H LW1"),
    ],
)
def test_penalty_chart(switches, throws, player):
    table = attacking(switches=switches).throw(PENALTY, *throws)
    assert [call.player for call in table.events(Penalty)] == ([player] if player else [])
    assert (table.waiting_for, table.rink.play) == (Chart.FACE_OFF, 2)


@pytest.mark.parametrize(
    ("marked", "lots", "player"),
    [
        ("LW1 C2", (), "H LW1"),
        ("LW1 LD1", (3,), "H LW1"),
        ("LW1 LD1", (4,), "H LD1"),
        ("RW1 C1 LW1", (4,), "H C1"),
        ("RW1 C1 LW1 RD1", (5, 6, 4), "H RD1"),
    ],
)
def test_penalty_three_is_a_p_player_on_the_ice(marked, lots, player):
    home = plain_team("H", men={place: {"p": True} for place in marked.split()})
    table = attacking(None, home).throw(PENALTY, 3, *lots)
    assert [call.player for call in table.events(Penalty)] == [player]


@pytest.mark.parametrize(
    ("switches", "throws", "chart"),
    [
        ((), (4,), Chart.PLAY),
        ((), (5, 4), Chart.FACE_OFF),
        (("again-on-4-6",), (4, 4), Chart.PLAY),
        (("again-on-4-6",), (4, 5), Chart.FACE_OFF),
    ],
)
def test_penalty_four_keeps_the_puck_with_the_goalie_pulled(switches, throws, chart):
    table = attacking(switches=switches).choose(AWAY, PullGoalie()).throw(PENALTY, *throws)
    assert (table.waiting_for, table.rink.puck) == (chart, AWAY)


def test_the_penalty_throw_may_be_free():
    assert attacking(switches=("free-penalty-throw",)).throw(PENALTY, 1).rink.play == 1


def test_a_penalty_to_an_empty_position_is_a_face_off_only():
    table = power_play(puck=HOME).throw(PENALTY, 1, AWAY_WINS, PENALTY, 1)
    assert [call.player for call in table.events(Penalty)] == ["H RD1", "A RD1"]
    assert table.waiting_for is Chart.FACE_OFF


def test_a_team_two_men_down_takes_no_third_penalty():
    table = power_play(puck=HOME, switches=("free-penalty-throw",))
    table.throw(PENALTY, 1, AWAY_WINS, PENALTY, 2, HOME_WINS, PENALTY, 2, AWAY_WINS)
    assert (len(table.away.box), len(table.home.box)) == (2, 2)
    table.throw(PENALTY, 5, 1)
    assert (len(table.events(Penalty)), table.waiting_for) == (4, Chart.FACE_OFF)


NEXT = {
    "G": Chart.GOAL,
    "loose": Chart.LOOSE_PUCK,
    "save": Chart.LOOSE_PUCK,
    "catch": Chart.FACE_OFF,
    "rebound": Chart.SCORING,
}


@pytest.mark.parametrize(
    ("grade", "switches", "rows"),
    [
        (None, (), "G G loose save catch save save loose rebound G G"),
        ("X", (), "save G loose save catch save save loose rebound G save"),
        ("XX", (), "save G loose save catch save save loose rebound rebound save"),
        (None, ("no-rebound",), "G G loose save catch save save loose save G G"),
    ],
)
def test_scoring_chart(grade, switches, rows):
    for total, row in enumerate(rows.split(), 2):
        table = attacking(None, plain_team("H", grade=grade), switches=switches)
        table.throw(SHOOT, pair(total))
        assert table.waiting_for is NEXT[row], total
        assert len(table.events(Save)) == (row not in ("G", "loose")), total


def test_an_xx_goalie_loses_his_grade_for_one_rebound_only():
    def shots(*totals):
        return attacking(None, plain_team("H", grade="XX")).throw(SHOOT, *map(pair, totals))

    assert shots(11, 11).waiting_for is Chart.GOAL
    assert shots(11, 2).waiting_for is Chart.GOAL
    assert shots(11, 10, 2).waiting_for is Chart.LOOSE_PUCK
    assert shots(10, 10, 11).waiting_for is Chart.SCORING


def empty_net():
    """The home team has pulled its goalie, thrown a 5, and the visitors shoot."""
    table = Table(None, plain_team("H", grade="XX")).throw(HOME_WINS)
    return table.choose(HOME, PullGoalie()).throw(5, SHOOT)


def test_every_sum_but_four_and_nine_scores_on_an_empty_net():
    goals = [n for n in range(2, 13) if empty_net().throw(pair(n)).waiting_for is Chart.GOAL]
    assert goals == [2, 3, 5, 6, 7, 8, 10, 11, 12]


def test_an_empty_net_goal_always_finds_a_scorer_and_is_not_charged():
    table = empty_net().throw(pair(7), 3, 3, 4, 4, 4)
    assert [(goal.scorer, goal.goalie) for goal in table.events(Goal)] == [("A RW1", None)]
    assert sum(goalie.ga for goalie in box_score(table.rink).teams[HOME].goalies) == 0


STARS = {"LD1": {"rating": 3}, "LW1": {"rating": 2}, "C2": {"rating": 4}}


@pytest.mark.parametrize(
    ("throws", "scorer"),
    [
        *(((1, die), "A RD1" if die % 2 else "A LD1") for die in range(1, 7)),
        ((2,), "A C1"),
        ((3,), "A LD1"),
        ((4,), "A RW1"),
        ((5,), "A LW1"),
        ((6,), "A C1"),
    ],
)
def test_credit_for_the_goal(throws, scorer):
    table = attacking(plain_team("A", men=STARS)).throw(SHOOT, pair(3), *throws, 1, 1)
    assert [goal.scorer for goal in table.events(Goal)] == [scorer]
    assert table.waiting_for is Chart.FACE_OFF


@pytest.mark.parametrize(
    ("men", "throws", "assists"),
    [
        (STARS, (4, 1, 2), ("A RD1", "A C1")),
        (STARS, (2, 3, 4), ("A LD1", "A RW1")),
        (STARS, (2, 5, 6), ("A LW1", "A LD1")),
        (STARS, (2, 6, 3), ("A LD1",)),
        (STARS, (2, 2, 2), ()),
        ({}, (4, 3, 4), ("A C1",)),
    ],
)
def test_credit_for_assists(men, throws, assists):
    table = attacking(plain_team("A", men=men)).throw(SHOOT, pair(3), *throws)
    assert table.events(Goal)[0].assists == assists


def test_of_two_men_rated_one_the_man_with_more_points_is_higher():
    men = {"RW1": {"rating": 1, "g": 40, "a": 31}, "LD1": {"rating": 1, "g": 10, "a": 62}}
    table = attacking(plain_team("A", men=men)).throw(SHOOT, pair(3), 3, 2, 2)
    assert table.events(Goal)[0].scorer == "A LD1"


@pytest.mark.parametrize("credit", [(3,), (1, 1)], ids=["nobody rated", "empty position"])
def test_a_goal_that_falls_to_nobody_is_a_save_and_a_face_off(credit):
    table = power_play(puck=HOME).throw(SHOOT, pair(3), *credit)
    assert (table.events(Goal), len(table.events(Save))) == ([], 1)
    assert table.waiting_for is Chart.FACE_OFF


def test_an_assist_to_an_empty_position_is_lost():
    (goal,) = power_play(puck=HOME).throw(SHOOT, pair(3), 2, 1, 6).events(Goal)
    assert (goal.assists, goal.strength) == (("H LD1",), "SH")
