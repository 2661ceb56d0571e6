"""What a row is, what the totals prove, and what the user says, on the two-team league."""

import csv
import io
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scrapers.choices import parse_choices
from tests.scrapers.helpers import (
    GOALIES,
    SKATERS,
    TEAMS,
    figures,
    league_in,
    refusal,
    said,
    stints_of,
)

HEADER = "Player,Team,Pos,GP,G,A,PIM"
TWO_PARTS = (
    f"{HEADER},Del\nAl Émond,ALD,C,80,30,40,12,{{0}}\nBo Birk,BIR,D,70,20,5,170,{{0}}\n"
    "Al Émond,ALD,C,5,1,1,2,{1}\nBo Birk,BIR,D,5,0,1,2,{1}"
)


def chose(columns=(), filters=(), kinds=(), **options):
    return {"choices": parse_choices(columns, filters, kinds), **options}


@pytest.fixture(scope="module")
def clean(tmp_path_factory):
    return figures(league_in(tmp_path_factory.mktemp("clean")))


@pytest.mark.parametrize("plain", ["Regular Season", "all"])
def test_a_column_of_any_name_is_used_where_its_meaning_is_plain(tmp_path, clean, plain):
    assert figures(league_in(tmp_path, skaters=TWO_PARTS.format(plain, "Cup"))) == clean


@pytest.mark.parametrize("where", ["Del=grundserie", "skaters.csv:del!=Slutspel", "#8=Grundserie"])
def test_otherwise_its_values_are_shown_and_the_user_says(tmp_path, clean, where):
    skaters = TWO_PARTS.format("Grundserie", "Slutspel")
    message = refusal(league_in, tmp_path, skaters=skaters)
    assert "differ in Del. Its values are 'Grundserie' (2 rows), 'Slutspel' (2 rows)" in message
    assert figures(league_in(tmp_path, skaters=skaters, options=chose(filters=[where]))) == clean


def test_rows_that_nothing_tells_apart_are_not_guessed_at(tmp_path):
    skaters = "Omgång,Player,Team,G,A,PIM\n"
    skaters += "".join(f"{n},Al Émond,ALD,{n % 2},0,0\n" for n in range(60))
    assert "Al Émond has 60 rows" in refusal(league_in, tmp_path, skaters=skaters)
    (man,) = league_in(tmp_path, skaters=skaters, options=chose(["Omgång=Game"])).skaters
    assert (man.gp, man.g) == (60, 30)


def test_a_bare_year_may_be_either_of_two_seasons(tmp_path):
    skaters = "Year,Player,Team,G,A,PIM\n1975,Al Émond,ALD,30,0,0\n1976,Al Émond,BIR,9,0,0"
    assert "differ in Year" in refusal(league_in, tmp_path, skaters=skaters)


def test_numbered_stints_are_added_in_their_order(tmp_path):
    skaters = "Player,Team,Stint,GP,G,A,PIM\nEd Eng,ALD,3,9,15,0,0\nEd Eng,BIR,2,9,20,0,0\n"
    stats = league_in(tmp_path, skaters=skaters + "Ed Eng,ALD,1,9,15,0,0")
    assert [(man.team, man.g) for man in stints_of(stats, "Ed Eng")] == [("BIR", 20), ("ALD", 30)]
    assert stats.warnings == ()


def test_the_nhl_s_numbers_say_which_games_were_playoffs(tmp_path):
    skaters = "gameId,Player,Team,G,A,PIM\n1975020001,Al,ALD,2,0,0\n1975030111,Al,ALD,1,0,0"
    assert [(man.gp, man.g) for man in league_in(tmp_path, skaters=skaters).skaters] == [(1, 2)]


def test_a_game_that_is_in_two_logs_counts_once(tmp_path):
    header, games = "Date,Player,Team,G,A,PIM\n", [f"1975-10-1{n},Al,ALD,1,0,0\n" for n in range(4)]
    stats = league_in(
        tmp_path, skaters=header + "".join(games[:3]), more=header + "".join(games[1:])
    )
    assert [(man.gp, man.g) for man in stats.skaters] == [(4, 4)]


def test_columns_in_another_language(tmp_path, clean):
    files = {
        "teams": TEAMS.replace("Team,GP,GF,GA", "Команда,И,ШЗ,ШП"),
        "skaters": SKATERS.replace(HEADER, "Игрок,Команда,Амплуа,И,Ш,П,Штр"),
        "goalies": GOALIES.replace("Player,Team,GP,MIN,GA", "Игрок,Команда,И,ВП,Ш"),
    }
    assert "--column" in refusal(league_in, tmp_path, **files)
    columns = "Команда=Team И=GP ШЗ=GF ШП=GA Игрок=Player Амплуа=Pos goalies.csv:Ш=GA Ш=G П=A "
    columns += "Штр=PIM ВП=MIN"
    assert figures(league_in(tmp_path, options=chose(columns.split()), **files)) == clean


def test_the_user_outranks_a_heading_that_we_know(tmp_path, clean):
    skaters = SKATERS.replace("GP,G,A", "GP,A,G")
    options = chose(["skaters.csv:A=G", "skaters.csv:G=A"])
    assert figures(league_in(tmp_path, skaters=skaters, options=options)) == clean


def test_a_file_that_is_left_out_is_not_even_read(tmp_path, clean):
    stats = league_in(tmp_path, old=b"\x9d,", options=chose(kinds=["old.csv=none"]))
    assert (figures(stats), stats.warnings) == (clean, ())
    assert "old.csv is left out" in said(stats)


@pytest.mark.parametrize(
    ("choices", "message"),
    [
        ({"columns": ["Goals"]}, "needs your heading and ours"),
        ({"columns": ["G=Gaols"]}, "no column called 'Gaols'. Ours are Player"),
        ({"columns": ["Mål=G"]}, "No table has a column called 'Mål'"),
        ({"filters": ["scorers.csv:Pos=C"]}, "no file called scorers.csv"),
        ({"filters": ["Pos=G"]}, "no row has the Pos that you chose. It has 'C' (1 row), 'D'"),
        ({"kinds": ["teams.csv=goalies"]}, "a table of goalies, but it has no Player"),
    ],
)
def test_a_choice_that_can_t_be_meant(tmp_path, choices, message):
    assert message in refusal(lambda: league_in(tmp_path, options=chose(**choices)))


@pytest.mark.parametrize(
    ("skaters", "cause"),
    [
        (SKATERS.replace(",30,", ",70,").replace(",20,", ",45,"), "read from the column G."),
        (SKATERS.replace("80,30", "160,90").replace("70,20", "140,60"), "160 games for ALD"),
        (SKATERS.replace("Birch Lake Foxes,D,70,20", "ALD,D,70,30"), "none for Birch Lake Foxes"),
    ],
)
def test_figures_far_above_the_totals(tmp_path, skaters, cause):
    message = refusal(league_in, tmp_path, skaters=skaters)
    assert cause in message
    assert "--anyway" in message
    assert "don't add up" in said(league_in(tmp_path, skaters=skaters, options={"anyway": True}))


@pytest.mark.parametrize("name", ["a", "z"])
def test_the_file_that_doesn_t_fit_is_named(tmp_path, clean, name):
    wrong = GOALIES.replace("62,3692,20", "70,4000,44").replace("4800,30", "4800,19")
    stats = league_in(tmp_path, **{name: wrong})
    assert figures(stats) == clean
    assert f"{name}.csv doesn't fit" in stats.warnings[0]


def test_an_alphabetical_list_of_teams_is_no_guide(tmp_path):
    skaters = f'{HEADER}\nAl,ALD,C,80,25,0,0\nBo,BIR,D,80,15,0,0\nEd Eng,"ALD, BIR",C,80,10,0,0'
    assert "the order is no guide" in league_in(tmp_path, skaters=skaters).warnings[0]


def test_a_record_that_doesn_t_make_the_games(tmp_path):
    teams = (
        "Team,GP,W,L,T,GF,GA\nAlder Bay Owls,80,40,30,9,30,20\nBirch Lake Foxes,80,30,40,10,20,30"
    )
    assert "the games of ALD 79 of 80." in league_in(tmp_path, teams=teams).warnings[0]


def test_ids_of_another_site_are_not_joined(tmp_path, clean):
    teams = "TeamID,Team,GP,GF,GA\n1,Alder Bay Owls,80,30,20\n2,Birch Lake Foxes,80,20,30"
    skaters = (
        SKATERS.replace("Player", "TeamID,Player").replace("Al ", "2,Al ").replace("Bo ", "1,Bo ")
    )
    assert figures(league_in(tmp_path, teams=teams, skaters=skaters)) == clean


@pytest.mark.parametrize(
    ("written", "likely"), [("BFX", True), ("Birch Lake Foxs", True), ("AIR", False)]
)
def test_an_alias_is_suggested_only_if_it_is_likely(tmp_path, written, likely):
    message = refusal(league_in, tmp_path, skaters=SKATERS.replace("Birch Lake Foxes", written))
    assert (f'"{written}=' in message, f'"{written}=BIR"' in message) == (likely, likely)


def saved(random, rows, form):
    """Write rows, and their columns, in any order."""
    header = random.sample(list(rows[0]), len(rows[0]))
    rows = [{name: row[name] for name in header} for row in random.sample(rows, len(rows))]
    if form == "json":
        return json.dumps({"reply": {"rows": rows}})
    csv.writer(text := io.StringIO()).writerows([header, *(row.values() for row in rows)])
    return text.getvalue()


def added(games, *subject):
    totals = {}
    for game in games:
        row = totals.setdefault(tuple(game[name] for name in subject), {"GP": 0})
        row["GP"] += 1
        for name, cell in game.items():
            row[name] = cell if isinstance(cell, str) else row.get(name, 0) + cell
        del row["Game ID"]
    return list(totals.values())


@given(random=st.randoms(use_true_random=False), form=st.sampled_from(["csv", "json"]))
def test_a_season_shuffled_or_split_into_its_games(tmp_path_factory, random, form):
    teams, logs = (
        ("Alder Bay Owls", "Birch Lake Foxes"),
        {"teams": [], "skaters": [], "goalies": []},
    )
    traded = random.randint(1, 5)
    for number in range(6):
        goals, game = dict.fromkeys(teams, 0), {"Game ID": str(number + 8)}
        for man, team in (("Al", 0), ("Bo", 1), ("Ed", number >= traded), ("Flo", 0)):
            if man != "Flo" or random.random() < 0.5:
                counts = {name: random.randint(0, 2) for name in ("G", "A", "PIM")}
                goals[teams[team]] += counts["G"]
                logs["skaters"].append(
                    game | {"Player": man, "Team": teams[team], "Pos": "C"} | counts
                )
        for team, other in (teams, teams[::-1]):
            logs["teams"].append(game | {"Team": team, "GF": goals[team], "GA": goals[other]})
            logs["goalies"].append(
                game | {"Player": team[:5], "Team": team, "MIN": 60, "GA": goals[other]}
            )
    seasons = {
        kind: added(rows, "Team", *["Player"] * (kind != "teams")) for kind, rows in logs.items()
    }
    whole, by_game = (
        league_in(
            tmp_path_factory.mktemp("league"),
            **{kind: saved(random, rows, form) for kind, rows in tables.items()},
        )
        for tables in (seasons, logs)
    )
    assert figures(by_game) == figures(whole)
    assert figures(whole)[1] == sorted(
        (row["Player"], row["Team"][:3].upper(), ("C",), row["GP"], row["G"], row["A"], row["PIM"])
        for row in seasons["skaters"]
    )
    assert [man.team for man in stints_of(by_game, "Ed")] == ["ALD", "BIR"]
    assert by_game.warnings == whole.warnings == ()
