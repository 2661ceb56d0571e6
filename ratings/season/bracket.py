"""The one walk through a bracket, for a lone playoff, a thousand of them or a league's."""

from collections.abc import Callable, Sequence
from itertools import count
from typing import NamedTuple

from ratings.season.playoff_format import PlayoffFormat, home_ice, next_round


class Pairing(NamedTuple):
    """A series that is to be played."""

    round: int  # from 0
    round_name: str
    high: str
    low: str
    home_ice: Sequence[bool]  # for each game, whether the higher seed is at home


# Given a round's series, gives each one's winner, or None for one that is not over.
Decide = Callable[[Sequence[Pairing]], Sequence[str | None]]


def play_out(
    fields: Sequence[Sequence[str]], playoffs: PlayoffFormat, decide: Decide
) -> list[list[str]]:
    """Take brackets through their rounds side by side, and give the teams left in each.

    A field is its teams, top seed first. It stops at a round that is not over.
    """
    brackets, at_home = [list(field) for field in fields], home_ice(playoffs.best_of)
    for number in count():
        series = [
            (alive, Pairing(number, round_name(len(alive)), high, low, at_home))
            for alive in brackets
            for high, low in next_round(alive)
        ]
        winners = decide([pairing for _, pairing in series]) if series else []
        for (alive, pairing), winner in zip(series, winners, strict=True):
            if winner:
                alive.remove(pairing.low if winner == pairing.high else pairing.high)
        if not (winners and all(winners)):
            break
    return brackets


def round_name(alive: int) -> str:
    """Name a round by the number of teams still in."""
    names = {2: "Final", 4: "Semi-finals", 8: "Quarter-finals"}
    return names.get(alive, "Preliminary round" if alive & (alive - 1) else f"Round of {alive}")
