import json

import pytest

from tests.league.rivals import league_in


@pytest.fixture
def run(ratings, tmp_path):
    league = league_in(tmp_path, my_teams=["CC"])
    return lambda *words: ratings("league", *words, "--name", league.path)


def rows(result):
    return json.loads(result.out)[0]["rows"]


def test_trade_moves_and_undo(run):
    assert (
        "DD C1 will dress for 12 of"
        in run("trade", "CC", "DD", "--give", "Spare", "--get", "C1").out
    )
    (move,) = rows(run("moves", "--json"))
    assert (move["number"], move["when"]) == (1, "Day 1") and "CC gets DD C1" in move["move"]
    assert "CC gets DD C1" in run("export", "--format", "text").out
    assert "no move 7" in run("moves", "--undo", 7).err
    assert "not a move" in run("moves", "--undo", "first").err
    assert rows(run("moves", "--undo", "last", "--json")) == []


def test_lines_for_tonight_and_until_further_notice(run):
    def placed(*words):
        return {row["place"]: row["player"] for row in rows(run("lines", *words, "--json"))}

    tonight = placed("--line", "1=,C2,", "--pair", "2=LD2,RD2", "--goalie", "G2", "--tonight")
    places = ("C on line 1", "C on line 2", "RD on pair 2", "In goal")
    assert [tonight[place] for place in places] == ["CC C2", "CC C1", "CC LD2", "CC G2"]
    assert placed("--game", 4)["C on line 1"] == "CC C1"
    placed("--line", "1=,Spare,")
    assert placed("--game", 4)["C on line 1"] == "CC Spare"
    assert placed("--usual", "--game", 1)["C on line 1"] == "CC Spare"
    assert placed("--usual")["C on line 1"] == "CC C1"


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (("--line", "9=a,b,c"), "from 1 to 3"),
        (("--line", "1=C1"), '"1=RW,C,LW"'),
        (("--line", "1=G1,,"), "CC has no skater named 'G1'"),
        (("--line", "1=C1,C1,"), "can't be both"),
        (("--game", 2), "not one that CC has still to play"),
        (("--usual",), "no lines or goalie of yours"),
    ],
)
def test_mistaken_lines_are_explained(run, words, message):
    assert message in run("lines", *words).err


def test_undo_straight_after_a_trade_says_how_to_undo_the_trade(run):
    run("enter", 1, "2-1")
    run("trade", "CC", "DD", "--give", "Spare", "--get", "C1")
    assert "moves --undo last" in run("undo").err


def test_a_league_without_playoffs_promises_none(run):
    run("set", "--playoff-format", "none")
    told = run("trade", "CC", "DD", "--give", "Spare", "--get", "C1").out
    assert "of CC's 12 remaining games." in told and "playoffs" not in told


def test_a_man_of_two_teams_is_listed_with_the_one_that_had_him_in_the_playoffs(run):
    run("lines", "BB", "--line", "1=,,Rover")
    run("auto", "--to", "playoffs", "--mine")
    men = rows(run("stats", "skaters", "--playoffs", "--json"))
    assert [man["team"] for man in men if man["player"] == "Rover"] == ["BB"]


def test_a_second_goalies_win_is_asked_for_in_the_words_that_give_it(run):
    assert "In --relief, add W" in run("enter", 1, "5-0", "--relief", "2 AA G2").err


def test_a_trade_says_who_is_moved_down_for_the_new_man(run):
    run("trade", "CC", "DD", "--give", "C1", "--get", "Spare")
    told = run("trade", "CC", "AA", "--give", "DD Spare", "--get", "C1").out
    assert "AA C1 is listed at C on line 1; CC C2 moves to line 2" in told
