from tests.web.visitor import SAMPLE, new_league, terminal_words


def test_the_playoffs_are_played_from_the_real_standings_and_can_be_downloaded(visitor):
    form = visitor.get("/replay").follow("Play only the playoffs")
    page = form.press("Play the playoffs", {"best_of": "1,3", "seed": "1"})
    assert "Semi-finals: best of 1. Final: best of 3." in page.text()
    assert "Champions: " in page.text()
    assert visitor.get(f"{page.path}?format=json").response.json["seed"] == 1


def test_a_knockout_is_seeded_by_the_teams_records(visitor):
    season = visitor.get("/playoffs").press(
        "Play the playoffs", {"playoff_teams": "8", "best_of": "1"}
    )
    # The first two seeds are the division winners, so only the rest are in the order of points.
    by_record = visitor.get(f"{season.path}?format=json").response.json["seeds"][2:5]
    teams = [f"{SAMPLE}:{code}" for code in reversed(by_record)]
    page = visitor.get("/playoffs").press("Play the playoffs", {"who": "picked", "team": teams})
    assert visitor.get(f"{page.path}?format=json").response.json["seeds"] == by_record


def test_a_format_that_cannot_be_played_is_refused_in_the_pages_words(visitor):
    page = visitor.get("/playoffs").press("Play the playoffs", {"playoff_format": "real"})
    assert "“Playoff format: Simple: best against worst”" in page.problem
    assert terminal_words(page) == []


def test_the_office_changes_the_format_and_otherwise_leaves_it(visitor):
    office = f"{new_league(visitor, best_of='3,5').path.rstrip('/')}/office"
    assert visitor.get(office).press("Save").html.select_one("[name=best_of]")["value"] == "3,5"
    page = visitor.get(office).press("Save", {"playoff_format": "none", "best_of": ""})
    assert page.text("[name=playoff_format] [selected]") == "No playoffs"
