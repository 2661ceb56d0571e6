"""One invented league, laid out in a spreadsheet as different people would lay it out."""

import pytest

from tests.scrapers.helpers import GOALIES, SKATERS, TEAMS, figures, league_in, refusal, said

OWLS, FOXES = "Alder Bay Owls", "Birch Lake Foxes"
CLEAN = (
    [("ALD", OWLS, 80, 30, 20), ("BIR", FOXES, 80, 20, 30)],
    [("Al Émond", "ALD", ("C",), 80, 30, 40, 12), ("Bo Birk", "BIR", ("D",), 70, 20, 5, 170)],
    [("Cy Cole", "ALD", 62, 3692, 20), ("Di Dunn", "BIR", 80, 4800, 30)],
)
HEADER, AL, BO = SKATERS.splitlines()
NO_TEAM = ("Player,Pos,GP,G,A,PIM", "Al Émond,C,80,30,40,12", "Bo Birk,D,70,20,5,170")
IN_GOAL = ("Goalie,GP,MIN,GA", "Cy Cole,62,3692,20", "Di Dunn,80,4800,30")
PLAYOFFS = f"{HEADER}\nAl Émond,{OWLS},C,5,1,1,2\nEd Extra,{OWLS},C,5,1,1,2\n"


def lines(*rows):
    return "\n".join(rows) + "\n"


def beside(*tables):
    return lines(*map(",,".join, zip(*map(str.splitlines, tables), strict=True)))


def blocks(*layout):
    """The same lines for each team, with its own name and men."""
    return "".join(
        lines(*layout).format(team=team, skater=NO_TEAM[n], goalie=IN_GOAL[n])
        for n, team in enumerate((OWLS, FOXES), 1)
    )


LAYOUTS = {
    "three tables side by side": {
        "teams": beside(TEAMS, SKATERS, GOALIES),
        "skaters": None,
        "goalies": None,
    },
    "two teams side by side": {"skaters": beside(lines(HEADER, AL), lines(HEADER, BO))},
    "an empty column in one table": {"skaters": SKATERS.replace(",", ",,")},
    "a team's skaters, then its goalies": {
        "skaters": blocks("{team}", NO_TEAM[0], "{skater}", "", IN_GOAL[0], "{goalie}"),
        "goalies": None,
    },
    "the same with subheadings": {
        "skaters": blocks(
            "{team}", "Skaters", NO_TEAM[0], "{skater}", "Goalies", IN_GOAL[0], "{goalie}"
        ),
        "goalies": None,
    },
    "a coach under each team": {
        "skaters": blocks("{team}", "Coach: Joe Bloggs", NO_TEAM[0], "Forwards", "{skater}")
    },
    "a file for each team, with notes that name others": {
        "skaters": None,
        "Owls": lines(NO_TEAM[0], "From the Foxes", NO_TEAM[1]),
        "Foxes": lines(*NO_TEAM[::2]),
    },
    "name and surname": {
        "skaters": SKATERS.replace("Player", "Name,Surname")
        .replace("Al ", "Al,")
        .replace("Bo ", "Bo,")
    },
    "first name and name": {
        "skaters": SKATERS.replace("Player", "First name,Name")
        .replace("Al ", "Al,")
        .replace("Bo ", "Bo,")
    },
    "P for position": {"skaters": SKATERS.replace("Pos", "P")},
    "points a game": {"skaters": lines(f"{HEADER},Avg", f"{AL},0.88", f"{BO},0.36")},
    "goals while on the ice": {
        "skaters": lines(f"{HEADER},TOI,GF,GA", f"{AL},900,25,9", f"{BO},900,15,9")
    },
    "other spellings": {
        "skaters": SKATERS.replace(HEADER, "Player's Name,Team,Psn,GP,Goals Scored,Asts,Pen"),
        "teams": TEAMS.replace("GF,GA", "G,Allowed"),
    },
    "play-offs on the left": {
        "skaters": lines(
            ",,,Playoffs,,,,Regular season,,,",
            f"{HEADER},GP,G,A,PIM",
            AL.replace(",80", ",5,1,1,2,80"),
            BO.replace(",70", ",5,1,1,2,70"),
        )
    },
    "play-offs underneath": {"skaters": f"{SKATERS}\nPlay-offs\n{PLAYOFFS}"},
    "play-offs in a file of their own": {"playoffs": PLAYOFFS},
    "home games first": {
        "teams": lines(
            ",Home,,,Overall,,",
            "Team,GP,GF,GA,GP,GF,GA",
            f"{OWLS},40,9,8,80,30,20",
            f"{FOXES},40,8,9,80,20,30",
        )
    },
    "ranks": {"teams": TEAMS.replace("Alder", "1. Alder").replace("Birch", "2. Birch")},
    "totals by other names": {
        "skaters": SKATERS + lines(f"{OWLS},{OWLS},,80,30,40,12", f"Team,{FOXES},,80,20,5,170"),
        "goalies": GOALIES + lines(f"Empty net goals,{OWLS},,,4"),
        "teams": TEAMS + lines("Averages,80,25,25"),
    },
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_the_layout_makes_no_difference(layout, tmp_path):
    stats = league_in(tmp_path, **LAYOUTS[layout])
    assert figures(stats) == CLEAN
    assert not stats.warnings


def test_standings_as_a_newspaper_prints_them(tmp_path):
    teams = lines(
        "North Division,W-L-T,GF,GA",
        f"{OWLS},40-30-10,30,20",
        "South Division,W-L-T,GF,GA",
        f"{FOXES},30-40-10,20,30",
    )
    stats = league_in(tmp_path, teams=teams)
    assert [(one.division, one.gp, one.w, one.l, one.t) for one in stats.teams] == [
        ("North", 80, 40, 30, 10),
        ("South", 80, 30, 40, 10),
    ]


@pytest.mark.parametrize("again", ["", '""""'])
def test_a_team_written_once_holds_for_its_block(again, tmp_path):
    more = [f"{name} Lee,{again},C,9,0,0,0" for name in ("Ed", "Flo", "Gus")]
    stats = league_in(tmp_path, skaters=lines(HEADER, AL, more[0], BO, *more[1:]))
    lees = {man.name: man.team for man in stats.skaters if man.gp == 9}
    assert lees == {"Ed Lee": "ALD", "Flo Lee": "BIR", "Gus Lee": "BIR"}


def test_men_under_an_unknown_heading_do_not_join_the_first_team(tmp_path):
    skaters = blocks("{team}", NO_TEAM[0], "{skater}") + lines("Wolves", "Ed Lee,C,9,0,0,0")
    said = refusal(league_in, tmp_path, skaters=skaters)
    assert "row 8, under its heading: the team 'Wolves' is not among the teams" in said


def test_a_heading_for_the_wings_is_not_a_team(tmp_path):
    files = {
        "teams": TEAMS,
        "goalies": GOALIES,
        "skaters": blocks("{team}", NO_TEAM[0], "Left wings", "{skater}"),
    }
    renamed = {name: text.replace("Foxes", "Wings") for name, text in files.items()}
    assert figures(league_in(tmp_path, **renamed))[1] == CLEAN[1]


def test_one_table_for_everyone_needs_no_positions(tmp_path):
    everyone = lines(
        "Player,Team,GP,G,A,PIM,MIN,GA",
        *(f"{name} Lee,{OWLS},80,10,0,0,," for name in ("Ed", "Flo", "Gus")),
        f"Cy Cole,{OWLS},62,0,1,2,3692,20",
    )
    stats = league_in(tmp_path, skaters=everyone, goalies=None)
    assert (len(stats.skaters), [man.name for man in stats.goalies]) == (3, ["Cy Cole"])
    assert "has no Pos column" in said(stats)


def test_the_playoffs_are_rated_if_there_is_nothing_else(tmp_path):
    assert figures(league_in(tmp_path, skaters=f"Playoffs\n{SKATERS}")) == CLEAN
