"""A traded man is never counted twice, and two men of one name stay two."""

import pytest

from tests.scrapers.helpers import GOALIES, SKATERS, TEAMS, league_in, refusal, said, stints_of


def with_rows(folder, *rows):
    skaters = SKATERS + "".join(f"Ed Eng,{row}\n" for row in rows)
    return league_in(folder, skaters=skaters)


@pytest.mark.parametrize(
    ("rows", "expected", "men"),
    [
        (["TOT,C,50,9,0,0", "BIR,C,20,4,0,0", "ALD,C,30,5,0,0"], [("BIR", 4), ("ALD", 5)], 1),
        (["BIR,C,20,4,0,0", "ALD,D,30,5,0,0", "2TM,C,50,9,0,0"], [("BIR", 4), ("ALD", 5)], 1),
        (["BIR,C,20,4,0,0", "ALD,C,30,5,0,0"], [("BIR", 4), ("ALD", 5)], 1),
        (['"BIR,ALD",C,50,9,0,0'], [("ALD", 9)], 1),
        (["ALD/BIR,C,50,9,0,0"], [("BIR", 9)], 1),
        (["ALD/BIR,C,50,9,0,0", "BIR,C,20,4,0,0"], [("ALD", 5), ("BIR", 4)], 1),
        (["BIR,C,70,4,0,0", "ALD,C,70,5,0,0"], [("ALD", 5), ("BIR", 4)], 2),
        (["BIR,C,20,4,0,0", "ALD,D,30,5,0,0"], [("ALD", 5), ("BIR", 4)], 2),
        (["ALD,C,30,5,0,0", "ALD,LW,20,4,0,0"], [("ALD", 5), ("ALD", 4)], 2),
    ],
)
def test_rows_of_one_name(tmp_path, rows, expected, men):
    found = stints_of(with_rows(tmp_path, *rows), "Ed Eng")
    assert [(man.team, man.g) for man in found] == expected
    assert len({man.id for man in found}) == men


def test_a_total_that_names_no_team_is_unplaced(tmp_path):
    stats = with_rows(tmp_path, "TOT,C,50,9,0,0")
    assert stints_of(stats, "Ed Eng") == []
    assert "names no team (1): Ed Eng" in stats.warnings[0]


def test_a_missing_team_row_is_reported(tmp_path):
    stats = with_rows(tmp_path, "TOT,C,50,9,0,0", "BIR,C,20,4,0,0")
    assert "whose totals have more games: Ed Eng" in said(stats)


@pytest.mark.parametrize("column", ["ID", "Age", "Born"])
def test_a_column_tells_two_men_apart(tmp_path, column):
    skaters = f"Player,Team,G,A,PIM,{column}\nEd Eng,ALD,30,0,0,1951\nEd Eng,BIR,20,0,0,1952"
    assert len({man.id for man in league_in(tmp_path, skaters=skaters).skaters}) == 2


def test_ids_that_start_again_in_each_file(tmp_path):
    stats = league_in(
        tmp_path,
        skaters="ID,Player,Team,G,A,PIM\n1,Ed Eng,ALD,30,0,0",
        more="ID,Player,Team,G,A,PIM\n1,Flo Fay,BIR,20,0,0",
        goalies="ID,Player,Team,MIN,GA\n1,Cy Cole,ALD,60,20",
    )
    assert len({man.id for man in (*stats.skaters, *stats.goalies)}) == 3
    assert not stats.goalies[0].fill_in


def test_two_sites_spell_one_man_differently(tmp_path):
    other = "playerId,skaterFullName,teamAbbrevs,gamesPlayed,goals,assists,penaltyMinutes\n"
    stats = league_in(tmp_path, other=other + "8990001,Alain Emond,ALD,80,30,40,12")
    assert [man.g for man in stats.skaters] == [30, 20]


def test_two_stints_are_added_but_playoffs_are_not(tmp_path):
    rows = "ID,Player,Team,GP,G,A,PIM\n7,Ed Eng,ALD,{},20,0,0\n7,Ed Eng,ALD,12,10,0,0"
    assert league_in(tmp_path, skaters=rows.format(40)).skaters[0].g == 30
    assert "row 3: Ed Eng is in row 2 too" in refusal(league_in, tmp_path, skaters=rows.format(80))


def test_a_team_whose_code_is_tot(tmp_path):
    teams = "Code,Team,GF,GA\nTOT,Totem Owls,5,20\nBIR,Birch Lake Foxes,4,30"
    skaters = (
        "Player,Team,GP,G,A,PIM\nEd Eng,TOT,50,9,0,0\nEd Eng,TOT,30,5,0,0\nEd Eng,BIR,20,4,0,0"
    )
    goalies = GOALIES.replace("Alder Bay Owls", "TOT")
    stats = league_in(tmp_path, teams=teams, skaters=skaters, goalies=goalies)
    assert [(man.team, man.g) for man in stints_of(stats, "Ed Eng")] == [("TOT", 5), ("BIR", 4)]


def test_goalies_among_the_skaters_and_a_skater_in_goal(tmp_path):
    stats = league_in(
        tmp_path, skaters=SKATERS + "Cy Cole,ALD,G,62,0,3,8", goalies=GOALIES + "Bo Birk,BIR,1,5,0"
    )
    assert [(man.a, man.pim, man.fill_in) for man in stints_of(stats, "Cy Cole")] == [(3, 8, False)]
    skater, goalie = stints_of(stats, "Bo Birk")
    assert (goalie.id, goalie.fill_in) == (skater.id, True)


def real_teams(folder, teams, goals=(30, 20), **options):
    names = {"Alder Bay Owls": "Boston Bruins", "Birch Lake Foxes": "Buffalo Sabres"}
    skaters = SKATERS.replace(",30,", f",{goals[0]},").replace(",20,", f",{goals[1]},")
    files = {"teams": teams, "skaters": skaters, "goalies": GOALIES}
    for old, new in names.items():
        files = {kind: text.replace(old, new) for kind, text in files.items()}
    return league_in(folder, year=2018, league="NHL", options=options, **files)


@pytest.mark.parametrize(
    ("goals", "options", "boston"),
    [
        ((30, 20), {}, (30, 20)),
        ((27, 19), {}, (27, 19)),
        ((9, 9), {"shootout_goals": "included"}, (27, 19)),
        ((9, 9), {"shootout_goals": "excluded"}, (30, 20)),
    ],
)
def test_shootout_goals_come_off_only_if_they_are_in(tmp_path, goals, options, boston):
    teams = "Team,GF,GA,SOW,SOL\nBoston Bruins,30,20,3,1\nBuffalo Sabres,20,30,1,3"
    team = real_teams(tmp_path, teams, goals, **options).teams[0]
    assert (team.gf, team.ga) == boston


def test_shootout_goals_in_doubt(tmp_path):
    teams = "Team,GF,GA,SOW,SOL\nBoston Bruins,30,20,3,1\nBuffalo Sabres,20,30,1,3"
    assert "--shootout-goals included" in refusal(real_teams, tmp_path, teams, (9, 9))
    (warning,) = real_teams(tmp_path, TEAMS, (27, 19)).warnings
    assert "add SOW and SOL" in warning
    assert real_teams(tmp_path, TEAMS).warnings == ()


def test_a_club_of_another_season(tmp_path):
    message = refusal(real_teams, tmp_path, TEAMS + "Seattle Kraken,80,1,1")
    assert "row 4" in message
    assert "first played in 2021-22" in message
