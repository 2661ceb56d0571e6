"""Keeping a league."""

import io

import pytest

from ratings.actions.league import League
from ratings.league.file import LeagueFile
from ratings.roster.read import read_roster
from tests.web.visitor import BAY, SAMPLE, new_league

LEAGUE = "/leagues/winter"


@pytest.fixture
def book(out):
    return League(out / "leagues" / "winter.sqlite").read


def test_a_result_from_the_table_reaches_the_standings_and_leaders(visitor, book):
    new_league(visitor)
    game = book().game(1)
    line = book().rosters[game.home].lines[0]
    scorer, winger = (f"{game.home} {name}" for name in (line.c, line.rw))
    form = visitor.get(f"{LEAGUE}/games/1/result")
    entry = {"away_goals": "1", "home_goals": "0", "scorer": scorer, "first_assist": winger}
    entry |= {"goal_period": "2", "goal_time": "12.40", "offender": winger, "minutes": "5"}
    again = form.press("Record", entry)
    assert f"{game.home} has 0 in the score" in again.problem
    tonight = again.press("Record", {"home_goals": "3"})
    assert tonight.text(".good") == f"Recorded: Game 1 (Day 1): {game.away} 1 at {game.home} 3."
    assert f"{game.home} 1 1 0 0 2 3 1" in tonight.follow("Standings").text()
    assert tonight.follow("Leaders").texts("tbody tr")[0].startswith(f"{line.c} {game.home} 1 1 0")
    assert f"2 12:40 {game.home} {line.c} ({line.rw})" in visitor.get(f"{LEAGUE}/games/1").text()
    assert "already recorded" in again.press("Record", {"home_goals": "4"}).problem


def test_a_correction_keeps_all_that_was_left_alone(visitor, book):
    new_league(visitor, rules="arc").press("Tonight’s games", {"mine": "on"})
    for game in book().played:
        before = book().report(game)
        visitor.get(f"{LEAGUE}/games/{game.number}").follow("Correct it").press("Record")
        after = book().report(game)
        assert (after.how, after.goals, after.penalties) == (
            "table",
            before.goals,
            before.penalties,
        )


def test_my_game_by_hand(visitor, book):
    new_league(visitor).press("The others, up to my next game")
    address = f"{LEAGUE}/games/{book().next_game.number}"
    assert visitor.get(f"{address}/by-hand").path == address
    assert visitor.get(address).press("Download the game sheet").response.data.startswith(b"%PDF")
    visitor.get(address).press("Play by hand").press("Throw")
    over = visitor.get(LEAGUE).press("Go on with it").press("Finish for me")
    number = book().next_game.number
    over.press("Record it in the league")
    assert list(map(str, book().game(number).final_score)) == over.texts("[data-goals]")


def test_through_to_a_champion_and_back(visitor, book):
    page = new_league(visitor, mine="", playoff_teams="2", best_of="1").press(
        "Through the playoffs"
    )
    assert page.text(".champion h2") == book().names[book().champion]
    assert "Playoffs: points" in page.follow("Leaders").text()
    page = page.press("Undo what was last recorded")
    assert page.text(".kicker") == "0 of 16 games played"
    assert page.press("Bring back").texts(".champion")


def test_picked_teams_with_a_schedule_of_ones_own(visitor, book):
    schedule = (
        io.BytesIO(b"date,away,home\n1975-10-08,IRN,BAY\n1975-10-11,BAY,IRN\n"),
        "games.csv",
    )
    teams = [f"{SAMPLE}:BAY", f"{SAMPLE}:IRN"]
    assert "at least two" in new_league(visitor, who="picked", team=teams[0]).problem
    page = new_league(visitor, who="picked", team=teams, games="", schedule=schedule)
    assert "1975-10-08" in page.text("h2")
    assert (len(book().season), book().settings.my_teams) == (2, ("BAY",))
    assert "called Winter already" in new_league(visitor).problem


def test_the_office_brings_in_a_line_change(visitor, book, rosters):
    office = new_league(visitor).follow("League office").press("Save", {"mine": "IRN"})
    assert book().settings.my_teams == ("IRN",)
    spare = read_roster(rosters / "BAY.yaml").alternates[0].name
    visitor.get(f"{BAY}/lines").press("Save", {"C on line 1": spare})
    changes = office.press("See what has changed")
    assert spare in changes.text("li") and book().rosters["BAY"].lines[0].c != spare
    changes.press("Bring these in")
    assert book().rosters["BAY"].lines[0].c == spare


def test_the_computer_says_why_it_played_nothing(visitor):
    page = new_league(visitor).press("To the end of the season").press("To the end of the season")
    assert "own team's unless you tick the box" in page.text(".message")


def test_a_throw_reads_the_book_only_once(visitor, monkeypatch):
    page, read, book = new_league(visitor).press("Play by hand"), [], LeagueFile.book
    monkeypatch.setattr(LeagueFile, "book", lambda file: read.append(file) or book(file))
    step = {"do": "throw", "steps": page.html.select_one("[name=steps]")["value"]}
    assert visitor.client.post(page.path, data=step, headers={"X-Part": "1"}).status_code == 200
    assert len(read) == 1
