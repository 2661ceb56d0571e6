"""The box score, the log and the game sheet."""

import pytest

from ratings.engine.boxscore import BoxScore, GoalieLine, TeamLine, box_score
from ratings.engine.clock import Clock
from ratings.engine.dice import seeded_dice
from ratings.engine.events import Goal, LineChange, Penalty, ShootoutAttempt, Side, Thrown
from ratings.engine.overtime import PLAYOFF_OVERTIME, Overtime
from ratings.formats.paper import Paper
from ratings.reports.boxscore import box_score_text, headline, log_text
from ratings.rulesets.matchup import make_rules
from ratings.sheets.game_sheet import blank_game_sheet, filled_game_sheet
from ratings.sheets.labels import full_names, short_names
from ratings.sheets.printout import printout
from tests.sheets.printed import faults, game_where, pages_of
from tests.teams import new_game, plain_team

SHOOTOUT = Overtime(15, shootout=True)


def shootout_box():
    return BoxScore(
        teams=(
            TeamLine(
                plain_team("A"), (1, 0, 0, 0), (9, 8, 7, 1), (GoalieLine("Ag", 194, 0, 20),), 0
            ),
            TeamLine(
                plain_team("H"), (0, 0, 1, 0), (5, 6, 8, 2), (GoalieLine("Hg", 195, 1, 24),), 1
            ),
        ),
        goals=(
            Goal(Clock(1, 14), Side.AWAY, "Abel", ("Baker", "Cole"), "PP", "Hg"),
            Goal(Clock(3, 60), Side.HOME, "Dunn", (), "SH", None),
        ),
        penalties=(
            Penalty(Clock(1, 10), Side.HOME, "Eddy"),
            Penalty(Clock(1, 31), Side.AWAY, "Ford", 5, "fighting major"),
        ),
        shootout=(
            ShootoutAttempt(Clock(4, 15), Side.AWAY, "Abel", False),
            ShootoutAttempt(Clock(4, 15), Side.HOME, "Dunn", True),
        ),
        periods=4,
    )


@pytest.mark.parametrize(
    "line",
    [
        "Team H 2, Team A 1 (SO)",
        "1 2 3 OT SO Total",
        "Team H 0 0 1 0 1 2",
        "1. 4:40 A Abel (Baker, Cole) PP",
        "2. 20:00 H Dunn (unassisted) SH EN",
        "Penalties: Eddy, H, 3:20; Ford, A (fighting major, 5 min), 10:20.",
        "H 1: Dunn (goal).",
        "Team A 9 8 7 1 25",
        "Ag, A 64:40 20 20 0",
    ],
)
def test_the_box_score(line):
    assert line.split() in [one.split() for one in box_score_text(shootout_box()).splitlines()]


def test_a_game_in_progress_has_no_winner_yet():
    assert headline(shootout_box(), final=False) == "Team A 1, Team H 1 (in progress)"


def test_teams_with_one_code_are_told_apart():
    old, new = plain_team(season="1974-75"), plain_team(season="1984-85")
    assert short_names(old, new) == ("A 1974-75", "A 1984-85")
    assert full_names(old, new) == ("1974-75 Team A", "1984-85 Team A")
    assert short_names(old, old) == ("A away", "A home")
    assert full_names(old, old) == ("Team A (away)", "Team A (home)")


def test_the_log_has_every_throw_in_order():
    rink = game_where(lambda box: True).rink
    throws = [event for event in rink.events if isinstance(event, Thrown)]
    lines = [line for line in log_text(rink).splitlines() if "[" in line and "[dice]" not in line]
    for line, throw in zip(lines, throws, strict=True):
        minutes, thirds = divmod(throw.clock.play, 3)
        assert line.split()[:2] == [str(throw.clock.play), f"{minutes}:{thirds * 20:02}"]
        assert line.endswith(f"[{' '.join(map(str, throw.dice))}] {throw.result}")


@pytest.mark.parametrize("paper", Paper)
@pytest.mark.parametrize("overtime", [None, SHOOTOUT, PLAYOFF_OVERTIME])
def test_a_blank_sheet_is_one_page_with_a_counter_for_each_period(overtime, paper):
    sheet = blank_game_sheet(plain_team("A"), plain_team("H"), make_rules(overtime=overtime))
    pdf = printout([sheet], "pdf", paper)
    [page] = pages_of(pdf)
    assert page.split().count("60") == 3 + (overtime is PLAYOFF_OVERTIME)
    assert ("Overtime" in page) == bool(overtime)
    assert "Visitor Team A Home Team H" in page
    assert not faults(pdf)


def test_the_counter_shows_a_line_at_its_first_play_and_a_goal_at_its_own():
    game = new_game(plain_team("A"), plain_team("H"), make_rules())
    game.rink.events += [
        LineChange(Clock(1, 7), Side.AWAY, 2, 2, False),
        LineChange(Clock(1, 9), Side.HOME, 3, 1, True),
        Goal(Clock(1, 12), Side.HOME, "H C3", (), "EV", "A G1"),
    ]
    first = filled_game_sheet(game).periods[0]
    assert first.lines == {(Side.AWAY, 8): "2", (Side.HOME, 10): "3/1"}
    assert first.goals == {(Side.HOME, 12)}


@pytest.mark.parametrize(
    ("holds", "rules"),
    [
        (lambda box: len(box.goals) >= 12, make_rules()),
        (lambda box: box.periods >= 5, make_rules(overtime=PLAYOFF_OVERTIME)),
        (lambda box: box.shootout, make_rules("arc", overtime=SHOOTOUT)),
    ],
)
def test_a_filled_sheet_has_every_goal_and_penalty(holds, rules):
    game = game_where(holds, rules)
    box, sheet = box_score(game.rink), filled_game_sheet(game, 7)
    pdf = printout([sheet])
    assert not faults(pdf)
    for text in (" ".join(pages_of(pdf)), " ".join(printout([sheet], "text").decode().split())):
        assert all(f"{goal.clock.time} {goal.scorer} (" in text for goal in box.goals)
        assert all(f"{call.clock.time} {call.player}" in text for call in box.penalties)
        assert all(f"{g.name} {g.ga} {g.saves}" in text for t in box.teams for g in t.goalies)
        assert ("Shootout" in text) == bool(box.shootout)
        assert "Seed 7" in text
    assert printout([sheet], "html").count(b'"mark goal"') == len(box.goals)


def test_more_goals_than_a_page_holds_go_on_to_the_next():
    game = game_where(lambda box: True)
    helpers = ("Jean-François de la Rochefoucauld", "Валерий Борисович Харламов")
    game.rink.events += [
        Goal(Clock(3, 60), Side.HOME, f"Scorer {number}.", helpers, "PP", None)
        for number in range(60)
    ]
    pdf = printout([filled_game_sheet(game)])
    text = " ".join(pages_of(pdf))
    assert all(f"Scorer {number}." in text for number in range(60))
    assert not faults(pdf)


def test_a_game_can_be_printed_half_played():
    game, dice = new_game(plain_team("A"), plain_team("H"), make_rules()), seeded_dice(1, 0)
    while game.rink.clock < (2, 20):
        game.step(dice)
    sheet = filled_game_sheet(game)
    assert [period.played for period in sheet.periods] == [60, 20, 0]
    assert "In progress" in pages_of(printout([sheet]))[0]
