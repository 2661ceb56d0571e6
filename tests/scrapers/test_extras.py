"""Special-teams figures, shots, plus/minus and goalies' records, as each kind of file has them."""

import pytest

from tests.scrapers.helpers import league_in

AL = "Al Émond,Alder Bay Owls,C,80,30,40,12"


def extras(man):
    return man.ppg, man.ppa, man.shg, man.gwg, man.shots, man.plus_minus


@pytest.mark.parametrize(
    ("header", "cells"),
    [
        ("PPG,PPA,SHG,GWG,Shots,+/-", "9,14,2,5,210,-7"),
        ("+/-,EV,PP,SH,GW,EV,PP,SH,S", "-7,19,9,2,5,25,14,1,210"),
        ("+/-,EVG,PPG,SHG,GWG,EV,PP,SH,SOG", "−7,19,9,2,5,25,14,1,210"),
        ("+/-,PPG,PPP,SHG,SHP,GWG,S", "-7,9,23,2,3,5,210"),
        ("plusMinus,ppGoals,ppPoints,shGoals,gameWinningGoals,shots", "-7.0,9,23,2,5,210"),
    ],
)
def test_a_skater_s(tmp_path, header, cells):
    stats = league_in(tmp_path, skaters=f"Player,Team,Pos,GP,G,A,PIM,{header}\n{AL},{cells}")
    assert extras(stats.skaters[0]) == (9, 14, 2, 5, 210, -7)


def test_what_can_t_be_right_is_unknown(tmp_path):
    skaters = f"Player,Team,Pos,GP,G,A,PIM,PPG,PPA,SHG,GWG,S,+/-\n{AL},0.88,41,x,-1,{'9' * 300},?"
    assert extras(league_in(tmp_path, skaters=skaters).skaters[0]) == (None,) * 6


def test_a_traded_man_s_combined_row_may_be_minus(tmp_path):
    skaters = 'Player,Team,GP,G,A,PIM,+/-\nAl Émond,"ALD,BIR",80,20,1,2,-9'
    (man,) = league_in(tmp_path, skaters=skaters).skaters
    assert (man.team, man.plus_minus) == ("BIR", -9)


def test_a_team_s_and_a_goalie_s(tmp_path):
    stats = league_in(
        tmp_path,
        teams="Team,GP,GF,GA,PP,PPO,PPA,PPOA,SH,SHA,Shots,shotsAgainstPerGame\n"
        "Alder Bay Owls,80,30,20,8,40,5,35,2,1,2400,27.5\nBirch Lake Foxes,80,20,30,,,,,,,,",
        goalies="Player,Team,MIN,GA,Shots,W,L,T,OT\nCy Cole,ALD,3692,20,500,30,20,--,7",
    )
    owls, cole = stats.teams[0], stats.goalies[0]
    assert (owls.pp_goals, owls.power_plays, owls.pp_goals_against) == (8, 40, 5)
    assert (owls.times_short, owls.sh_goals, owls.sh_goals_against) == (35, 2, 1)
    assert (owls.shots, owls.shots_against) == (2400, 2200)
    assert (cole.saves, cole.w, cole.l, cole.t) == (480, 30, 20, 7)
