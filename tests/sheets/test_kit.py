"""A kit is all that a table needs, and its game sheet has the visitor who was chosen."""

import re

import pytest
from bs4 import BeautifulSoup

from ratings.rulesets.matchup import make_rules
from ratings.sheets.contents import Contents
from ratings.sheets.printout import printout, sheets_for
from tests.teams import SHORT, STRONG

EVERY_CARD = list(range(2, 110))


@pytest.mark.parametrize(
    ("rules", "cards"), [("classic", []), ("arc", EVERY_CARD), ("fitted", EVERY_CARD)]
)
@pytest.mark.parametrize("format", ["text", "html"])
def test_a_kit_has_the_deck_if_its_rules_use_it(rules, cards, format):
    kit = printout(sheets_for(Contents.KIT, [STRONG, SHORT], make_rules(rules)), format).decode()
    assert list(map(int, re.findall(r"ARC card (\d+)", kit))) == cards


@pytest.mark.parametrize(
    "chosen",
    [
        {"away": "IRN", "home": "BAY"},
        {"away": "IRN", "home": "BAY", "team": ["BAY", "GRA"]},
        {"away": "IRN", "team": ["BAY", "IRN"]},
        {"home": "BAY", "team": ["IRN"]},
    ],
)
@pytest.mark.parametrize("what", ["game", "kit"])
def test_the_visitor_is_the_team_chosen_as_such(visitor, what, chosen):
    sheets = visitor.get("/print").press("Download", {"what": what, "format": "html"} | chosen)
    text = BeautifulSoup(sheets.response.data, "lxml").select_one(".game").get_text(" ", True)
    assert re.search("Visitor Iron Falls Miners .*Home Bayport Admirals", text)


def test_of_two_ticked_teams_the_visitor_is_asked_for(visitor):
    page = visitor.get("/print").press("Download", {"what": "kit", "team": ["BAY", "IRN"]})
    assert page.problem.startswith("Which of the two is the visitor?")
    assert page.press("Download", {"away": "IRN"}).response.data.startswith(b"%PDF")
