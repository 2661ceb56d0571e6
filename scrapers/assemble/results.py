"""Wins, losses and ties. Tables differ in what each column includes, and the games tell us."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

Figures = dict[str, int | None]


class Sum(NamedTuple):
    """Which columns make up each part of a record."""

    w: tuple[str, ...]
    t: tuple[str, ...]
    otl: tuple[str, ...]


# The columns as they stand come first. Some leagues count a game that went to overtime as a tie.
_SUMS = [
    Sum(*parts)
    for parts in product(
        [("w",), ("w", "otw"), ("w", "otw", "sow"), ("w", "sow")],
        [("t",), ()],
        [("otl",), ("otl", "sol")],
    )
]


def complete_results(teams: Sequence[Figures]) -> None:
    """Make each W all of a team's wins, and each OTL all its losses that earned a point."""
    for team in teams:
        if team["w"] is None and team["otw"] is not None:
            team["w"] = team["regulation_wins"]
    known = [team for team in teams if team["w"] is not None and team["l"] is not None]
    best = max(_SUMS, key=lambda way: _proof(way, known))
    for team in known:
        if best.w != ("w",) and "otw" in best.w:
            team["regulation_wins"] = team["w"]
        team |= {
            name: _added(team, parts) if any(team[part] is not None for part in parts) else None
            for name, parts in best._asdict().items()
        }


def games_in_record(team: Figures) -> int | None:
    if team["w"] is None or team["l"] is None:
        return None
    return _added(team, ("w", "l", "t", "otl"))


def _proof(way: Sum, teams: Sequence[Figures]) -> int:
    """Count the teams whose games this makes. With no GP, a league's wins must be its losses."""
    games = [_added(team, (*way.w, "l", *way.t, *way.otl)) for team in teams]
    if any(team["gp"] is not None for team in teams):
        return sum(count == team["gp"] for count, team in zip(games, teams, strict=True))
    wins = sum(_added(team, way.w) for team in teams)
    return wins == sum(_added(team, ("l", *way.otl)) for team in teams)


def _added(team: Figures, names: Sequence[str]) -> int:
    return sum(team[name] or 0 for name in names)
