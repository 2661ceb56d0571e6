"""Goals scored in play. Some tables add one for a shootout win, some don't, and few say which."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from scrapers.assemble.games import Game
from scrapers.assemble.standings import Standing
from scrapers.errors import Control, Message, Remedy, UserError
from scrapers.findings import Findings
from scrapers.tables.table import SourceTable

FIRST_SHOOTOUTS = 2005
Pair = tuple[int, int]  # for and against; or shootouts won and lost


@dataclass(frozen=True)
class Evidence:
    """What the rest of a build's files show."""

    players_goals: Mapping[str, int]
    unplaced_goals: int
    games: Sequence[Game]
    shootout_era: bool
    databank: Mapping[str, Pair]  # its goals in play, for teams that the tables leave in doubt
    told: bool | None  # whether the user says that they are included


def goals_in_play(
    standings: list[Standing], evidence: Evidence, findings: Findings
) -> tuple[dict[str, Pair], set[str]]:
    """Each team's goals for and against, and the teams whose shootouts could not be taken off."""
    shootouts = _shootouts(standings, evidence.games)
    by_table: dict[SourceTable, list[Standing]] = defaultdict(list)
    for row in standings:
        by_table[row.record.table].append(row)
    settled: dict[str, list[tuple[Standing, Pair]]] = defaultdict(list)
    unsettled: dict[str, Standing] = {}
    # Tables that say what they hold come first, to be evidence for those that don't.
    for table in sorted(by_table, key=lambda table: _declared(table) is None):
        rows = by_table[table]
        included = _declared(table)
        if included is None:
            included = evidence.told
        if included is None:
            known = {code: readings[0][1][0] for code, readings in settled.items()}
            included = _inferred(rows, shootouts, known, evidence)
        for row in rows:
            counts = shootouts.get(row.code)
            if (
                included is False
                or counts == (0, 0)
                or not (counts or evidence.shootout_era or evidence.told)
            ):
                settled[row.code].append((row, (row.gf, row.ga)))
            elif included and counts:
                settled[row.code].append((row, _without(row, counts)))
            else:
                unsettled.setdefault(row.code, row)
    goals = {code: evidence.databank[code] for code in unsettled if code in evidence.databank}
    goals |= {code: _agreed(readings, findings) for code, readings in settled.items()}
    unsure = {code: row for code, row in unsettled.items() if code not in goals}
    _report_unsure(list(unsure.values()), shootouts, findings)
    return goals | {code: (row.gf, row.ga) for code, row in unsure.items()}, set(unsure)


def _declared(table: SourceTable) -> bool | None:
    if table.has("web_standings"):
        return True
    if table.header[table.columns["gf"]] == "goalsFor" and "goalsForPerGame" in table.header:
        return False  # the stats API's team summary
    return table.about.shootouts_included


def _shootouts(standings: list[Standing], games: Sequence[Game]) -> dict[str, Pair]:
    won, lost, played = Counter[str](), Counter[str](), Counter[str]()
    for game in games:
        away, home = game.scheduled.away, game.scheduled.home
        if game.scheduled.away_goals is None or game.scheduled.home_goals is None:
            continue
        played.update((away, home))
        if game.shootout:
            at_home = game.scheduled.home_goals > game.scheduled.away_goals
            won[home if at_home else away] += 1
            lost[away if at_home else home] += 1
    counts = {
        row.code: (won[row.code], lost[row.code])
        for row in standings
        if won and played[row.code] == row.figures["gp"]
    }
    for row in standings:
        wins, losses = row.figures["sow"], row.figures["sol"]
        if wins is not None and losses is not None:
            counts[row.code] = wins, losses
    return counts


def _inferred(
    rows: list[Standing], shootouts: dict[str, Pair], known: dict[str, int], evidence: Evidence
) -> bool | None:
    """Compare GF with the goals in play by another table, by their kinds, or by the scorers."""
    by_kind = {
        row.code: sum(part or 0 for part in parts)
        for row in rows
        if None not in (parts := [row.figures[name] for name in ("even_goals", "ppg", "shg")])
    }
    telling = [row for row in rows if shootouts.get(row.code, (1, 0))[0]]
    for in_play in (known, by_kind, evidence.players_goals):
        gaps = [(row, row.gf - in_play[row.code]) for row in telling if row.code in in_play]
        without = sum(gap == 0 for _, gap in gaps)
        within = sum(row.code in shootouts and gap == shootouts[row.code][0] for row, gap in gaps)
        if 2 * max(without, within) > len(gaps):
            return within > without
    # Traded men's combined rows upset the teams' sums, but not the league's.
    wins = sum(shootouts.get(row.code, (0, 0))[0] for row in rows)
    scored = sum(evidence.players_goals.values()) + evidence.unplaced_goals
    gap = sum(row.gf for row in rows) - scored
    if abs(gap) <= wins // 10:
        return False
    if wins and abs(gap - wins) <= wins // 10:
        return True
    # Both NHL.com and Hockey-Reference print goals a game only beside goals scored in play.
    return False if rows[0].record.table.has("gf_per_game") else None


def _without(row: Standing, shootouts: Pair) -> Pair:
    if shootouts[0] > row.gf or shootouts[1] > row.ga:
        raise UserError(f"{row.record.place}: {row.name} has more shootouts than goals.")
    return row.gf - shootouts[0], row.ga - shootouts[1]


def _agreed(readings: list[tuple[Standing, Pair]], findings: Findings) -> Pair:
    """Of tables saved on different days, the later. Tables of one day must agree."""
    best, goals = max(readings, key=lambda reading: reading[0].figures["gp"] or 0)
    for row, other in readings:
        if other == goals:
            continue
        clash = (
            f"{row.record.place}: {row.name} has {other[0]} goals for and {other[1]} against, "
            f"but {goals[0]} and {goals[1]} in {best.record.place}."
        )
        if row.record.table is best.record.table or row.figures["gp"] == best.figures["gp"]:
            findings.mistakes.append(
                f"{clash} Leave out the one that is wrong or from another season."
            )
        else:
            row.record.skip("fewer games than in another file")
            warning = (
                f"{row.record.table.about.label} has fewer games than "
                f"{best.record.table.about.label}, whose figures were used instead."
            )
            if warning not in findings.warnings:
                findings.warnings.append(warning)
    return goals


def _report_unsure(rows: list[Standing], shootouts: dict[str, Pair], findings: Findings) -> None:
    included, excluded = (Control("shootout-goals", way) for way in ("included", "excluded"))
    for table, row in {row.record.table: row for row in reversed(rows)}.items():
        if row.code in shootouts:
            findings.mistakes.append(
                Message(
                    f"{table.about.label}: can't tell whether GF and GA count a goal for each "
                    "shootout, as standings do.",
                    Remedy(" Say which: {}, or {}.", included, excluded),
                )
            )
        else:
            findings.warnings.append(
                Message(
                    f"{table.about.label}: GF and GA may count a goal for each shootout, as "
                    "standings do, and that can change a PK or an FCA. They were used as they "
                    "stand. To take those goals off, add SOW and SOL columns, the league's page "
                    "or its games; ",
                    Remedy("if they are off already, say {}.", excluded),
                )
            )
