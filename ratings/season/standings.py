"""The standings: each team's record, and their order."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from types import SimpleNamespace

from ratings.engine.overtime import Overtime
from ratings.roster.model import Roster
from ratings.season.results import Result, loser_gets_point, points, real_points
from ratings.season.tie_breaks import SIMPLE_TIE_BREAKS, TieBreak, ranked
from scrapers.errors import Command, Remedy, UserError


@dataclass
class Standing:
    """A team's line is as in the record book: `otl` earned a point, and is not in `l`."""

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


def standings(
    teams: Iterable[str],
    results: Sequence[Result],
    overtime: Overtime | None,
    tie_breaks: Sequence[TieBreak] = SIMPLE_TIE_BREAKS,
) -> list[Standing]:
    """Rank the whole league, best first."""
    rows = _records(teams, results, overtime)
    return ranked(rows, tie_breaks, partial(points_among, lambda: results, overtime))


def points_among(
    results: Callable[[], Iterable[Result]], overtime: Overtime | None, teams: list[str]
) -> dict[str, int]:
    """Add up those teams' points in the games among themselves."""
    games = (game for game in results() if game.away in teams and game.home in teams)
    return {row.team: row.pts for row in _records(teams, games, overtime)}


def real_order(rosters: Sequence[Roster]) -> list[str]:
    """Rank the teams by the records in their rosters, which have no games to look at."""
    if unknown := [roster.team for roster in rosters if real_points(roster.record) is None]:
        raise UserError(
            f"There is nothing to seed from: no wins or points for {', '.join(unknown)}. "
            "Add them to the record in each roster file",
            Remedy(", or use {}", Command("replay --playoffs")),
            ".",
        )

    def row(roster: Roster) -> SimpleNamespace:
        figures = {name: figure or 0 for name, figure in roster.record}
        return SimpleNamespace(team=roster.team, **figures | {"pts": real_points(roster.record)})

    return [one.team for one in ranked(map(row, rosters), SIMPLE_TIE_BREAKS, lambda teams: {})]


def _records(
    teams: Iterable[str], results: Iterable[Result], overtime: Overtime | None
) -> list[Standing]:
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
    return list(table.values())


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
