"""The pages render, with house rules on, and show nothing that belongs in a terminal."""

import pytest

from ratings.actions.rosters import numbers_of
from ratings.roster.read import read_roster
from tests.rulesets.games import house_rules
from tests.web.visitor import BAY, crawl, new_game, new_league, terminal_words


@pytest.fixture
def asked(ruleset):
    return {"rules": ruleset.name, "house": list(map(str, house_rules(ruleset)[-1]))}


def assert_sound(*pages):
    for page in pages:
        assert (page.status, page.problem, terminal_words(page)) == (200, "", []), page.path


def test_a_teams_sheet_and_its_numbers(ruleset, visitor, rosters):
    team = read_roster(rosters / "BAY.yaml")
    sheet, form = (visitor.get(f"{BAY}{part}?rules={ruleset.name}") for part in ("", "/ratings"))
    assert_sound(sheet, form)
    text = sheet.text()
    assert all(man.name in text for man in team.men)
    if numbers := [number.value for number in numbers_of(team, ruleset)]:
        fields = form.html.select("[type=number]")
        assert sorted(int(field["value"]) for field in fields) == sorted(numbers)


def test_a_game_from_its_first_throw_to_its_box_score(ruleset, visitor, asked):
    first = new_game(visitor, coach="both", **asked)
    later = first.press("Throw").press("To ")
    last = later.press("Finish for me")
    assert_sound(first, later, last, last.follow("opening face-off"))
    assert ruleset.title.lower() in first.text().lower()
    assert last.text("[data-clock]") == "Final"


def test_the_odds_and_a_replay(visitor, asked, monkeypatch):
    monkeypatch.setattr("ratings.web.pages.play.ODDS_GAMES", 500)
    odds = visitor.get("/play").press("Work out the odds", asked)
    report = visitor.get("/replay").press(
        "Run the replay", asked | {"playoffs": "on", "best_of": "1"}
    )
    assert_sound(odds, report)
    assert len(odds.texts(".odds-words b")) == 3
    assert len(report.texts("#standings tbody tr")) == 4


def test_every_page_that_a_link_leads_to(visitor, asked):
    new_game(visitor, **asked).press("To ")
    new_league(visitor, **asked).press("Tonight").press("Play by hand")
    shapes = set()
    assert_sound(*crawl(visitor, shapes))
    assert {"/games", "/leagues/winter/office", "/leagues/winter/games/*"} <= shapes
