from ratings.rulesets.matchup import make_rules
from ratings.sheets.card import chart_card
from ratings.sheets.printout import printout
from tests.printed import faults, pages_of


def test_the_arc_tables_are_on_the_back_in_place_of_the_assist_chart():
    pdf = printout([chart_card(make_rules("arc"))])
    front, back = pages_of(pdf)
    assert "Credit Chart: assists" not in front
    assert all(words in back for words in ("Unassisted", "No retaliation", "reconstruction"))
    assert not faults(pdf)
