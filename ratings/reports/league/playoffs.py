"""A league's bracket, as a table."""

from ratings.formats.tables import Cell, Column, Table, word_columns
from ratings.league.book import Book
from ratings.league.playoffs import Series
from ratings.season.bracket import opening_pairings


def playoffs_table(book: Book) -> Table:
    """The bracket, or until it begins, who would be in it."""
    if book.bracket is None:
        return _if_it_ended_now(book)
    rows: list[list[Cell]] = []
    for series in book.bracket.series:
        row: list[Cell] = [series.round]
        for team, wins in zip(series.teams, series.wins, strict=True):
            row += [*_place(book, team), team, wins]
        rows.append([*row, _state(series)])
    columns = [Column("Round", left=True)]
    for key in ("high", "low"):
        columns += _place_columns(book, f"{key}_")
        columns += [Column("Team", key, left=True), Column("W", f"{key}_wins")]
    notes = [f"{book.progress}."] if book.champion else []
    return Table("Playoffs", [*columns, Column("Series", left=True)], rows, notes)


def _if_it_ended_now(book: Book) -> Table:
    tournament = book.tournament
    pairs = [(one.high, one.low) for one in opening_pairings(book.field, tournament)]
    opponents = dict(pairs) | {low: high for high, low in pairs}
    rows: list[list[Cell]] = [
        [*_place(book, team), team, book.names[team], opponents.get(team)]
        for team in (book.seeds if tournament.rounds else ())
    ]
    columns = [*_place_columns(book), *word_columns("Team", "Name", "Meets")]
    return Table("Playoffs, if the season ended now", columns, rows, [str(tournament)])


def _place(book: Book, team: str) -> list[Cell]:
    group, number = book.field.places[team]
    return [group, number] if group else [number]


def _place_columns(book: Book, prefix: str = "") -> list[Column]:
    seed = Column("Seed", f"{prefix}seed")
    named = book.tournament.groups[0].name
    return [Column("From", f"{prefix}from", left=True), seed] if named else [seed]


def _state(series: Series) -> str:
    state = f"{series.winner} wins" if series.winner else f"next: game {series.games[-1].number}"
    if not series.rule.total_goals:
        return state
    high, low = series.rule.tally(series.scores)
    return f"{state} (total goals {high}-{low})"
