"""Small things that other sites' files do, each tried on an invented league."""

import json

import pytest

from scrapers.choices import parse_choices
from tests.scrapers.helpers import (
    GOALIES,
    SKATERS,
    TEAMS,
    league_in,
    load,
    refusal,
    said,
    stints_of,
)
from tests.scrapers.test_sites import FOXES, OWLS, objects, statview


def test_a_traded_man_keeps_his_name_when_his_parts_are_named_for_teams(tmp_path):
    total, *parts = objects(
        "player_id name team_name games_played goals assists penalty_minutes",
        ("7", "Ed Eng", FOXES, "70", "50", "9", "6"),
        ("7", "ABO", OWLS, "40", "30", "4", "2"),
        ("7", "BLF", FOXES, "30", "20", "5", "4"),
    )
    stats = league_in(tmp_path, skaters=json.dumps([total | {"team_breakdown": parts}]))
    assert [(man.team, man.g) for man in stints_of(stats, "Ed Eng")] == [("ALD", 30), ("BIR", 20)]


def test_figures_filed_by_id_inside_a_row_are_not_columns(tmp_path):
    men = objects("name team g a pim", ("Al Émond", OWLS, 30, 1, 2), ("Bo Birk", FOXES, 20, 1, 2))
    men[0]["passesTo"] = dict.fromkeys(range(400), 1)
    assert len(league_in(tmp_path, skaters=json.dumps(men)).skaters) == 2


def test_finnish_positions_may_be_numbered(tmp_path):
    written = {"KH": ("C",), "OH": ("RW",), "13. H": ("F",), "7. P": ("D",), "-": ()}
    rows = [f"Al Émond{n},{OWLS},{spot},6,1,2" for n, spot in enumerate(written)]
    stats = league_in(tmp_path, skaters="\n".join(["Player,Team,Pos,G,A,PIM", *rows]))
    assert {man.positions for man in stats.skaters} == set(written.values())


@pytest.mark.parametrize("feed", [json.dumps, statview])
def test_a_goalies_shootout_losses_are_added_to_his_overtime_losses(feed, tmp_path):
    goalies = objects(
        "name team_name minutes_played goals_against wins losses ot_losses shootout_losses",
        ("Cy Cole", OWLS, "600:00", "20", "4", "3", "2", "1"),
    )
    (cole,) = league_in(tmp_path, goalies=feed(goalies)).goalies
    assert (cole.w, cole.l, cole.t) == (4, 3, 3)


def test_a_roster_with_weights_is_not_a_table_of_goalies(tmp_path):
    stats = league_in(
        tmp_path,
        skaters=f"player_id,name,team,g,a,pim\n1,Al Émond,{OWLS},30,1,2\n2,Bo Birk,{FOXES},20,1,2",
        roster="player_id,name,position,tp_jersey_number,h,w\n2,Bo Birk,RD,44,6-1,190",
    )
    (birk,) = stints_of(stats, "Bo Birk")
    assert (birk.positions, birk.number, stats.warnings) == (("D",), 44, ())


SHOOTOUTS = {
    "HockeyTech": statview(
        objects(
            "date_with_day home_team_city home_goal_count visiting_team_city visiting_goal_count "
            "game_status",
            ("Fri, Oct 10", "Alder Bay", "31", "Birch Lake", "20", "Final SO"),
        ),
        home_team_city={"teamLink": "1"},
    ),
    "Liiga": json.dumps(
        objects(
            "start homeTeam awayTeam finishedType ended serie",
            (
                "2025-10-10T15:30:00Z",
                {"teamName": OWLS, "goals": 31},
                {"teamName": FOXES, "goals": 20},
                "ENDED_DURING_WINNING_SHOT_COMPETITION",
                True,
                "RUNKOSARJA",
            ),
        )
    ),
}


@pytest.mark.parametrize("site", SHOOTOUTS)
def test_a_schedule_says_which_goals_were_for_shootouts(site, tmp_path):
    teams = f"Team,GP,GF,GA\nxyz - {OWLS},1,31,20\n{FOXES},1,20,31"
    stats = league_in(tmp_path, year=2025, teams=teams, games=SHOOTOUTS[site])
    assert [(team.name, team.gf, team.ga) for team in stats.teams] == [
        (OWLS, 30, 20),
        (FOXES, 20, 30),
    ]
    assert str(stats.schedule[0].day) == "2025-10-10"


def test_a_programs_whole_export_gives_divisions_and_no_warnings(tmp_path):
    stats = league_in(
        tmp_path,
        year=2025,
        options={"choices": parse_choices(filters=["League Id=0"])},
        teams="League Id;Team Id;Conf Id;Div Id;Goals For;Goals Against\n"
        "0;0;0;0;30;20\n0;1;1;0;20;30\n1;2;0;0;5;5",
        team_data="TeamId;LeagueId;Name;Nickname;Abbr\n"
        "0;0;Alder Bay;Owls;ALD\n1;0;Birch Lake;Foxes;BIR\n2;1;Cedar;Cubs;CED",
        team_stats="TeamId;GP;G;GA;PP Ch;SH Ch\n0;80;30;20;9;9\n1;80;20;30;9;9\n2;9;5;5;1;1",
        league_data="LeagueId;Name;Abbr\n0;Lakes League;LL\n1;Farm League;FL",
        conferences="League Id;Conference Id;Name\n0;0;Near Conference\n0;1;Far Conference",
        divisions="League Id;Conference Id;Division Id;Name\n"
        "0;0;0;Bay Division\n0;1;0;Lake\n1;0;0;Farm",
        careers="PlayerId;Year;TeamId;LeagueId;GP;G;A;PIM;GR\n1;2025;1;0;60;9;9;9;70",
        contracts="PlayerId;Team;NTC;NMC;Average Salary\n1;0;No;No;700000",
        lines="TeamId;ES L1 LW;ES L1 C\n0;1;2\n1;3;4",
        staff="StaffId;Motivation;Tactics\n0;12;9\n1;3;4",
    )
    assert [(team.conference, team.division) for team in stats.teams] == [
        ("Near", "Bay"),
        ("Far", "Lake"),
    ]
    assert stats.warnings == ()


def scorers(*names):
    return "\n".join(["Player,Team,G,A,PIM", *(f'"{name}",{OWLS},10,1,2' for name in names)])


def test_names_with_the_surname_first_are_kept_as_written(tmp_path):
    stats = league_in(tmp_path, skaters=scorers("Émond, Al", "Birk, Bo"))
    assert {man.name for man in stats.skaters} == {"Émond, Al", "Birk, Bo"}


def test_names_are_turned_round_to_match_another_table(tmp_path):
    stats = league_in(
        tmp_path,
        skaters=scorers("Émond, Al", "Van Eng,E.J.*", "Bo Birk, Jr."),
        more=scorers("Al Émond"),
        others=scorers("Van Eng, E.J."),
    )
    assert sorted(man.name for man in stats.skaters) == ["Al Émond", "Bo Birk, Jr.", "E.J. Van Eng"]


def test_a_few_goals_that_nobody_scored_may_be_shootouts(tmp_path):
    teams = f"Team,GP,W,L,OTL,GF,GA\n{OWLS},80,50,25,5,34,23\n{FOXES},80,30,44,6,23,34"
    assert "a goal for each shootout win" in said(league_in(tmp_path, year=2025, teams=teams))


@pytest.mark.parametrize("minutes", [480, 597])
def test_files_of_only_five_a_side_play_are_warned_of(minutes, tmp_path):
    stats = league_in(
        tmp_path,
        year=2024,
        league="NHL",
        teams="Team,GP,GF,GA\nLos Angeles Kings,10,30,20\nSt Louis Blues,10,20,30",
        skaters="Player,Team,G,A,PIM\nAl Émond,L.A,30,1,2\nBo Birk,STL,20,1,2",
        goalies=f"Player,Team,TOI,GA\nCy Cole,L.A,{minutes},20\nDi Dunn,STL,{minutes},30",
    )
    assert ("only 48 minutes a game" in said(stats)) == (minutes == 480)


def test_a_log_leaves_out_the_games_that_the_schedule_calls_playoffs(tmp_path):
    stats = league_in(
        tmp_path,
        games=f"game_id,home_team,away_team,game_type\n7,{OWLS},{FOXES},regular\n"
        f"8,{FOXES},{OWLS},playoffs",
        skaters=f"game_id,name,team,g,a,pim\n7,Al Émond,{OWLS},3,1,2\n8,Al Émond,{OWLS},2,0,0",
    )
    assert [(man.gp, man.g) for man in stats.skaters] == [(1, 3)]


@pytest.mark.parametrize("empty", ["Player,Team,G,A,PIM\n", "[]"])
def test_a_named_file_with_no_rows_is_passed_over_beside_others(empty, tmp_path):
    files = {"teams": TEAMS, "skaters": SKATERS, "goalies": GOALIES, "more": empty}
    for name, text in files.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    teams, skaters, goalies, more = (tmp_path / name for name in files)
    assert "no rows" in said(load(teams, skaters, goalies, more, league="MINE"))
    assert "no rows" in refusal(load, teams, goalies, more, league="MINE")


@pytest.mark.parametrize("line", ["https://example.org/stats?season=8", ")]}',", "Pretty-print\r"])
def test_json_may_follow_a_stray_line(line, tmp_path):
    men = objects("name team g a pim", ("Al Émond", OWLS, 30, 1, 2), ("Bo Birk", FOXES, 20, 1, 2))
    assert len(league_in(tmp_path, skaters=f"{line}\n{json.dumps(men)}").skaters) == 2


def test_one_team_is_not_suggested_for_a_file_with_two_sides(tmp_path):
    side = {"skaters": objects("name g a pim", ("Al Émond", 30, 1, 2))}
    assert "--alias" in refusal(league_in, tmp_path, skaters=json.dumps(side))
    message = refusal(league_in, tmp_path, skaters=json.dumps({"home": side, "away": side}))
    assert message.endswith("there is no Team column. Add one.")


def test_goals_at_each_strength_do_not_outrank_the_whole(tmp_path):
    header = "name,team_name,position_str,goals,assists,pim,EV_G,PP_G,SH_G,EV_A1,EV_A2"
    (man,) = league_in(tmp_path, skaters=f"{header}\nBo Birk,{OWLS},LD,30,9,2,20,8,1,4,3").skaters
    assert (man.positions, man.g, man.a, man.ppg) == (("D",), 30, 9, 8)


def test_skaters_are_read_beside_goalies_who_have_no_minutes(tmp_path):
    rows = [f"Al Émond,F,{OWLS},30,4,3,2,0,0", f"Bo Birk,D|F,{FOXES},20,1,0,2,0,0"]
    rows += [f"Cy Cole,G,{OWLS},0,0,0,0,300,20"]
    stats = league_in(tmp_path, skaters="\n".join(["Player,Pos,Team,G,A1,A2,PIM,SV,GA", *rows]))
    assert [(man.name, man.a) for man in stats.skaters] == [("Al Émond", 7), ("Bo Birk", 1)]


def test_liigas_short_handed_goals_against_are_those_let_in_while_short(tmp_path):
    teams = objects(
        "internalId teamName games goals goalsAgainst shortHandedInstances shortHandedGoalsAgainst",
        (1, OWLS, 80, 30, 20, 40, 7),
        (2, FOXES, 80, 20, 30, 50, 9),
    )
    owls = league_in(tmp_path, teams=json.dumps(teams)).teams[0]
    assert (owls.times_short, owls.pp_goals_against, owls.sh_goals_against) == (40, 7, None)


@pytest.mark.parametrize(("plain", "shootout"), [("Final", "Final SO"), ("Regulation", "SO")])
def test_a_shootout_is_seen_in_any_column_of_endings(plain, shootout, tmp_path):
    games = "Away Team,Away Goals,Home Team,Home Goals,Status\n"
    games += f"{OWLS},30,{FOXES},19,{plain}\n{OWLS},1,{FOXES},2,{shootout}"
    skaters = SKATERS.replace("80,30,", "80,31,")
    stats = league_in(tmp_path, year=2025, teams=None, games=games, skaters=skaters)
    assert [(team.gf, team.ga) for team in stats.teams] == [(31, 20), (20, 31)]


def staged(stage):
    rows = [f"MINE,Al Émond,{OWLS},30,1,2", f"MINE,Bo Birk,{FOXES},20,1,2"]
    return "\n".join(["season_stage,player,team,g,a,pim", *rows, f"{stage},Al Émond,{OWLS},3,0,0"])


def test_play_offs_are_skipped_whatever_the_regular_season_is_called(tmp_path):
    assert [man.g for man in league_in(tmp_path, skaters=staged("Playoffs")).skaters] == [30, 20]


def test_the_commonest_stage_is_the_one_suggested(tmp_path):
    assert '"season_stage=MINE"' in refusal(league_in, tmp_path, skaters=staged("Cup"))


def test_two_seasons_of_teams_games_are_not_added_together(tmp_path):
    rows = f"1975,1,{OWLS},20,5\n1975,1,{FOXES},5,20\n1976,2,{OWLS},10,15\n1976,2,{FOXES},15,10"
    log = "{},game_id,Team,GF,GA\n" + rows
    assert '"Season=1975"' in refusal(league_in, tmp_path, teams=log.format("Season"))
    assert league_in(tmp_path, teams=log.format("Year")).teams[0].gf == 30


def test_an_average_of_nothing_over_many_games_is_unknown(tmp_path):
    goalies = f"Player,Team,GP,GAA\nCy Cole,{OWLS},19,0.0\nDi Dunn,{FOXES},1,0.0"
    stats = league_in(tmp_path, goalies=goalies)
    assert [man.gaa for man in stats.goalies] == [None, 0]
    assert "blank for Cy Cole" in said(stats)


@pytest.mark.parametrize(("last", "first"), [(600, 2), (240, 120), (614, 120)])
def test_penalties_may_be_counted_in_seconds(last, first, tmp_path):
    rows = [f"Al Émond{n},{OWLS},3,1,{pim}" for n, pim in enumerate([120] * 9 + [last])]
    stats = league_in(tmp_path, skaters="\n".join(["Player,Team,G,A,PIM", *rows]))
    assert stints_of(stats, "Al Émond0")[0].pim == first


def test_sog_beside_soa_is_not_shots(tmp_path):
    skaters = f"Name,Team,G,A,PIM,S,SOA,SOG\nAl Émond,{OWLS},30,1,2,200,5,2"
    assert league_in(tmp_path, skaters=skaters).skaters[0].shots == 200
