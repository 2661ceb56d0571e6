"""Columns whose meaning depends on the kind of table: `G` is a team's games, and a man's goals."""

import re
from collections import Counter
from statistics import median_low

from scrapers import figures
from scrapers.tables.columns import GROUPS, candidates, header_key
from scrapers.tables.table import SourceTable
from scrapers.tables.values import cells_of, is_away, mostly

# Hockey-Reference leaves teams' names without a header, and newspapers put the division there.
_OVER_NAMES = re.compile(r"(Unnamed: \d+)?|.* (division|conference|league)", re.IGNORECASE)
_ENDING = re.compile(r"final.*|reg(ulation)?|ot|so", re.IGNORECASE)
_FEWEST_SECONDS_A_GAME = 300  # and far more minutes than any game has


def arrange_teams(table: SourceTable, first_rows: list[list[str]], chosen: set[int]) -> None:
    columns = table.columns
    teams = [index for index in _all_called(table, "team", chosen) if index != columns.get("team")]
    if table.has("name") and table.has("team") and not table.has("code"):
        columns["code"] = columns.pop("team")
    elif teams and not table.has("code"):
        columns["code"] = teams[0]
    if table.kind == "team names" and not table.has("id", "team_id"):
        group = next((name for name in GROUPS if table.has(f"{name}_id")), "league_name")
        table.holds = f"names of {group.removesuffix('_name')}s"
        _move(table, "name", group)
    _move(table, "name", "team")
    _move(table, "id", "team_id")
    if columns.get("g") not in chosen:
        _move(table, "g", "gp")
    _move(table, "g", "gf")
    _move(table, "a", "ga")
    _move(table, "ppa", "pp_goals_against")
    if not table.has("team", "code", "city"):
        _find_names(table, first_rows)


def arrange_men(table: SourceTable, body: list[list[str]], chosen: set[int]) -> None:
    columns = table.columns
    # Beside Surname or First name, Name is the other half, unless it holds both.
    half = table.has("name") and table.has("first") != table.has("last")
    if half and mostly(cells_of(body, columns["name"]), lambda name: " " not in name):
        _move(table, "name", "last" if table.has("first") else "first")
    _move(table, "name", "player")
    if not table.has("pos"):
        _find_positions(table, body[:10])
    if table.kind == "skaters" and (table.has("pim") or not table.has("ga")):
        _move(table, "gf", "g")
    if not table.has("gp", "game"):
        gs = _all_called(table, "g", chosen)
        if len(gs) > 1 and columns["g"] not in chosen:
            columns["gp"], columns["g"] = gs[:2]
        elif gs and table.kind == "goalies" and not table.has("a", "pts"):
            _move(table, "g", "gp")
    if table.kind == "goalies":
        _move(table, "shg", "shutouts")  # SH, as on the roster sheet
    for index in _all_called(table, "ppg", chosen):
        if index > columns.get("ppg", index) and header_key(table.header[index]) == "pp":
            columns.setdefault("ppa", index)  # Hockey-Reference heads goals and assists alike
    _arrange_time(table, body, chosen)


def arrange_games(table: SourceTable, first_rows: list[list[str]]) -> None:
    """Hockey-Reference heads both scores `G`, and the OT or SO after them not at all."""
    scores = [
        index
        for index, cell in enumerate(table.header)
        if re.fullmatch(r"(g|goals|score)([._ ]*[0-9])?", cell.lower())
    ]
    if len(scores) == 2 and table.has("away") and table.has("home"):
        sides = sorted(("away", "home"), key=table.columns.__getitem__)
        for side, index in zip(sides, scores, strict=True):
            table.columns.setdefault(f"{side}_goals", index)
    after = table.columns.get("home_goals", len(table.header)) + 1
    if after < len(table.header) and re.fullmatch(r"|OT|Unnamed.*", table.header[after]):
        table.columns.setdefault("decided", after)
    for index in range(len(table.header)):
        if mostly(cells_of(first_rows, index), _ENDING.fullmatch):
            table.columns.setdefault("decided", index)
    if table.has("opponent"):  # a row for each team, in which some column marks its away games
        for index in range(len(table.header)):
            marks = cells_of(first_rows, index)
            if mostly(marks, lambda cell: is_away(cell) is not None):
                table.columns.setdefault("side", index)


def _move(table: SourceTable, source: str, target: str) -> None:
    if table.has(source) and not table.has(target):
        table.columns[target] = table.columns.pop(source)


def _all_called(table: SourceTable, field: str, chosen: set[int]) -> list[int]:
    return sorted(candidates(table.header, dict.fromkeys(chosen, "")).get(field, []))


def _find_names(table: SourceTable, first_rows: list[list[str]]) -> None:
    for index, cell in enumerate(table.header):
        names = sum(
            len(row) > index and len(row[index]) > 1 and not row[index][0].isdigit()
            for row in first_rows
        )
        if 2 * names > len(first_rows) and _OVER_NAMES.fullmatch(cell):
            table.columns["team"] = index
            table.titles += [cell] if cell else []
            return


def _find_positions(table: SourceTable, first_rows: list[list[str]]) -> None:
    """`P` heads points in most tables, and positions in some."""
    for index, cell in enumerate(table.header):
        if cell.upper() == "P" and any(map(figures.positions, cells_of(first_rows, index))):
            if table.columns.get("pts") == index:
                del table.columns["pts"]
            table.columns["pos"] = index


def _arrange_time(table: SourceTable, body: list[list[str]], chosen: set[int]) -> None:
    """A program's `timeOnIce` is in seconds, as is any time too long to be minutes."""
    columns = table.columns
    if table.has("time_on_ice"):
        in_seconds = table.heading("time_on_ice").lower().endswith("timeonice")
        _move(table, "time_on_ice", "seconds" if in_seconds else "minutes")
    if table.has("minutes") and table.has("gp", "game") and columns["minutes"] not in chosen:
        times = cells_of(body, columns["minutes"])
        games = cells_of(body, columns["gp"]) if table.has("gp") else Counter({"1": times.total()})
        if _lower_median(times) > _FEWEST_SECONDS_A_GAME * _lower_median(games) > 0:
            _move(table, "minutes", "seconds")


def _lower_median(cells: Counter[str]) -> float:
    plain = (cell for cell in cells.elements() if re.fullmatch(r"[0-9]{1,9}(\.[0-9]+)?", cell))
    return median_low([figure for figure in map(float, plain) if figure] or [0])
