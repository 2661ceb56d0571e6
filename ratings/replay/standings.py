"""Points, and the order of the standings."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from ratings.engine.overtime import Overtime
from ratings.roster.model import Record, Roster

WIN_POINTS = 2
TIE_BREAKS = "Teams level on points are parted by wins, goal difference, then goals scored."


class Result(NamedTuple):
    """One game. Its goals leave out a shootout."""

    away: str
    home: str
    away_goals: int
    home_goals: int
    overtime: bool = False  # it went past the third period
    shootout_winner: str | None = None

    @property
    def winner(self) -> str | None:
        if self.away_goals == self.home_goals:
            return self.shootout_winner
        return self.away if self.away_goals > self.home_goals else self.home


@dataclass
class Standing:
    """As in the record book: `otl` is the losses that earned a point, and they are not in `l`."""

    team: str
    w: int = 0
    l: int = 0
    t: int = 0
    otl: int = 0
    gf: int = 0
    ga: int = 0

    @property
    def gp(self) -> int:
        return self.w + self.l + self.t + self.otl

    @property
    def pts(self) -> int:
        return int(points(self.w, self.t, self.otl))


def points(w: Any, t: Any, otl: Any) -> Any:
    """Of numbers, or of arrays of them."""
    return WIN_POINTS * w + t + otl


def merit(pts: Any, w: Any, gf: Any, ga: Any) -> tuple[Any, ...]:
    """What orders the standings, weightiest first. More is better."""
    return pts, w, gf - ga, gf


def loser_gets_point(overtime: Overtime | None) -> bool:
    return overtime is not None and overtime.loser_point


def ties_stand(overtime: Overtime | None) -> bool:
    return overtime is None or not (overtime.shootout or overtime.until_settled)


def real_points(record: Record) -> int | None:
    if record.pts is not None or record.w is None:
        return record.pts
    return int(points(record.w, record.t or 0, record.otl or 0))


def standings(
    teams: Iterable[str], results: Iterable[Result], overtime: Overtime | None
) -> list[Standing]:
    """The whole league, best first. Teams level in everything stay in the order given."""
    table = {team: Standing(team) for team in teams}
    for game in results:
        for team, scored, allowed in (
            (game.away, game.away_goals, game.home_goals),
            (game.home, game.home_goals, game.away_goals),
        ):
            row = table[team]
            row.gf += scored
            row.ga += allowed
            if game.winner is None:
                row.t += 1
            elif game.winner == team:
                row.w += 1
            elif (game.overtime or game.shootout_winner) and loser_gets_point(overtime):
                row.otl += 1
            else:
                row.l += 1
    return sorted(table.values(), key=lambda r: merit(r.pts, r.w, r.gf, r.ga), reverse=True)


def divisions(rosters: Sequence[Roster]) -> dict[str, list[str]]:
    """The teams of each division, by its name. Those in none come last, under an empty name."""
    groups: dict[tuple[str, str], list[str]] = {}
    for roster in rosters:
        groups.setdefault((roster.conference or "", roster.division or ""), []).append(roster.team)
    names = [division or conference for conference, division in groups]
    named = {}
    for group in sorted(groups, key=lambda group: (not any(group), group)):
        name = group[1] or group[0]
        named[name if names.count(name) == 1 else " ".join(group).strip()] = groups[group]
    return named
