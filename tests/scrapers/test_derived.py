"""Figures in several columns or two to a column, and files that say less than is usual."""

from dataclasses import replace
from datetime import date

import pytest

from scrapers.choices import parse_choices
from tests.scrapers.helpers import GOALIES, SKATERS, TEAMS, figures, league_in, refusal, said

PARTS = (
    "Player,Team,Pos,GP,Even,Extra,A,PIM\n"
    "Al Émond,Alder Bay Owls,C,80,21,9,40,12\n"
    "Bo Birk,Birch Lake Foxes,D,70,20,,5,170\n"
)


def goals(folder, choices, skaters=PARTS):
    stats = league_in(folder, skaters=skaters, options={"choices": choices})
    return sorted(man.g for man in stats.skaters)


def test_columns_given_one_heading_are_added_up(tmp_path):
    both = parse_choices(["Even=G", "Extra=G"])
    assert goals(tmp_path, both) == [20, 30]
    assert "row 2: Extra is 'x'" in refusal(goals, tmp_path, both, PARTS.replace(",9,", ",x,"))


def test_a_new_column_replaces_a_remembered_one(tmp_path):
    old, new = parse_choices(["Extra=G", "Even=G"])
    assert goals(tmp_path, (replace(old, remembered=True), new)) == [20, 21]


@pytest.mark.parametrize(
    ("heading", "mark", "columns"),
    [("GF:GA", ":", []), ("Goals", " - ", []), ("Mål", "–", ["Mål=GF"])],
)
def test_goals_for_and_against_in_one_column(tmp_path, heading, mark, columns):
    teams = f"Team,GP,{heading}\nAlder Bay Owls,80,30{mark}20\nBirch Lake Foxes,80,20{mark}30"
    stats = league_in(tmp_path, teams=teams, options={"choices": parse_choices(columns)})
    assert [(team.gp, team.gf, team.ga) for team in stats.teams] == [(80, 30, 20), (80, 20, 30)]


def test_dates_without_a_year_are_in_the_season(tmp_path):
    games = 'Date,Visitor,Home\n"Fri, Nov 21",Owls,Foxes\n3 Jan,Foxes,Owls'
    stats = league_in(tmp_path, teams=TEAMS.replace(",80,", ",2,"), games=games)
    assert [game.day for game in stats.schedule] == [date(1975, 11, 21), date(1976, 1, 3)]


def test_a_game_log_may_name_both_teams(tmp_path):
    log = "game_id,name,team_code,home_team,away_team,goals,assists,pim\n"
    log += "1,Al Émond,Owls,Owls,Foxes,2,1,0\n2,Al Émond,Owls,Foxes,Owls,1,0,2"
    assert [(man.gp, man.g) for man in league_in(tmp_path, skaters=log).skaters] == [(2, 3)]


def test_a_man_with_only_dashes_never_played(tmp_path):
    stats = league_in(tmp_path, skaters=SKATERS + "No One,Alder Bay Owls,F,-,-,-,-")
    assert sorted(man.name for man in stats.skaters) == ["Al Émond", "Bo Birk"]


def test_several_leagues_are_not_mixed_silently(tmp_path):
    teams = "Team,League Id,GF,GA\nAlder Bay Owls,0,30,20\nBirch Lake Foxes,1,20,30"
    assert '--where "League Id=0"' in said(league_in(tmp_path, teams=teams))


def test_unmarked_utf_16_is_read_whether_it_is_named_or_not(tmp_path):
    plain = figures(league_in(tmp_path))
    texts = {"teams": TEAMS, "skaters": SKATERS, "goalies": GOALIES}
    files = {name: text.encode("utf-16-le") for name, text in texts.items()}
    assert figures(league_in(tmp_path, **files)) == plain
    assert figures(league_in(tmp_path, options={"encoding": "utf-16-le"}, **files)) == plain


def test_scores_stand_in_for_standings(tmp_path):
    games = "Visitor,Visitor goals,Home,Home goals,Stage\n" + "".join(
        f"Alder Bay Owls,{owls},Birch Lake Foxes,{foxes},{stage}\n"
        for owls, foxes, stage in [*[(15, 10, "Regular")] * 2, ("", "", "Regular"), (9, 1, "Cup")]
    )
    stats = league_in(tmp_path, teams=None, games=games)
    assert [(team.gp, team.gf, team.ga) for team in stats.teams] == [(2, 30, 20), (2, 20, 30)]
    assert "games.csv, as standings" in said(stats)


def test_minutes_are_not_seconds_for_want_of_games(tmp_path):
    goalies = GOALIES.replace(",62,", ",,").replace(",80,", ",,")
    minutes = sorted(man.minutes for man in league_in(tmp_path, goalies=goalies).goalies)
    assert minutes == [3692, 4800]


def test_blank_names_are_called_that(tmp_path):
    skaters = "Player,Team,Pos,G,A,PIM\n" + "".join(f",Owls,C,{n},1,2\n" for n in range(5))
    assert "row 2: the player has no name" in refusal(league_in, tmp_path, skaters=skaters)
