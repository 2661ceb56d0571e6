import pytest
from hypothesis import given
from hypothesis import strategies as st

from ratings.arc import fit_curves
from ratings.arc.curves import CURVES
from ratings.arc.factors import explain_factors, factors_from, factors_of
from ratings.roster.model import Record, Skater
from tests.teams import plain_team


def factors(team_games=80, **figures):
    return factors_from(Skater(name="X", **figures), team_games)


def penalties(found):
    return found.mi, found.ma, found.gm


@pytest.mark.parametrize(
    ("assists", "games", "expected"),
    [
        (89, 80, 22),  # Bobby Clarke, 1974-75: 22.25
        (163, 80, 41),  # Wayne Gretzky, 1985-86: 40.75
        (10, 80, 3),  # 2.5 goes up
        (0, 80, 1),
        (3, 2, 3),  # counted as 20 games
        (0, 0, 1),
        (900, 80, 109),
    ],
)
def test_assist_factor(assists, games, expected):
    assert factors(a=assists, gp=games).as_ == expected


def test_a_quarter_of_the_season_is_not_rounded():
    assert factors(team_games=50, a=10, gp=1).as_ == 16  # 200 ÷ 12.5


def test_real_counts_are_used_before_minutes():
    found = factors(gp=80, pim=300, minors=30, majors=8, game_misconducts=2)
    assert (penalties(found), found.estimated) == ((15, 6, 15), False)


def test_a_count_of_zero_is_a_count():
    found = factors(gp=80, pim=300, minors=0, majors=0, game_misconducts=0)
    assert (penalties(found), found.estimated) == ((1, 1, 1), False)


def test_one_missing_count_marks_the_factors_as_estimates():
    found = factors(gp=80, pim=300, minors=30, majors=8)
    assert (found.mi, found.ma, found.estimated) == (15, 6, True)


@given(st.integers(0, 700), st.integers(0, 200), st.integers(0, 84))
def test_more_minutes_never_lower_a_factor(pim, more, games):
    fewer, greater = (penalties(factors(gp=games, pim=pim + extra)) for extra in (0, more))
    assert all(1 <= low <= high for low, high in zip(fewer, greater, strict=True))


@given(st.integers(0, 20), st.integers(0, 60), st.integers(0, 9))
def test_a_short_stay_counts_as_a_quarter_of_the_season(games, pim, count):
    for figures in ({"pim": pim, "a": count}, {"minors": count, "game_misconducts": count}):
        assert factors(gp=games, **figures) == factors(gp=20, **figures)


def test_a_roster_without_figures_gets_the_defaults():
    team = plain_team(men={"C1": {"rating": 2}, "RD1": {"p": True}})
    found = [factors_of(team.skater(f"A {place}"), team) for place in ("RW1", "C1", "RD1")]
    assert [(one.as_, *penalties(one)) for one in found] == [
        (5, 10, 1, 1),
        (12, 10, 1, 1),
        (5, 15, 11, 5),
    ]


def test_an_edit_stands_and_its_gaps_are_filled():
    team = plain_team(men={"C1": {"gp": 40, "a": 30, "arc": {"mi": 33}}}, record=Record(gp=40))
    man = team.skater("A C1")
    assert (factors_of(man, team).as_, factors_of(man, team).mi) == (15, 33)
    lines = explain_factors(man, team)
    assert lines[0] == "AS 15: 20 × 30 assists ÷ 40 games = 15.00."
    assert lines[1].startswith("MI 33: set in the roster file")


def test_without_a_record_the_season_is_the_most_games_played():
    team = plain_team(men={"C1": {"gp": 12, "a": 6}, "C2": {"gp": 1, "a": 3}})
    assert [factors_of(team.skater(name), team).as_ for name in ("A C1", "A C2")] == [10, 20]


def test_the_explanation_owns_up_to_estimates():
    team = plain_team(men={"C1": {"gp": 76, "pim": 472}, "C2": {"gp": 5, "pim": 9}})
    rough, short = (" ".join(explain_factors(team.skater(man), team)) for man in ("A C1", "A C2"))
    assert "extrapolated from 472 PIM in 76 games" in rough
    assert "estimated from 9 PIM in 19 games (a quarter of the season; he played 5)" in short


@pytest.mark.parametrize("name", CURVES)
def test_the_curves_are_the_fit_and_hold_on_the_season_left_out(real_data, name):
    samples = fit_curves.read_samples(real_data / "penalties" / "player_penalties.csv")
    seen, unseen = fit_curves.split(samples)
    assert {man.season for man in unseen} == {"2014-15"}
    assert fit_curves.fit(seen, name) == CURVES[name]
    found = fit_curves.check(CURVES[name], name, seen, unseen)
    assert found.error < found.flat_error
    assert abs(found.estimated - found.real) < 2 * found.real**0.5  # a count's own scatter
