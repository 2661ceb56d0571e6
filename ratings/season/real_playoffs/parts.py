"""Short ways to write rounds and groups, and the formats that several leagues used."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from ratings.season.series import TOTAL_GOALS, SeriesRule
from ratings.season.tournament import Draw, Group, Round, Tournament

ONE, THREE, FIVE, SEVEN = (SeriesRule(games) for games in (1, 3, 5, 7))
PRELIMINARY, QUARTERS, SEMIS, FINAL = "Preliminary round", "Quarter-finals", "Semi-finals", "Final"


def round_of(
    name: str,
    series: SeriesRule,
    *draws: str,
    by: Literal["place", "record"] = "place",
    hosts: Sequence[str] = (),
) -> Round:
    return Round(name, tuple(Draw(places, series, by, tuple(hosts)) for places in draws))


def final_of(series: SeriesRule, places: str, hosts: Sequence[str] = ()) -> Round:
    return round_of(FINAL, series, places, by="record", hosts=hosts)


def tie_breaker(series: SeriesRule, *draws: str) -> Round:
    return replace(round_of("Tie-breaker", series, *draws), if_level=True)


def top_of(names: Sequence[str], size: int) -> tuple[Group, ...]:
    return tuple(Group(name, size, (name,)) for name in names)


def for_each(names: Sequence[str], *patterns: str) -> list[str]:
    """Spell out draws for each group. `@` stands for its name."""
    return [pattern.replace("@", name) for name in names for pattern in patterns]


def from_all(names: Sequence[str], numbers: str) -> str:
    return ", ".join(f"{name} {numbers}" for name in names)


def one_group(size: int, about: str, *rounds: Round) -> Tournament:
    return Tournament((Group("", size),), rounds, about)


def by_points(everyone: str) -> tuple[Round, ...]:
    """Give the last three rounds of playoffs in which each is paired by the teams' records."""
    return tuple(round_of(name, SEVEN, everyone, by="record") for name in (QUARTERS, SEMIS, FINAL))


def division_rounds(names: Sequence[str], opening: SeriesRule = SEVEN) -> tuple[Round, Round]:
    return (
        round_of("Division semi-finals", opening, *for_each(names, "@ 1-4")),
        round_of("Division finals", SEVEN, *for_each(names, "@ 1-4")),
    )


FOUR_A_DIVISION = "The top four of each division play for its title, first against fourth."


TOP_TWO = one_group(2, "The top two meet.", final_of(TOTAL_GOALS, "1-2"))
TOP_THREE = one_group(
    3,
    "Second meets third, and the winner meets first.",
    round_of("Semi-final", TOTAL_GOALS, "2-3"),
    final_of(TOTAL_GOALS, "1-2"),
)


def in_halves(series: SeriesRule = TOTAL_GOALS) -> Tournament:
    about = "The season was really played in halves. Here the top two of the whole season meet."
    return one_group(2, about, final_of(series, "1-2"))
