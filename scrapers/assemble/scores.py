"""Standings for files that have none, from the scores of their games."""

from collections.abc import Sequence

from scrapers.assemble.games import is_played
from scrapers.tables.table import SourceRow, SourceTable

_KEPT = ("game", "date", "season", "stage", "playoff_game")  # which say whether a game counts


def standings_from_games(tables: Sequence[SourceTable]) -> list[SourceTable]:
    """Turn each table of scores into a log of its teams' games, to be added up like any other."""
    if any(table.kind == "teams" and table.rows for table in tables):
        return []
    logs = [_log(table) for table in tables if table.kind == "games" and table.has("home_goals")]
    return [log for log in logs if log.rows]


def _log(games: SourceTable) -> SourceTable:
    theirs = {"team": "{}", "team_id": "{}_id", "gf": "{}_goals", "ga": "{1}_goals"}
    theirs |= {"opponent": "{1}"} | {name: name for name in _KEPT}
    theirs = {name: text for name, text in theirs.items() if games.has(text.format("home", "away"))}
    header = [games.heading(text.format("home", "away")) for text in theirs.values()]
    columns = {name: index for index, name in enumerate(theirs)}
    log = SourceTable(games.about.part("as standings"), "teams", header, columns, [])
    log.filtered = {columns[name] for name in columns if games.columns.get(name) in games.filtered}
    for game in filter(is_played, games.rows):
        for sides in (("home", "away"), ("away", "home")):
            cells = [game.cell(text.format(*sides)) for text in theirs.values()]
            log.rows.append(SourceRow(log, game.row_number, cells))
    if not log.has("game"):
        log.add_column("game", (row.place for row in log.rows))
    return log
