"""The order of teams that are level on points. League files hold these names."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from enum import StrEnum
from itertools import groupby
from operator import itemgetter
from typing import Any, TypeVar


class TieBreak(StrEnum):
    WINS = "wins"
    HEAD_TO_HEAD = "points against each other"
    GOAL_DIFFERENCE = "goal difference"
    GOALS_SCORED = "goals scored"


# The first release's. They are what a league that names none has, so they may never change.
SIMPLE_TIE_BREAKS = (TieBreak.WINS, TieBreak.GOAL_DIFFERENCE, TieBreak.GOALS_SCORED)
Row = TypeVar("Row")  # with a `team`, and its `pts`, `w`, `gf` and `ga`
# Gives each team's points in the games among just those teams.
Among = Callable[[list[str]], Mapping[str, int]]


def ranked(rows: Iterable[Row], tie_breaks: Sequence[TieBreak], among: Among) -> list[Row]:
    """Put teams in order, best first. Those level in everything stay in the order given."""

    def parted(level: list[Any], figures: list[float], rest: Sequence[TieBreak]) -> Iterator[Row]:
        order = sorted(zip(figures, level, strict=True), key=itemgetter(0), reverse=True)
        for _, group in groupby(order, key=itemgetter(0)):
            still = [row for _, row in group]
            if len(still) > 1 and rest:
                still = list(parted(still, _figures(rest[0], still, among), rest[1:]))
            yield from still

    teams: list[Any] = list(rows)
    return list(parted(teams, [row.pts for row in teams], tie_breaks))


def _figures(tie_break: TieBreak, level: list[Any], among: Among) -> list[float]:
    """Give what each of the level teams is judged by. More is better."""
    match tie_break:
        case TieBreak.WINS:
            return [row.w for row in level]
        case TieBreak.HEAD_TO_HEAD:
            earned = among([row.team for row in level])
            return [earned[row.team] for row in level]
        case TieBreak.GOAL_DIFFERENCE:
            return [row.gf - row.ga for row in level]
        case TieBreak.GOALS_SCORED:
            return [row.gf for row in level]


def tie_break_words(tie_breaks: Sequence[TieBreak]) -> str:
    *first, last = tie_breaks
    order = f"{', '.join(first)}, then {last}" if first else last
    return f"Teams level on points are parted by {order}."
