import pytest

from ratings.engine.overtime import Overtime
from ratings.formats.paper import Paper
from ratings.rulesets.matchup import make_rules
from ratings.sheets.card import chart_card
from ratings.sheets.printout import printout
from tests.printed import faults, pages_of

MOST_SWITCHES = ("free-penalty-throw", "no-rebound", "again-on-6", "full-penalties")


def rows(title, *switches):
    [front] = chart_card(make_rules(switches=switches)).faces
    [chart] = [chart for chart in front.charts if chart.title == title]
    return {row.throw: (row.result, row.note) for row in chart.rows}


def rule(title, *switches):
    return dict(chart_card(make_rules(switches=switches)).faces[0].rules)[title]


def test_the_play_chart():
    assert rows("Play Chart") == {
        "1": ("Shoot", "If shorthanded, intercepted"),
        "2": ("Shoot", ""),
        "3": ("Keep the puck", ""),
        "4": ("Keep the puck", "If the defenders are tired, shoot"),
        "5": ("Intercepted", ""),
        "6": (
            "Penalty",
            "If on a power play or the attackers are tired, shoot. "
            "But if both lines are tired, penalty",
        ),
    }


def test_the_scoring_chart_names_the_grades_that_save():
    chart = rows("Scoring Chart")
    assert list(chart) == ["2", "3", "4", "5", "6", "7–8", "9", "10", "11", "12"]
    assert chart["2"] == chart["12"] == ("Goal", "Against X or XX, saved: loose puck")
    assert chart["3"] == ("Goal", "")
    assert chart["11"][1].startswith("Against XX, saved, rebound")


def test_house_rules_change_the_charts():
    assert rows("Penalty Chart")["5–6"][0] == "Throw again"
    assert rows("Penalty Chart", "again-on-4-6")["4–6"][0] == "Throw again"
    assert rows("Penalty Chart", "again-on-6")["5"] == ("Face-off only", "")
    assert rows("Scoring Chart", "no-rebound")["10"][0] == "Saved: loose puck"


def test_house_rules_change_the_summary():
    assert "Penalty Chart throw" in rule("The clock")
    assert "Penalty Chart throw" not in rule("The clock", "free-penalty-throw")
    assert "frees the man" in rule("Penalties")
    assert "frees nobody" in rule("Penalties", "full-penalties")


@pytest.mark.parametrize("paper", Paper)
@pytest.mark.parametrize("switches", [(), MOST_SWITCHES])
def test_the_card_is_one_page_and_loses_no_word(switches, paper):
    card = chart_card(make_rules("classic", switches, Overtime(15, shootout=True)))
    pdf = printout([card], "pdf", paper)
    [page] = pages_of(pdf)
    assert all(f"{title}. {words}" in page for title, words in card.faces[0].rules)
    assert not faults(pdf)


@pytest.mark.parametrize("rules", ["classic", "arc"])
def test_the_card_says_how_to_coach_the_other_side(rules):
    words = dict(chart_card(make_rules(rules)).faces[0].rules)["Solitaire"]
    facts = ("go 1, 2, 3", "after 10 plays", "PK 4 or more", "One goal down", "last 3 plays")
    assert [fact for fact in facts if fact not in words] == []
