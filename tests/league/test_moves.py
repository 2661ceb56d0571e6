"""Trades and line-ups within a league, on invented teams."""

import re
from collections import Counter, defaultdict

import pytest

from ratings.actions.league_moves import set_lines, trade
from ratings.actions.new_league import Plan, start_league
from ratings.league.figures import player_named, players
from ratings.league.lines import holders
from ratings.roster.lineup import Place
from ratings.roster.model import Goalie, Record, Skater, WholeSeason
from ratings.roster.write import roster_yaml
from ratings.season.playoff_format import PlayoffFormat
from ratings.store.library import Library
from tests.league.leagues import enter
from tests.teams import plain_team

CODES, GAMES = ("AA", "BB", "CC", "DD"), 12
CENTRE = Place("lines", 0, "c")
PROMISE = re.compile(
    r"(.+) will (dress for|start) (\d+) of (\w+)'s \d+ remaining games?, and (is not|is) "
)


def team(code, season="1974-75"):
    """Each first centre is a star who played every game, and each third centre played half.

    Rover really played 6 games for AA and then 6 for BB. Each first goalie started 9 of the 12.
    """
    plain = plain_team(code, season=season, record=Record(gp=GAMES))
    figures = {
        "C1": {"g": 20, "rating": 4},
        "C3": {"gp": 6},
        "Spare": {"gp": 6, "g": 0, "pos": "C"},
    }
    men = []
    for man in plain.skaters:
        place = man.name.split()[1]
        usual = {"id": man.name, "gp": GAMES, "g": 2, "a": 0, "pos": place[:-1]}
        men.append(man.model_copy(update=usual | figures.get(place, {})))
    men += [Skater(name=f"{code} Extra{pos}", pos=pos, gp=2, g=0) for pos in ("D", "LW", "RW")]
    if code in ("AA", "BB"):
        whole = WholeSeason(teams="AA BB", gp=GAMES, g=10)
        men.append(Skater(name="Rover", id="rover", pos="LW", gp=6, g=5, traded=whole))
    goalies = [Goalie(name=f"{code} G{n}", gp=gp, min=60 * gp) for n, gp in ((1, 9), (2, 3))]
    picked = tuple(holders(plain))
    return plain.model_copy(update={"skaters": (*men,), "goalies": (*goalies,), "picked": picked})


def league_in(folder, rosters=None, **plan):
    files = [folder / f"{n}.yaml" for n in range(len(rosters or CODES))]
    for path, roster in zip(files, rosters or map(team, CODES), strict=True):
        path.write_text(roster_yaml(roster), "utf-8")
    usual = {
        "name": "Moves",
        "teams": [*map(str, files)],
        "seed": 1,
        "playoffs": PlayoffFormat(4, 1),
    }
    if rosters is None:  # every team plays every day, so that a man is always wanted twice
        schedule = folder / "schedule.csv"
        schedule.write_text(
            "Visitor,Home\n" + "AA,CC\nBB,DD\nAA,DD\nCC,BB\nDD,CC\nBB,AA\n" * 4, "utf-8"
        )
        usual["schedule"] = str(schedule)
    return start_league(Library(folder), Plan(**usual | plan))


@pytest.fixture
def league(tmp_path):
    return league_in(tmp_path)


def play(league, games):
    """Record the next games from the table, which takes the line-ups as they are, and is quick."""
    for _ in range(games):
        if waiting := [game for game in league.read().to_come if not game.in_progress]:
            enter(league, waiting[0].number, "2-1")


def to_come(league, team):
    book = league.read()
    return [book.dressing.dressed(team, game) for game in book.to_come if team in game.teams]


def dressed(league, team, name):
    return [name in holders(night.roster) for night in to_come(league, team)]


def starts(league, team):
    return Counter(night.goalie.name for night in to_come(league, team))


def who_played(book, game):
    for team, its in zip(game.teams, book.report(game).teams, strict=True):
        yield from ((name, team) for name in (*its.skaters, its.goalies[0].name))


def assert_nobody_has_two_teams(book):
    teams = defaultdict(set)
    for game in book.played:
        for name, team in who_played(book, game):
            teams[name, "playoffs" if game.playoff else game.day].add(team)
    assert [key for key, his in teams.items() if len(his) > 1] == []


def edit(folder, n, old, new):
    path = folder / f"{n}.yaml"
    assert old in path.read_text("utf-8")
    path.write_text(path.read_text("utf-8").replace(old, new, 1), "utf-8")


def test_a_star_got_for_a_spare_plays_the_rest_of_the_season_and_the_playoffs(league, tmp_path):
    play(league, 12)
    files = {path: path.read_bytes() for path in tmp_path.glob("*.yaml")}
    notes = trade(league, "CC", "DD", ["Spare"], ["C1"])
    assert notes[0] == "CC gets DD C1 from DD; DD gets CC Spare from CC."
    assert (
        "DD C1 will dress for 6 of CC's 6 remaining games, and is in the line-up for the playoffs."
        in notes
    )
    league.play_until("playoffs")
    book = league.read()
    star = player_named(players(book), "DD C1")
    assert (star.teams, star.gp, star.real_total("gp")) == (["DD", "CC"], 12, 12)
    assert player_named(players(book, playoffs=True), "DD C1").teams == ["CC"]
    assert player_named(players(book, playoffs=True), "DD C1").gp
    assert files == {path: path.read_bytes() for path in files}


def test_a_newcomer_has_only_the_games_that_he_has_left(league):
    set_lines(league, "DD", {CENTRE: "Spare"})
    play(league, 8)  # four of his six
    trade(league, "CC", "DD", [], ["Spare"])
    assert sum(dressed(league, "CC", "DD Spare")) == 2


def test_a_man_who_was_really_traded_has_one_team_and_all_his_games(league):
    play(league, 4)
    notes = trade(league, "AA", "CC", ["Rover"], [])
    assert "BB: Rover, who really had several teams, leaves this one for good." in notes
    play(league, 99)
    rover = player_named(players(league.read()), "Rover")
    assert (rover.teams, rover.gp, rover.real_total("g")) == (["AA", "CC"], 12, 10)
