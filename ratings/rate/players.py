"""A source's rows as a roster's players, not yet rated."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from typing import Any, TypeVar

from ratings.rate.bands import half_up
from ratings.roster.model import Goalie, Skater, WholeSeason
from ratings.roster.values import clean_text
from scrapers.figures import total
from scrapers.model import GoalieStats, PlayerStats, SkaterStats
from scrapers.teams import fold

Row = TypeVar("Row", bound=PlayerStats)
Man = TypeVar("Man", Skater, Goalie)

_LONGEST_NAME = 80  # leaves room for what tells two men apart


def by_team(
    rows: Iterable[Row],
    make: Callable[[Row, str, WholeSeason | None], Man],
    team_games: dict[str, int | None],
) -> dict[str, list[Man]]:
    """Each team's men. `team_games` is empty unless totals are to be prorated."""
    teams: dict[str, list[Row]] = defaultdict(list)
    stays: dict[str, list[Row]] = defaultdict(list)
    for row in rows:
        teams[row.team].append(row)
        stays[row.id].append(row)
    return {
        team: [
            make(row, name, _whole_season(stays[row.id], team_games))
            for row, name in zip(men, distinct_names(men), strict=True)
        ]
        for team, men in teams.items()
    }


def skater_from(row: SkaterStats, name: str, traded: WholeSeason | None) -> Skater:
    return Skater(
        name=name,
        id=row.id[:100],
        pos="/".join(row.positions) or None,
        shoots=row.shoots,
        gp=row.gp,
        g=row.g,
        a=row.a,
        pim=row.pim,
        minors=row.minors,
        majors=row.majors,
        game_misconducts=row.game_misconducts,
        traded=traded,
    )


def goalie_from(row: GoalieStats, name: str, traded: WholeSeason | None) -> Goalie:
    return Goalie(
        name=name,
        id=row.id[:100],
        gp=row.gp,
        saves=row.saves,
        shutouts=row.shutouts,
        a=row.a,
        pim=row.pim,
        fill_in=row.fill_in,
        traded=traded,
        **_in_goal([row]),
    )


def distinct_names(rows: Sequence[PlayerStats]) -> list[str]:
    """Team-mates of one name get the first thing that tells them all apart."""
    names = [clean_text(row.name)[:_LONGEST_NAME].strip() or "Unnamed" for row in rows]
    sharing: dict[str, list[int]] = defaultdict(list)
    for index, name in enumerate(names):
        sharing[fold(name)].append(index)
    for indexes in (group for group in sharing.values() if len(group) > 1):
        men = [rows[index] for index in indexes]
        ways = (
            [man.born and f"b. {man.born}" for man in men],
            ["/".join(man.positions) if isinstance(man, SkaterStats) else None for man in men],
            [man.number and f"no. {man.number}" for man in men],
            [str(count) for count in range(1, len(men) + 1)],
        )
        marks = next(way for way in ways if all(way) and len(set(way)) == len(men))
        for index, mark in zip(indexes, marks, strict=True):
            names[index] += f" ({mark})"
    return names


def _whole_season(stays: Sequence[Row], team_games: dict[str, int | None]) -> WholeSeason | None:
    if len(stays) == 1:
        return None
    stays = sorted(stays, key=lambda row: row.stint)
    shared: dict[str, Any] = {
        "teams": " ".join(row.team for row in stays),
        "gp": total(row.gp for row in stays),
    }
    if in_goal := [row for row in stays if isinstance(row, GoalieStats)]:
        return WholeSeason(**shared, **_in_goal(in_goal))
    ladder = max(reversed(stays), key=lambda row: row.gp or 0).team
    return WholeSeason(
        **shared,
        ladder=ladder,
        team_games=team_games.get(ladder),
        g=total(row.g for row in stays),
        a=total(row.a for row in stays),
        pim=total(row.pim for row in stays),
    )


def _in_goal(stays: Sequence[GoalieStats]) -> dict[str, Any]:
    """Minutes, goals against and their average. A total with a part missing is unknown."""
    known = [row.minutes for row in stays if row.minutes is not None]
    minutes = sum(known) if len(known) == len(stays) else None
    ga = None if any(row.ga is None for row in stays) else total(row.ga for row in stays)
    gaa = None
    if minutes is None or ga is None:
        gaa = _printed_average(stays)
    elif minutes:
        gaa = 60 * ga / Fraction(minutes)
    return {
        "min": None if minutes is None else float(minutes),
        "ga": ga,
        "gaa": None if gaa is None else float(half_up(gaa, 2)),
    }


def _printed_average(stays: Sequence[GoalieStats]) -> Fraction | None:
    """The printed averages, weighted by the time in goal that each one implies."""
    goals = hours = Fraction(0)
    for row in stays:
        if row.gaa is not None:
            time = Fraction(row.gp or 1)
            if row.minutes:
                time = row.minutes / 60
            elif row.ga and row.gaa:
                time = row.ga / row.gaa
            goals, hours = goals + row.gaa * time, hours + time
        elif row.minutes and row.ga is not None:
            goals, hours = goals + row.ga, hours + row.minutes / 60
    return goals / hours if hours else None
