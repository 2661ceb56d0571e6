"""The season's teams: who they are, from the rows of every table of teams."""

import itertools
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from scrapers import limits
from scrapers.assemble.extras import team_extras
from scrapers.assemble.logs import once_each, sums
from scrapers.assemble.matching import (
    TeamMatcher,
    bare_name,
    borrowed_code,
    out_of_season,
    words_of,
)
from scrapers.assemble.results import complete_results, games_in_record
from scrapers.errors import Control, Message, Remedy, UserError
from scrapers.findings import Findings, listed
from scrapers.model import TeamStats
from scrapers.season import DEFAULT_LEAGUE, Season
from scrapers.tables.table import SourceRow, SourceTable
from scrapers.teams import clubs_in, codes_for, fold, is_code

_COUNTS = ("gp", "w", "l", "t", "otl", "pts", "sow", "sol")
FIRST_OVERTIME_LOSSES = 1999


@dataclass(eq=False)
class Standing:
    """One row of a table of teams."""

    row: SourceRow
    name: str
    written_code: str
    gf: int
    ga: int
    figures: dict[str, int | None]
    code: str = ""

    @property
    def games(self) -> int:
        return self.figures["gp"] or 0


def read_standings(tables: Sequence[SourceTable], findings: Findings) -> list[Standing]:
    standings = []
    for row in (row for table in tables for row in table.rows):
        with findings.collecting():
            standings.append(_standing(row))
    findings.stop_if_mistaken()
    standings = _add_up_games(standings)
    for entries in by_table(standings).values():
        complete_results([entry.figures for entry in entries])
    if len({fold(entry.name) for entry in standings}) > limits.TEAMS:
        label = standings[-1].row.table.about.label
        raise UserError(f"{label} has too many teams: the limit is {limits.TEAMS}.")
    return standings


def by_table(standings: Iterable[Standing]) -> dict[SourceTable, list[Standing]]:
    tables: dict[SourceTable, list[Standing]] = defaultdict(list)
    for entry in standings:
        tables[entry.row.table].append(entry)
    return tables


def _add_up_games(standings: list[Standing]) -> list[Standing]:
    logs: dict[str, dict[SourceRow, Standing]] = defaultdict(dict)
    for entry in standings:
        if entry.row.table.by_game:
            logs[entry.row.key("team_id") or fold(entry.name)][entry.row] = entry
    added = []
    for log in logs.values():
        games = [log[row] for row in once_each(log)]
        gf, ga = sum(game.gf for game in games), sum(game.ga for game in games)
        figures = dict.fromkeys(games[0].figures) | sums([game.figures for game in games])
        added.append(replace(games[0], gf=gf, ga=ga, figures=figures))
    return [entry for entry in standings if not entry.row.table.by_game] + added


def _standing(row: SourceRow) -> Standing:
    name = bare_name(row.text("team") or f"{row.text('city')} {row.text('nickname')}")
    code = bare_name(row.text("code"))
    if _looks_like_code(name) and len(code) > len(name):
        name, code = bare_name(code), name
    if not fold(name or code):
        raise UserError(f"{row.place}: the team has no name.")
    gf, ga = row.number("gf"), row.number("ga")
    if gf is None or ga is None:
        raise row.mistake("gf" if gf is None else "ga", "is empty, and ratings need it")
    figures = {field: row.number(field) for field in _COUNTS}
    figures |= team_extras(row, figures["gp"]) | {"otw": row.number_if_any("otw")}
    results = re.fullmatch(r"(\d{1,3})[-–](\d{1,3})(?:[-–](\d{1,3}))?", row.text("record"))
    if results and figures["w"] is None:
        figures |= {field: int(n) for field, n in zip("wlt", results.groups(), strict=True) if n}
    return Standing(row, name or code, code, gf, ga, figures)


def _looks_like_code(text: str) -> bool:
    return len(text) <= 4 and is_code(text)


def identify_teams(
    standings: list[Standing],
    known: Sequence[TeamStats],
    season: Season,
    aliases: Mapping[str, str],
    findings: Findings,
    lists: Sequence[SourceTable],
) -> TeamMatcher:
    """Give every row its code. `known` teams are the Databank's, and `lists` have only names."""
    names = {team.code: team.name for team in known}
    clubs = {club.code: club.name for club in clubs_in(season)}
    spelled = [aliases.get(fold(entry.name), entry.name) for entry in standings]
    real = [
        bool(codes_for(name, season) or out_of_season(name, season)) and bool(clubs)
        for name in spelled
    ]
    if known or 2 * sum(real) > len(real):
        for entry in standings:
            with findings.collecting():
                if code := _real_code(entry, season, aliases):
                    entry.code = code
                    names.setdefault(code, clubs[code])
        findings.stop_if_mistaken()
    strangers = _name_own_teams(
        [entry for entry in standings if not entry.code], names, season, aliases
    )
    if strangers and clubs:
        findings.warnings.append(
            Message(
                f"These are not teams of the {season} season: {listed(strangers)}.",
                Remedy(
                    " If this is a league of your own, give it a name, like {}, to keep it apart "
                    "from the real one.",
                    Control("league", "MINE"),
                ),
            )
        )
    return TeamMatcher(names, season, aliases, _spellings(standings, lists))


def _spellings(standings: list[Standing], lists: Sequence[SourceTable]) -> dict[str, str]:
    """Gather the names, codes and ids of each team, but not any that two teams share."""
    named = {fold(entry.name): entry.code for entry in standings}
    found: dict[str, set[str]] = defaultdict(set)
    listed_rows = [
        (row, named.get(fold(row.text("team")))) for table in lists for row in table.rows
    ]
    for rows in ([(entry.row, entry.code) for entry in standings], listed_rows):
        known = set(found)
        for row, code in rows:
            team_id = row.key("team_id")
            for text in (bare_name(row.text("code")), team_id, team_id and f"id {team_id}"):
                if code and text and text not in known:
                    found[text].add(code)
    for entry in standings:
        for text in filter(None, (entry.name, entry.written_code)):
            found[text].add(entry.code)
    return {text: min(codes) for text, codes in found.items() if len(codes) == 1}


def _real_code(entry: Standing, season: Season, aliases: Mapping[str, str]) -> str | None:
    name = aliases.get(fold(entry.name), entry.name)
    by_name, by_code = codes_for(name, season), codes_for(entry.written_code, season)
    if not by_name and (cause := out_of_season(name, season)):
        raise UserError(f"{entry.row.place}: {cause}")
    codes = by_name & by_code or by_name or by_code
    if len(codes) > 1:
        raise UserError(
            f"{entry.row.place}: '{entry.name}' could be {' or '.join(sorted(codes))}. "
            "Write the team's whole name."
        )
    return min(codes, default=None)


def _name_own_teams(
    entries: list[Standing], names: dict[str, str], season: Season, aliases: Mapping[str, str]
) -> list[str]:
    """Add teams that we have no code for. Their codes don't depend on the order of the rows."""
    codes: dict[str, str] = {}
    ids: dict[tuple[SourceTable, str], str] = {}
    keys: dict[tuple[str, str], str] = {}
    added = []
    for entry in sorted(
        entries, key=lambda one: (not one.written_code, fold(one.name), one.row.key("team_id"))
    ):
        written = fold(entry.written_code).upper()
        key = fold(aliases.get(fold(entry.name), entry.name))
        team_id = entry.row.key("team_id")
        if team_id and ids.setdefault((entry.row.table, key), team_id) != team_id:
            key = f"{key} {team_id}"  # two clubs of one name
        key = keys.setdefault((entry.name, team_id), key)
        if key not in codes:
            if written in names and not team_id:
                raise UserError(f"{entry.row.place}: {names[written]} has the code {written} too.")
            choices = itertools.chain([written], _possible_codes(entry.name, season))
            code = next(code for code in choices if is_code(code) and code not in names)
            names[code] = entry.name
            codes[key] = code
            codes.setdefault(fold(entry.name), code)
            codes.setdefault(fold(code), code)
            added.append(entry.name)
        entry.code = codes[key]
    return added


def _possible_codes(name: str, season: Season) -> Iterator[str]:
    if _looks_like_code(name):
        yield name
    if code := borrowed_code(name, season):
        yield code
    words = [latin for word in words_of(name) if (latin := re.sub(r"[^A-Z0-9]", "", word.upper()))]
    start = "".join(words)[:3]
    if start != "TOT":  # which means a traded player's total
        yield start
    if words:
        yield start[:2] + words[-1][0]
    for number in itertools.count(1):
        yield f"{start[:2] or 'T'}{number}"


def team_stats(
    entries: list[Standing], name: str, goals: tuple[int, int], season: Season
) -> TeamStats:
    """One team, each figure from the first of its rows that has it."""
    figures = {
        field: next(
            (entry.figures[field] for entry in entries if entry.figures[field] is not None), None
        )
        for field in entries[0].figures
    }
    ties, overtime_losses = figures["t"], figures["otl"]
    if clubs_in(season) and (
        season.league != DEFAULT_LEAGUE or season.year < FIRST_OVERTIME_LOSSES
    ):
        # No loss earned a point then, so a column headed OL holds the ties.
        ties, overtime_losses = overtime_losses if ties is None else ties, None
    if overtime_losses is not None and not ties:
        ties = None  # some sources print 0 for the years without ties
    return TeamStats(
        code=entries[0].code,
        name=name,
        gf=goals[0],
        ga=goals[1],
        gp=figures["gp"] if figures["gp"] is not None else games_in_record(figures),
        w=figures["w"],
        l=figures["l"],
        t=ties,
        otl=overtime_losses,
        pts=figures["pts"],
        pim=figures["pim"],
        conference=_group(entries, "conference"),
        division=_group(entries, "division"),
        power_play_goals=figures["ppg"],
        power_plays=figures["power_plays"],
        home_pts=figures["home_pts"],
        regulation_wins=figures["regulation_wins"],
        shootout_wins=figures["sow"],
        shots=figures["shots"],
        shots_against=figures["shots_against"],
        times_short=figures["times_short"],
        pp_goals_against=figures["pp_goals_against"],
        sh_goals=figures["shg"],
        sh_goals_against=figures["sh_goals_against"],
    )


def _group(entries: list[Standing], kind: str) -> str | None:
    """Its division or conference: from a column, or from a heading such as `Adams Division`."""
    for entry in entries:
        row = entry.row
        name = row.text(kind) or (row.table.about.conference if kind == "conference" else "")
        headed = (text for text in reversed(row.headings) if text.lower().endswith(f" {kind}"))
        name = name or next(headed, "")
        if name:
            return re.sub(rf" {kind}$", "", name, flags=re.IGNORECASE)
    return None
