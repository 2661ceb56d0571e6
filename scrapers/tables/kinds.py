"""Which table this is, going by its columns, and whether it has those that ratings need."""

import re

from scrapers import figures
from scrapers.formats.grid import About, WrongTable
from scrapers.tables.columns import field_of, find_columns, header_key
from scrapers.tables.table import Kind, SourceTable

# Hockey-Reference leaves teams' names without a header, and newspapers put the division there.
_OVER_NAMES = re.compile(r"(Unnamed: \d+)?|.* (division|conference|league)", re.IGNORECASE)
_NEEDS: dict[Kind, dict[str, tuple[str, ...]]] = {
    "teams": {"Team": ("team", "code", "city"), "GF": ("gf",), "GA": ("ga",)},
    "skaters": {"Player": ("player", "last"), "G": ("g",), "A": ("a", "pts"), "PIM": ("pim",)},
    "goalies": {
        "Player": ("player", "last"),
        "GA or GAA": ("ga", "gaa"),
        "MIN or GAA": ("minutes", "seconds", "gaa"),
    },
    "games": {"Visitor": ("away", "away_id"), "Home": ("home", "home_id")},
    "biographies": {},
    "aliases": {},
}
_ADVICE: dict[Kind, str] = {
    "teams": "Use the standings or team statistics that show goals for and against.",
    "skaters": "Use the table of basic scoring, or add the column: it may be left blank.",
    "goalies": "A goalie needs minutes with goals against, or a goals-against average.",
    "games": "A game needs both its teams.",
}


def table_under(
    header: list[str], first_rows: list[list[str]], row: int, titles: list[str], about: About
) -> SourceTable:
    """An empty table with this header, or `WrongTable`."""
    columns = find_columns(header)
    scoring = {"g", "pim", "gaa"} <= columns.keys() and "ga" not in columns
    if scoring and header_key(header[columns["gaa"]]) in ("avg", "average"):
        del columns["gaa"]  # a skater's points a game
    kind = "biographies" if about.biographies else _kind(set(columns))
    table = SourceTable(about, kind, header, columns, titles)
    if kind == "teams":
        _settle_team_columns(table, first_rows)
    elif kind == "games":
        _settle_game_columns(table)
    else:
        _settle_player_columns(table, first_rows)
    if missing := [name for name, fields in _NEEDS[kind].items() if not table.has(*fields)]:
        place = f"{about.label}, row {row}" if row else about.label
        found = ", ".join([cell[:20] for cell in header if cell][:12])
        raise WrongTable(
            f"{place}: this looks like a table of {kind}, but it has no "
            f"{' column and no '.join(missing)} column. Its columns begin {found}. {_ADVICE[kind]}"
        )
    return table


def _kind(fields: set[str]) -> Kind:
    if "alias" in fields and fields <= {"alias", "team", "code"}:
        return "aliases"
    if fields & {"home", "away", "home_id"} and not fields & {"gf", "w", "team", "player"}:
        return "games"
    of_people = fields & {"player", "last", "pos", "gaa", "minutes", "saves"}
    if "gf" in fields and not fields & {"player", "last"} and not {"name", "team", "pos"} <= fields:
        return "teams"
    if not of_people and not {"g", "a"} <= fields:
        if "name" not in fields or not fields & {"team", "ga", "pim"}:
            return "teams"
        if "team" not in fields and fields & {"w", "pts"}:
            return "teams"
    # A table may hold both kinds of player, and then each row's position decides.
    if fields & {"gaa", "saves"}:
        return "goalies"
    if {"gf", "pim"} <= fields:  # his goals, or those scored while he was on the ice
        return "skaters"
    if "ga" in fields and fields & {"minutes", "time_on_ice"}:
        return "goalies"
    if {"g", "a", "pim"} <= fields and ("pos" in fields or "ga" not in fields):
        return "skaters"
    return "goalies" if fields & {"ga", "shutouts", "w"} else "skaters"


def _move(table: SourceTable, source: str, target: str) -> None:
    if table.has(source) and not table.has(target):
        table.columns[target] = table.columns.pop(source)


def _all_called(table: SourceTable, field: str) -> list[int]:
    named = enumerate(map(field_of, table.header))
    return [index for index, known in named if known and known[0] == field]


def _settle_team_columns(table: SourceTable, first_rows: list[list[str]]) -> None:
    columns = table.columns
    teams = [index for index in _all_called(table, "team") if index != columns["team"]]
    if table.has("name") and table.has("team") and not table.has("code"):
        columns["code"] = columns.pop("team")
    elif teams and not table.has("code"):
        columns["code"] = teams[0]
    _move(table, "name", "team")
    _move(table, "g", "gp")
    _move(table, "g", "gf")
    _move(table, "a", "ga")
    _move(table, "ppa", "pp_goals_against")
    if not table.has("team", "code", "city"):
        _find_names(table, first_rows)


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
        written = {row[index] for row in first_rows if len(row) > index}
        if cell.upper() == "P" and any(map(figures.positions, written)):
            if table.columns.get("pts") == index:
                del table.columns["pts"]
            table.columns["pos"] = index


def _settle_player_columns(table: SourceTable, first_rows: list[list[str]]) -> None:
    columns = table.columns
    if table.has("name") and table.has("first") != table.has("last"):
        # Beside Surname or First name, Name is the other half, unless it holds both.
        names = (row[columns["name"]] for row in first_rows if len(row) > columns["name"])
        if 2 * sum(" " in name for name in names) < len(first_rows):
            _move(table, "name", "last" if table.has("first") else "first")
    if not table.has("pos"):
        _find_positions(table, first_rows)
    if table.kind == "skaters":
        _move(table, "gf", "g")
    if not (table.has("first") and table.has("last")):
        _move(table, "name", "player")
    elif table.has("name"):
        columns.setdefault("player", columns["name"])
    if table.has("time_on_ice"):
        # The API's `timeOnIce` is in seconds, and a person's `Time on ice` in minutes.
        as_the_api = table.header[columns["time_on_ice"]].lower() == "timeonice"
        _move(table, "time_on_ice", "seconds" if as_the_api else "minutes")
    if not table.has("team", "code"):
        _move(table, "team_id", "code")
    if not table.has("gp"):
        gs = _all_called(table, "g")
        if len(gs) > 1:
            columns["gp"], columns["g"] = gs[:2]
        elif gs and table.kind == "goalies" and not table.has("a", "pts"):
            _move(table, "g", "gp")
    if table.kind == "goalies":
        _move(table, "shg", "shutouts")  # SH, as on the roster sheet
    _settle_power_play(table, first_rows)


def _settle_power_play(table: SourceTable, first_rows: list[list[str]]) -> None:
    """`PPG` may be points a game, and a second `PP` after the goals is the assists."""
    columns = table.columns
    alike = _all_called(table, "ppg")
    counts = [
        index
        for index in alike
        if not any(re.search(r"[.,][0-9]*[1-9]", "".join(row[index:][:1])) for row in first_rows)
    ]
    if columns.get("ppg") not in counts:
        columns.pop("ppg", None)
    if counts:
        columns.setdefault("ppg", counts[0])
    if len(counts) > 1 and header_key(table.header[counts[1]]) == "pp":
        columns.setdefault("ppa", counts[1])


def _settle_game_columns(table: SourceTable) -> None:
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
