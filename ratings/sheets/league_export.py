"""A league's whole book, in the formats that a replay's report has."""

from ratings.league.book import Book
from ratings.league.figures import Player, players
from ratings.replay.accuracy import TOP_SCORERS
from ratings.replay.standings import real_points
from ratings.sheets import league_tables as tables
from ratings.sheets.editions import EDITIONS
from ratings.sheets.labels import notices_of
from ratings.sheets.league_players import goalies_table, leaders_tables, skaters_table
from ratings.sheets.replay_formats import ReportFormat
from ratings.sheets.replay_report import Section, forum_text
from ratings.sheets.table_files import json_bytes, table_csv, table_records, table_xlsx
from ratings.sheets.tables import Column, Table, table_text, wrapped


def export_league(book: Book, format: str) -> bytes:
    match ReportFormat(format):
        case ReportFormat.TEXT:
            return _text(book).encode()
        case ReportFormat.FORUM:
            return forum_text(_text(book)).encode()
        case ReportFormat.HTML:
            return _page(book)
        case ReportFormat.CSV:
            return table_csv(*_spreadsheet(book))
        case ReportFormat.XLSX:
            return table_xlsx(*_spreadsheet(book))
        case ReportFormat.JSON:
            data = {key: table_records(table) for key, table in _data(book).items()}
            about = {"name": book.settings.name, "champion": book.champion}
            return json_bytes({**about, **data, "notices": _notices(book)})


def _sections(book: Book) -> list[Section]:
    playoffs = [tables.playoffs_table(book)] if book.bracket else []
    playoffs.append(skaters_table("Playoff points", _top(players(book, True), 10), real=False))
    every = [
        Section("standings", "Standings", tables.standings_tables(book)),
        Section("playoffs", "Playoffs", playoffs),
        Section("teams", "Against the real season", [tables.pace_table(book)]),
        Section("scorers", "Leaders", leaders_tables(book)),
    ]
    filled = (part._replace(tables=[one for one in part.tables if one.rows]) for part in every)
    return [part for part in filled if part.tables]


def _top(everyone: list[Player], count: int) -> list[Player]:
    return [man for man in everyone if man.points and not man.goalie][:count]


def _data(book: Book) -> dict[str, Table]:
    """Everything, with a row for each man with each of his teams."""
    season, playoffs = (
        [man.with_team(team) for man in players(book, playoff) for team in man.teams]
        for playoff in (False, True)
    )
    playoffs = [man for man in playoffs if man.gp]
    bracket = tables.playoffs_table(book) if book.bracket else Table("Playoffs", (), ())
    return {
        "teams": tables.standings_table(book, "Standings", book.members),
        "pace": tables.pace_table(book),
        "skaters": skaters_table("Every skater", season),
        "goalies": goalies_table("Every goalie", season),
        "games": tables.games_table(book, "Every game", book.games),
        "playoffs": bracket,
        "playoff_skaters": skaters_table("Skaters in the playoffs", playoffs, real=False),
        "playoff_goalies": goalies_table("Goalies in the playoffs", playoffs, real=False),
    }


def _notices(book: Book) -> list[str]:
    return [*notices_of(book.rosters.values()), *EDITIONS[book.settings.rules.name].notices]


def _text(book: Book) -> str:
    body = table_text(*(table for part in _sections(book) for table in part.tables))
    opening, closing = (
        "\n".join(line for words in part for line in wrapped(words))
        for part in (tables.about(book), _notices(book))
    )
    return f"{opening}\n\n{body}\n{closing}".rstrip() + "\n"


def _spreadsheet(book: Book) -> list[Table]:
    lines = [[line] for line in (*tables.about(book), *_notices(book))]
    last = Table("About", [Column(book.settings.name, left=True)], lines)
    return [*(table for table in _data(book).values() if table.rows), last]


def _page(book: Book) -> bytes:
    from ratings.sheets.replay_plots import Row, ladder_plot  # matplotlib takes half a second
    from ratings.sheets.webpage import render

    data = _data(book)
    teams = [
        Row(
            book.names[row.team],
            real_points(book.rosters[row.team].record),
            tables.paced(book, row, row.pts),
        )
        for row in book.standings
        if row.gp
    ]
    scorers = [
        Row(man.name, man.real_total("points"), man.pace or man.points)
        for man in _top(players(book), TOP_SCORERS)
    ]
    plots = {
        "teams": ladder_plot(teams, "Points", "Each team's pace, and its real points."),
        "scorers": ladder_plot(scorers, "Points", "The leaders' pace, and their real points."),
    }
    appendix = (table for key, table in data.items() if key not in ("teams", "pace", "playoffs"))
    page = render(
        "replay.html",
        title=book.settings.name,
        about=[" ".join(tables.about(book))],
        verdict=(),
        sections=_sections(book),
        plots=plots,
        appendix=[table for table in appendix if table.rows],
        notices=_notices(book),
    )
    return f"{page}\n".encode()
