"""A league's stat book, its posts, and the further parts of the result form."""

from ratings.actions.league import League
from tests.web.visitor import new_league

LEAGUE = "/leagues/winter"


def read(out):
    return League(out / "leagues" / "winter.sqlite").read()


def test_the_goalie_on_the_printed_sheet_is_the_one_on_the_result_form(visitor, out):
    new_league(visitor)
    book = read(out)
    usual = book.matchup(book.game(1)).goalies[1]
    other = next(man.name for man in book.rosters[book.game(1).home].goalies if man != usual)

    def offered(form):
        goalies = form.html.select_one("[name=home_goalie]")
        return (goalies.select_one("[selected]") or goalies.option).text

    page, chosen = visitor.get(f"{LEAGUE}/games/1"), {"home_goalie": other}
    assert offered(page.press("Enter the result", chosen)) == other
    assert offered(visitor.get(f"{LEAGUE}/games/1/result")) == usual.name
    page.press("Download the game sheet", chosen)
    form = visitor.get(f"{LEAGUE}/games/1/result")
    assert offered(form) == other
    form.press("Record", {"away_goals": "1", "home_goals": "2"})
    assert read(out).report(read(out).game(1)).teams[1].goalie_of_record == other


def test_a_whole_result_survives_a_refusal_and_reaches_the_stat_book(visitor, out):
    new_league(visitor)
    form = visitor.get(f"{LEAGUE}/games/1/result")
    starter = form.html.select_one("[name=home_goalie] option").text
    second = next(man for man in form.texts("[name=home_relief] option")[1:] if man != starter)
    skaters = [box["value"] for box in form.html.select("[name=away_skater]")]
    rest = [""] * (len(skaters) - 1)
    entry = {"away_goals": "4", "home_goals": "0", "away_period_goals": ["3", "", "2"]}
    entry |= {"away_shots": "30", "home_saves": "12", "home_relief": second}
    entry |= {"home_relief_period": "2", "away_skater_shots": ["7", *rest]}
    refused = form.press("Record", entry | {"away_plus_minus": ["+3", *rest]})
    assert "add up to 5" in refused.problem and len(refused.texts("details[open]")) == 3
    refused.press("Record", {"away_goals": "5"})
    visitor.get(f"{LEAGUE}/games/1").follow("Correct it").press("Record")
    game = visitor.get(f"{LEAGUE}/games/1").text("table")
    assert (
        "3 0 2 5 30" in game and f"{starter} 20:00 3 12" in game and f"{second} 40:00 2 13" in game
    )
    book = visitor.get(LEAGUE).follow("Stat book")
    his = [row for row in book.texts("tbody tr") if row.startswith(skaters[0])][1].split()
    assert (his[-4], his[-2]) == ("7", "+3")
    assert "12 " in next(row for row in book.follow("Goalies").texts("tbody tr") if ".800" in row)


def test_what_can_be_copied_and_exported(visitor, out):
    tonight = new_league(visitor).press("Tonight’s games", {"mine": "on"})
    night = tonight.follow("Read or share")
    pages = [night, night.follow(", "), tonight.follow("Standings"), tonight.follow("Leaders")]
    for page in pages:
        forum, markdown = page.texts(".share textarea")
        assert forum.startswith("[b]") and "[/code]" in forum and "| :--- |" in markdown
    exported = visitor.get(f"{LEAGUE}/export?format=html")
    assert len(exported.texts("pre")) == len(read(out).played) > 0
    assert "Three stars" in exported.text("details details")


def test_a_refused_office_form_keeps_its_ticks(visitor):
    refused = (
        new_league(visitor).follow("League office").press("Save", {"mine": "IRN", "best_of": "x"})
    )
    assert refused.problem
    assert [box["value"] for box in refused.html.select("[name=mine][checked]")] == ["IRN"]
