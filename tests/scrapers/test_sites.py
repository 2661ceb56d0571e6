"""One invented league, in the layouts of other sites and programs, gives the same figures."""

import json

import pytest

from scrapers.choices import parse_choices
from tests.scrapers.helpers import load, packed, said

OWLS, FOXES = "Alder Bay Owls", "Birch Lake Foxes"
TEAMS = {(OWLS, 4, 9, 5), (FOXES, 4, 5, 9)}
SKATERS = {
    ("Al Émond", OWLS, "C", 4, 7, 1, 2),
    ("Bo Birk", FOXES, "D", 4, 4, 2, 6),
    ("Ed Eng", OWLS, "LW", 2, 2, 0, 0),
    ("Ed Eng", FOXES, "LW", 2, 1, 1, 4),
}
GOALIES = {("Cy Cole", OWLS, 4, 240, 5), ("Di Dunn", FOXES, 4, 240, 9)}
PLAIN = {
    "teams.csv": f"Team,GP,GF,GA\n{OWLS},4,9,5\n{FOXES},4,5,9",
    "goalies.csv": f"Player,Team,GP,MIN,GA\nCy Cole,{OWLS},4,240,5\nDi Dunn,{FOXES},4,240,9",
}


def objects(header, *rows):
    return [dict(zip(header.split(), row, strict=True)) for row in rows]


def statview(rows, **props):
    data = [{"prop": props, "row": row} for row in rows]
    sections = [{"title": "", "headers": {"name": {"properties": {"key": "name"}}}, "data": data}]
    return f"angular.callbacks._4({json.dumps([{'sections': sections}])})"


def liiga():
    header = "playerId teamId teamName role firstName lastName goalkeeper games playedGames "
    header += "timeOnIce goals assists penaltyMinutes goalsAgainst"
    al, bo, ed, *his, cy, di = objects(
        header,
        (1, 71, OWLS, "KH", "Al", "Émond", False, 4, 4, 4800, 7, 1, 2, 0),
        (2, 72, FOXES, "VP", "Bo", "Birk", False, 4, 4, 4800, 4, 2, 6, 0),
        (3, 72, FOXES, "VL", "Ed", "Eng", False, 4, 4, 4800, 3, 1, 4, 0),
        (3, 71, OWLS, "VL", "Ed", "Eng", False, 2, 2, 2400, 2, 0, 0, 0),
        (3, 72, FOXES, "VL", "Ed", "Eng", False, 2, 2, 2400, 1, 1, 4, 0),
        (4, 71, OWLS, "MV", "Cy", "Cole", True, 5, 4, 14400, 0, 0, 0, 5),
        (5, 72, FOXES, "MV", "Di", "Dunn", True, 4, 4, 14400, 0, 0, 0, 9),
    )
    header = "teamId internalId teamName games wins overtimeWins losses overtimeLosses ties goals "
    header += "goalsAgainst"
    season = objects(
        header,
        ("71:owls", 71, OWLS, 4, 2, 1, 1, 0, 1, 9, 5),
        ("72:foxes", 72, FOXES, 4, 1, 0, 2, 1, 1, 5, 9),
    )
    playoffs = objects(header, ("71:owls", 71, OWLS, 7, 4, 0, 3, 0, 0, 20, 19))
    return {
        "players.json": json.dumps([al, bo, ed | {"previousTeamsForTournament": his}, cy, di]),
        "standings.json": json.dumps({"season": season, "playoffs": playoffs}),
    }


def box_score(game, al, bo, ed):
    """Ed Eng is traded after two games, and Flo Fay never leaves the bench."""
    traded, day = game > 1, f"2025-10-1{game}"
    owls, foxes = (al, bo + ed) if traded else (al + ed, bo)
    return f"""Date,Team,Opponent,GF,GA
{day},{OWLS},{FOXES},{owls},{foxes}
{day},{FOXES},{OWLS},{foxes},{owls}

Date,Player,Team,Pos,G,A,PIM,TOI,GA
{day},Al Émond,{OWLS},C,{al},{int(game == 0)},{2 * (game == 3)},20:00,
{day},Bo Birk,{FOXES},D,{bo},{game % 2},{2 * (game > 0)},20:00,
{day},Ed Eng,{FOXES if traded else OWLS},LW,{ed},{int(game == 3)},{2 * traded},9:30,
{day},Cy Cole,{OWLS},G,0,0,0,60:00,{foxes}
{day},Flo Fay,{OWLS},G,0,0,0,0:00,0
{day},Di Dunn,{FOXES},G,0,0,0,60:00,{owls}"""


LAYOUTS = {
    "Liiga": liiga(),
    "HockeyTech": {
        "teams.json": statview(
            objects(
                "team_code name games_played regulation_wins non_reg_wins losses non_reg_losses "
                "goals_for goals_against",
                ("x - ABO", f"x - {OWLS}", "4", "2", "1", "1", "0", "9", "5"),
                ("BLF", FOXES, "4", "1", "0", "2", "1", "5", "9"),
            )
        ),
        "skaters.json": statview(
            objects(
                "player_id name position team_code games_played goals assists penalty_minutes",
                ("1", "Al Émond", "C", "ABO", "4", "7", "1", "2"),
                ("2", "Bo Birk", "LD", "BLF", "4", "4", "2", "6"),
                ("3", "Ed Eng", "LW", "ABO", "2", "2", "0", "0"),
                ("3", "Ed Eng", "LW", "BLF", "2", "1", "1", "4"),
            ),
            name={"playerLink": "1", "seoName": "x"},
        ),
        "goalies.json": json.dumps(
            {
                "SiteKit": {
                    "Parameters": {"feed": "modulekit"},
                    "Statviewtype": objects(
                        "player_id name team_name games_played minutes_played goals_against",
                        ("4", "Cy Cole", OWLS, "4", "240:00", "5"),
                        ("5", "Di Dunn", FOXES, "4", "240:00", "9"),
                    ),
                }
            }
        ),
    },
    "Elite Prospects": PLAIN
    | {
        "teams.csv": "#,Team,GP,W,T,L,OTW,OTL,GF,GA,+/-,TP,Postseason\n"
        f"1.,{OWLS},4,2,-,1,1,0,9,5,4,8,Champion\n2.,{FOXES},4,1,-,2,0,1,5,9,-4,4,Final loss",
        "skaters.csv": "#,Player,Team,GP,G,A,TP,PPG,PIM,+/-\n"
        f"1.,Al Émond (C),{OWLS},4,7,1,8,2.00,2,3\n2.,Bo Birk (D),{FOXES},4,4,2,6,1.50,6,-2\n"
        f"3.,Ed Eng (LW),totals,4,3,1,4,1.00,4,0\n,,{OWLS},2,2,0,2,1.00,0,1\n"
        f",,{FOXES},2,1,1,2,1.00,4,-1",
    },
    "Franchise Hockey Manager": {
        "team_data.csv": "TeamId;LeagueId;Name;Nickname;Abbr\n"
        "0;0;Alder Bay;Owls;ALD\n1;0;Birch Lake;Foxes;BIR\n2;1;Cedar;Cubs;CED",
        "team_records.csv": "League Id;Team Id;Wins;Losses;Ties;OTL;Shootout Wins;Shootout Losses;"
        "Goals For;Goals Against\n0;0;3;1;0;0;0;0;9;5\n0;1;1;2;0;1;0;0;5;9\n1;2;1;0;0;0;0;0;3;1",
        "player_master.csv": "PlayerId;TeamId;First Name;Last Name;Nick Name\n0;0;Al;Émond;\n"
        "2;1;Bo;Birk;\n3;1;Ed;Eng;\n4;0;Cy;Cole;\n5;1;Di;Dunn;",
        "player_ratings.csv": "PlayerId;G;LD;RD;LW;C;RW\n0;1;1;1;9;20;9\n2;1;20;18;1;1;1\n"
        "3;1;1;1;20;9;9\n4;20;1;1;1;1;1\n5;20;1;1;1;1;1",
        "player_skater_stats_rs.csv": "PlayerId;TeamId;GP;G;A;PIM\n0;0;4;7;1;2\n2;1;4;4;2;6\n"
        "3;0;2;2;0;0\n3;1;2;1;1;4\n-1;2;1;3;0;0",
        "player_skater_stats_po.csv": "PlayerId;TeamId;GP;G;A;PIM\n0;0;7;9;9;9",
        "boxscore_goalie_summary.csv": "Game Id;PlayerId;TeamId;Game Rating;SA;GA;SV;TOI\n"
        "71;4;0;75;24;2;22;3600000",
        "player_goalie_stats_rs.csv": "PlayerId;TeamId;Games Played;Minutes Played;Goals Against\n"
        "4;0;4;240;5\n5;1;4;240;9",
    },
    "MoneyPuck": {
        "teams.csv": "team,season,name,team,position,situation,games_played,iceTime,xGoalsFor,"
        "goalsFor,goalsAgainst\n"
        + "".join(
            f"{team},{year},{team},{team},Team Level,{part},4,14400.0,7.5,{gf}.0,{ga}.0\n"
            for team, goals in ((OWLS, (9, 5)), (FOXES, (5, 9)))
            for year, part, (gf, ga) in (
                (2025, "all", goals),
                (2025, "5on4", (1, 0)),
                (2026, "all", (1, 1)),
            )
        ),
        "skaters.csv": "playerId,season,name,team,position,situation,games_played,icetime,"
        "I_F_points,I_F_goals,penalityMinutes\n"
        + "".join(
            f"{len(name) * 100 + ord(name[0])},2025,{name},{team},{pos},{part},{gp},900.0,"
            f"{(g + a) * whole}.0,{g * whole}.0,{pim * whole}.0\n"
            for name, team, pos, gp, g, a, pim in sorted(SKATERS)
            for part, whole in (("other", 0), ("all", 1))
        ),
        "goalies.csv": PLAIN["goalies.csv"],
    },
    "teams that hold their men": {
        "league.json": json.dumps(
            {
                "teams": [
                    {"name": team, "gp": gp, "gf": gf, "ga": ga}
                    | {
                        kind: objects(header, *((m[0], *m[2:]) for m in men if m[1] == team))
                        for kind, header, men in (
                            ("skaters", "name pos gp g a pim", sorted(SKATERS)),
                            ("goalies", "name gp min ga", GOALIES),
                        )
                    }
                    for team, gp, gf, ga in sorted(TEAMS)
                ]
            }
        )
    },
    "JSON by id, and as lists": {
        "teams.json": json.dumps(
            {
                "71": {"name": OWLS, "gp": 4, "gf": 9, "ga": 5},
                "72": {"name": FOXES, "gp": 4, "gf": 5, "ga": 9},
            }
        ),
        "skaters.json": json.dumps(
            {"columns": ["Player", "Team", "Pos", "GP", "G", "A", "PIM"], "data": sorted(SKATERS)}
        ),
        "goalies.json": json.dumps([["Player", "Team", "GP", "MIN", "GA"], *GOALIES]),
    },
    "JSON as lines, and as columns": PLAIN
    | {
        "skaters.jsonl": "\n".join(
            map(json.dumps, objects("name team pos gp g a pim", *sorted(SKATERS)))
        ),
        "goalies.csv": json.dumps(
            {
                name: dict(enumerate(cells))
                for name, *cells in zip(["name", "team", "gp", "min", "ga"], *GOALIES, strict=True)
            }
        ),
    },
    "goals at each strength": PLAIN
    | {
        "skaters.csv": "Name,Team,position,GP,EV_G,PP_G,SH_G,EV_A1,PP_A2,PIM\n"
        f"Al Émond,{OWLS},C,4,4,2,1,0,1,2\nBo Birk,{FOXES},LD,4,3,1,0,1,1,6\n"
        f"Ed Eng,{OWLS},LW,2,2,0,0,0,0,0\nEd Eng,{FOXES},LW,2,0,0,1,1,0,4"
    },
    "French standings, and Swedish positions": PLAIN
    | {
        "teams.csv": f"Équipe;PJ;V;D;DP;BP;BC\n{OWLS};4;3;1;0;9;5\n{FOXES};4;1;2;1;5;9",
        "skaters.csv": f"Name;Team;Pos;GP;G;A;PIM\nAl Émond;{OWLS};CE;4;7;1;2\n"
        f"Bo Birk;{FOXES};B;4;4;2;6\nEd Eng;{OWLS};VF;2;2;0;0\nEd Eng;{FOXES};VF;2;1;1;4\n"
        f"Cy Cole;{OWLS};MV;4;0;0;0",
    },
    "Czech standings, and Finnish scorers": PLAIN
    | {
        "teams.csv": f"Tým;Z;V;VP;PP;P;Skóre;B\n{OWLS};4;2;1;0;1;9:5;8\n{FOXES};4;1;0;1;2;5:9;4",
        "skaters.csv": f"Nimi;Joukkue;PP;O;M;S;P;R\nAl Émond;{OWLS};KH;4;7;1;8;2\n"
        f"Bo Birk;{FOXES};P;4;4;2;6;6\nEd Eng;{OWLS};VL;2;2;0;2;0\nEd Eng;{FOXES};VL;2;1;1;2;4",
    },
    "a file for each game": {
        f"game{number}.csv": box_score(number, *goals)
        for number, goals in enumerate([(2, 1, 1), (2, 1, 1), (0, 0, 1), (3, 2, 0)])
    },
}


def read(source, layout):
    choices = parse_choices(filters=["League Id=0"] if "Manager" in layout else [])
    return load(source, year=2025, league="MINE", choices=choices)


def check(stats):
    names = {team.code: team.name for team in stats.teams}
    assert {(team.name, team.gp, team.gf, team.ga) for team in stats.teams} == TEAMS
    assert sorted(
        (m.name, names[m.team], "/".join(m.positions), m.gp, m.g, m.a, m.pim) for m in stats.skaters
    ) == sorted(SKATERS)
    assert {(m.name, names[m.team], m.gp, m.minutes, m.ga) for m in stats.goalies} == GOALIES
    assert len({man.id for man in stats.skaters}) == 3
    assert {(team.w, team.l, team.t, team.otl) for team in stats.teams} in (
        {(None,) * 4},
        {(3, 1, None, 0), (1, 2, None, 1)},
    )


@pytest.mark.parametrize("layout", LAYOUTS)
def test_the_layout_makes_no_difference(layout, tmp_path):
    for name, text in LAYOUTS[layout].items():
        (tmp_path / name).write_text(text, "utf-8")
    stats = read(tmp_path, layout)
    check(stats)
    assert [warning for warning in stats.warnings if "2026-27" not in warning] == []
    assert all(name in said(stats) for name in LAYOUTS[layout])


def test_a_zip_is_a_folder(tmp_path):
    files = {f"league/{name}": text for name, text in LAYOUTS["Elite Prospects"].items()}
    files["league/playoffs/skaters.csv"] = f"Player,Team,G,A,PIM\nAl Émond,{OWLS},9,9,9"
    files |= {"__MACOSX/league/._teams.csv": "\0\5", "league/logo.png": b"\x89PNG\r\n\0\x9d"}
    (tmp_path / "league.zip").write_bytes(packed(files))
    stats = read(tmp_path / "league.zip", "")
    check(stats)
    assert "no statistics: league.zip/league/logo.png." in said(stats)
