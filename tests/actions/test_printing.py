"""A letter that the PDF's font lacks gets the same one warning, wherever the PDF is asked for."""

from pathlib import Path

import pytest

from ratings.actions.new_league import Plan, start_league
from ratings.roster.read import read_roster
from ratings.store.library import Library
from tests.web.visitor import terminal_words

NAME = "福藤 豊"
WARNING = f"Warning: the PDF's font lacks letters of {NAME}."


@pytest.fixture(autouse=True)
def league(out, rosters):
    """BAY's starting goalie has that name, in its roster and in a league with IRN."""
    path = rosters / "BAY.yaml"
    path.write_text(path.read_text("utf-8").replace(read_roster(path).starter.name, NAME), "utf-8")
    start_league(Library(out), Plan(name="Winter", teams=["BAY", "IRN"], games=2))


@pytest.mark.parametrize(
    "words", ["sheets BAY IRN --print kit", "league sheet", "league rosters", "play BAY IRN"]
)
def test_a_command_warns_once_and_still_prints(ratings, words):
    to = "--sheet" if words.startswith("play") else "--to"
    result = ratings(*words.split(), to, "sheet.pdf")
    assert (result.code, result.err.count("Warning")) == (0, 1)
    assert f"{WARNING} Use --format html." in result.err
    assert Path("sheet.pdf").read_bytes().startswith(b"%PDF")
    assert "Warning" not in ratings(*words.split(), to, "sheet.html").err


@pytest.mark.parametrize(
    "ask",
    [
        lambda visitor: visitor.get("/print").press(
            "Download", {"what": "kit", "away": "BAY", "home": "IRN"}
        ),
        lambda visitor: visitor.get("/leagues/winter/games/1").press("Download the game sheet"),
        lambda visitor: visitor.get("/leagues/winter/rosters.pdf"),
    ],
    ids=["the Print page", "a league's game", "a league's rosters"],
)
def test_a_page_warns_once_and_offers_both_ways_on(visitor, ask):
    page = ask(visitor)
    (message,) = page.texts(".message")
    assert message.startswith(WARNING) and terminal_words(page) == []
    assert page.press("Download the PDF anyway").response.data.startswith(b"%PDF")
    assert NAME in page.press("Download a web page").text("body")
