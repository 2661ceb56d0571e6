"""Replay against actual: the same tables as a page, a workbook, CSV and text."""

import re
from dataclasses import replace
from typing import NamedTuple

from ratings.sheets import replay_actual as actual
from ratings.sheets import replay_tables as tables
from ratings.sheets.editions import EDITIONS
from ratings.sheets.labels import notices_of, rules_label
from ratings.sheets.replay_data import replay_data
from ratings.sheets.replay_formats import ReportFormat
from ratings.sheets.replay_playoffs import bracket_tables
from ratings.sheets.table_files import json_bytes, table_csv, table_xlsx
from ratings.sheets.tables import Column, Table, table_text, wrapped
from ratings.store.replays import Report


class Section(NamedTuple):
    key: str
    heading: str
    tables: list[Table]


def replay_file(report: Report, format: str) -> bytes:
    match ReportFormat(format):
        case ReportFormat.TEXT:
            return replay_text(report).encode()
        case ReportFormat.FORUM:
            return forum_text(replay_text(report)).encode()
        case ReportFormat.HTML:
            return _page(report)
        case ReportFormat.CSV:
            return table_csv(*_spreadsheet(report))
        case ReportFormat.XLSX:
            return table_xlsx(*_spreadsheet(report))
        case ReportFormat.JSON:
            return json_bytes(replay_data(report))


def title_of(report: Report) -> str:
    runs = report.replay.runs
    return f"The {report.season}, replayed" + f" {runs:,} times" * (runs > 1)


def about(report: Report) -> list[str]:
    """What was played, so that anyone can play it again."""
    replay = report.replay
    dressing = (
        "The sheets' line-ups play every night."
        if replay.sheet
        else "Men dress for their real games, as far as 15 places allow."
    )
    sentences = [
        f"{rules_label(replay.rules)}, seed {replay.seed}.",
        f"Overtime: {replay.rules.overtime or 'none'}.",
        f"Schedule: {len(replay.schedule.games):,} games; {replay.schedule.description}.",
        dressing,
        *["Figures are means for one season."] * (replay.runs > 1),
    ]
    return [" ".join(sentences), *replay.notes]


def sections(report: Report) -> list[Section]:
    replay = report.replay
    standings = tables.standings_tables(replay)
    if replay.runs > 1:
        standings.append(tables.finishes_table(replay))
    scorers = [tables.leaders_table(replay), actual.scorers_against_actual(replay)]
    teams, errors = [], []
    if actual.has_record(replay):
        teams = [actual.teams_against_actual(replay)]
        errors = [
            actual.league_table(report.accuracy),
            actual.errors_table(replay, report.accuracy),
        ]
    every = [
        Section("standings", "Standings", standings),
        Section("playoffs", "Playoffs", bracket_tables(replay.bracket) if replay.bracket else []),
        Section("teams", "Teams", teams),
        Section("scorers", "Scorers", scorers),
        Section("goalies", "Goalies", [actual.goalies_table(replay)]),
        Section("errors", "How close it came", errors),
    ]
    filled = (part._replace(tables=[one for one in part.tables if one.rows]) for part in every)
    return [part for part in filled if part.tables]


def replay_text(report: Report) -> str:
    body = table_text(*(table for part in sections(report) for table in part.tables))
    opening = [title_of(report), *(line for words in about(report) for line in wrapped(words))]
    closing = [line for notice in notices(report) for line in wrapped(notice)]
    return "\n\n".join(filter(None, ["\n".join(opening), body.rstrip(), "\n".join(closing)])) + "\n"


def forum_text(text: str) -> str:
    """BBCode, whose code box keeps the columns straight. No name may close the box."""
    text = re.sub(r"\[(/code)\]", r"(\1)", text, flags=re.IGNORECASE)
    return f"[code]\n{text}[/code]\n"


def notices(report: Report) -> list[str]:
    return [*notices_of(report.replay.rosters), *EDITIONS[report.replay.rules.name].notices]


def appendix(report: Report) -> list[Table]:
    replay = report.replay
    games = [tables.games_table(replay)] if replay.runs == 1 else []
    return [tables.all_skaters(replay), tables.all_goalies(replay), *games]


def _spreadsheet(report: Report) -> list[Table]:
    replay = report.replay
    standings = [tables.league_standings(replay)]
    if replay.runs > 1:
        standings.append(tables.finishes_table(replay))
    rest = [table for part in sections(report)[1:] for table in part.tables]
    lines = [[line] for line in (*about(report), *notices(report))]
    last = Table("About", [Column(title_of(report), left=True)], lines)
    return [*standings, *map(full_headings, rest), *appendix(report), last]


def full_headings(table: Table) -> Table:
    """A spreadsheet has room for `Real GF`, and its columns get moved about."""
    columns = list(table.columns)
    for n, (before, column) in enumerate(zip(table.columns, table.columns[1:], strict=False), 1):
        if column.heading == "Real" and not before.left:
            columns[n] = replace(column, heading=f"Real {before.heading}")
    return replace(table, columns=columns)


def _page(report: Report) -> bytes:
    from ratings.sheets.replay_plots import replay_plots  # matplotlib takes half a second
    from ratings.sheets.webpage import render

    page = render(
        "replay.html",
        title=title_of(report),
        about=about(report),
        verdict=verdict(report),
        sections=sections(report),
        plots=replay_plots(report.replay),
        appendix=appendix(report),
        notices=notices(report),
    )
    return f"{page}\n".encode()


def verdict(report: Report) -> list[tuple[str, str, str]]:
    """The headline figures that are known: a label, the figure and a few words under it."""
    accuracy = report.accuracy
    real, replayed = accuracy.goals_a_game
    figures = [
        ("Goals a game", replayed if real else None, ".2f", f"really {real or 0:.2f}"),
        ("Standings", accuracy.points_rmse, ".1f", "points out, typically"),
        ("Teams' goals for", accuracy.gf_error, ".1%", "mean error"),
        ("Teams' goals against", accuracy.ga_error, ".1%", "mean error"),
        ("Top scorers' points", accuracy.top_scorers_error, ".1%", "mean error"),
    ]
    return [(label, f"{n:{spec}}", aside) for label, n, spec, aside in figures if n is not None]
