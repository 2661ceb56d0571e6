"""Whether the files add up, and an account of every row in them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from scrapers.assemble.players import Players
from scrapers.assemble.seasons import years_in
from scrapers.errors import UserError
from scrapers.findings import Findings, counted, listed
from scrapers.model import GoalieStats, PlayerStats, TeamStats
from scrapers.season import Season
from scrapers.tables.table import SourceTable

_MOST_SHOOTOUT_WINS = 15
_EMPTY_NET_SHARE = 0.12  # of a team's goals against, the most that no goalie is charged with


def goals_by_team(players: Iterable[PlayerStats]) -> Counter[str]:
    goals: Counter[str] = Counter()
    for player in players:
        goals[player.team] += player.g or 0
    return goals


def check_goals(
    teams: Sequence[TeamStats], players: Players, unsure: set[str], findings: Findings
) -> int:
    """Warn of teams whose scorers don't add up, and return how many are far out."""
    scored = goals_by_team((*players.skaters, *players.goalies))
    off = [
        team
        for team in teams
        if not 0
        <= team.gf - scored[team.code]
        <= (_MOST_SHOOTOUT_WINS if team.code in unsure else 0)
    ]
    if not off:
        return 0
    gap = sum(team.gf - scored[team.code] for team in teams)
    gap -= sum(line.figures.get("g", 0) for line in players.unplaced)
    if (players.lumped or players.unplaced) and abs(gap) <= len(teams) * (6 if unsure else 1):
        cause = "The league as a whole does: the difference is traded men with only a combined row."
    elif abs(gap) <= len(off) and all(abs(team.gf - scored[team.code]) <= 2 for team in off):
        cause = "Record books do differ by a goal or two."
    elif gap > 0:
        cause = (
            "Rows are probably missing: sites often export only the first 100. "
            "Or the files were saved on different days, or are from different seasons."
        )
    else:
        cause = "Were the files saved on different days, or are they from different seasons?"
    figures = listed((f"{team.code} {scored[team.code]} of {team.gf}" for team in off), 40)
    findings.warnings.append(
        f"The players' goals don't add up to the team's for {counted(len(off), 'team')}: "
        f"{figures}. {cause}"
    )
    return sum(abs(team.gf - scored[team.code]) > team.gf / 20 for team in off)


def check_goalies(teams: Sequence[TeamStats], players: Players, findings: Findings) -> int:
    """The same for goals against, with room for empty nets."""
    by_team: dict[str, list[GoalieStats]] = defaultdict(list)
    for goalie in players.goalies:
        by_team[goalie.team].append(goalie)
    off = []
    for team in teams:
        goalies = by_team[team.code]
        if any(goalie.ga is None for goalie in goalies):
            continue
        charged = sum(goalie.ga or 0 for goalie in goalies)
        if not -2 <= team.ga - charged <= max(5, team.ga * _EMPTY_NET_SHARE):
            off.append(f"{team.code} {charged} of {team.ga}")
    if off:
        combined = players.lumped or players.unplaced
        traded = " or traded goalies have only a combined row," if combined else ""
        findings.warnings.append(
            f"The goalies' goals against don't add up to the team's for "
            f"{counted(len(off), 'team')}: {listed(off, 40)}. Rows may be missing,{traded} or "
            "a file is from another day or season."
        )
    return len(off)


def refuse_other_seasons(tables: Iterable[SourceTable], season: Season) -> None:
    """For tables that don't add up: one whose name or title gives another year is the cause."""
    for table in tables:
        if table.about.season or table.has("season"):
            continue
        for text in (table.about.file, *table.titles):
            if (years := years_in(text)) and season.year not in years:
                raise UserError(
                    f"{table.about.label}, row {table.rows[0].row_number}: this seems to be from "
                    f"another season than {season.years}. It is called '{text}', and its figures "
                    "don't add up with the other files'. If it is the right one, take the year "
                    "out of its name."
                )


def check_whole(tables: Sequence[SourceTable], findings: Findings) -> None:
    """Saved pages of a reply against its `total`, and files that stop in the middle of a row."""
    replies: dict[tuple[str, int, str], list[SourceTable]] = defaultdict(list)
    for table in tables:
        if table.about.total is not None:
            one_team = "" if table.has("team", "code") else table.about.file
            replies[table.kind, table.about.total, one_team].append(table)
        if table.rows[-1].cut_short and not any(row.cut_short for row in table.rows[:-1]):
            findings.warnings.append(
                f"{table.rows[-1].place}: this last row is short of cells. Is the file cut off?"
            )
    for (kind, total, _), pages in replies.items():
        rows = [row for page in pages for row in page.rows]
        distinct = len({row.text("id", "team_id") or row for row in rows})
        distinct += sum(
            len(page.skipped.get(reason, ()))
            for page in pages
            for reason in ("another season", "not the regular season")
        )
        if distinct < total:
            cause = (
                "Pages repeat and lose rows unless the sort ends with playerId."
                if len(rows) >= total
                else "A reply has at most 100 rows, so save its other pages too."
            )
            findings.warnings.append(
                f"{listed((page.about.file for page in pages), 2)}: the reply says there are "
                f"{total} {kind}, but {distinct} different ones are here. {cause}"
            )


def account_for(tables: Sequence[SourceTable], findings: Findings) -> None:
    for table in tables:
        used = sum(row.used for row in table.rows)
        skipped = sum(map(len, table.skipped.values()))
        reasons = "; ".join(
            f"{reason}: {'rows' if len(rows) > 1 else 'row'} {listed(sorted(rows), 3)}"
            for reason, rows in table.skipped.items()
        )
        findings.notes.append(
            f"{table.about.label}: read {counted(used + skipped, 'row')} of "
            f"{table.holds or table.kind}, "
            + (f"skipped {skipped:,} ({reasons})." if skipped else "skipped none.")
        )
