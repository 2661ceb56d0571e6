"""Rosters for other programs and for spreadsheets."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from enum import StrEnum
from typing import Any

from ratings.arc import factors
from ratings.engine.fitted_tables import NOTICE as FITTED_NOTICE
from ratings.roster.model import Goalie, Holder, Roster, Skater
from ratings.roster.write import roster_data, roster_yaml
from ratings.sheets.labels import notices_of
from ratings.sheets.table_files import json_bytes, table_csv, table_xlsx
from ratings.sheets.tables import Cell, Column, Table


class ExportFormat(StrEnum):
    YAML = "yaml"
    JSON = "json"
    CSV = "csv"
    XLSX = "xlsx"


_Row = dict[str, Cell]
_WHO = "team season league name id pos unit spot"
_TEAMS = "team season league name conference division pk fca gp w l t otl pts gf ga pim"
_SKATERS = f"{_WHO} shoots rating p as mi ma gm estimated gp g a pim minors majors game_misconducts"
_GOALIES = f"{_WHO} rating gp min ga gaa saves shutouts a pim"
_EVERYONE = f"team team_name season league pk fca {_SKATERS} {_GOALIES} notice"
_WORDS = f"{_WHO} team_name conference division shoots p estimated notice"


def export_rosters(rosters: Sequence[Roster], format: str) -> bytes:
    """YAML has a document for each team, JSON is a list of teams, and CSV has a row for each man.

    The workbook has sheets of teams, skaters, goalies and notices.
    """
    rosters = [_with_factors(roster) for roster in rosters]
    match ExportFormat(format):
        case ExportFormat.YAML:
            return "---\n".join(map(roster_yaml, rosters)).encode()
        case ExportFormat.JSON:
            return json_bytes([_document(roster) for roster in rosters])
        case ExportFormat.CSV:
            return table_csv(_table("Players", _EVERYONE, _everyone(rosters)))
        case ExportFormat.XLSX:
            return table_xlsx(*_workbook(rosters))


def _with_factors(roster: Roster) -> Roster:
    men = (
        man.model_copy(update={"arc": factors.factors_of(man, roster)}) for man in roster.skaters
    )
    return roster.model_copy(update={"skaters": tuple(men)})


def _notices(rosters: Sequence[Roster]) -> list[str]:
    fitted = any(roster.fitted for roster in rosters)
    return [*notices_of(rosters), factors.NOTICE, *[FITTED_NOTICE] * fitted]


def _document(roster: Roster) -> dict[str, Any]:
    return roster_data(roster) | {"notices": _notices([roster])}


def _table(title: str, keys: str, rows: Iterable[_Row]) -> Table:
    """Fitted numbers come last, and only where there are some."""
    rows = list(rows)
    fitted = (key for row in rows for key in row if key.startswith("fitted_"))
    names = list(dict.fromkeys([*keys.split(), *fitted]))
    columns = [Column(name, spec=".2f" * (name == "gaa")) for name in names]
    columns = [replace(column, left=column.heading in _WORDS.split()) for column in columns]
    return Table(title, columns, [[row.get(name) for name in names] for row in rows])


def _everyone(rosters: Sequence[Roster]) -> list[_Row]:
    """The notices go in a column, so that every row of the file is a player."""
    rows: list[_Row] = []
    for roster in rosters:
        team: _Row = {"team_name": roster.name, "pk": roster.pk, "fca": roster.fca}
        team |= _fitted(roster)
        men = [{**row, **team} for row in (*_skaters(roster), *_goalies(roster))]
        men[0]["notice"] = " ".join(_notices([roster]))
        rows += men
    return rows


def _workbook(rosters: Sequence[Roster]) -> list[Table]:
    return [
        _table("Teams", _TEAMS, (dict(one) | dict(one.record) | _fitted(one) for one in rosters)),
        _table("Skaters", _SKATERS, (row for roster in rosters for row in _skaters(roster))),
        _table("Goalies", _GOALIES, (row for roster in rosters for row in _goalies(roster))),
        _table("Notices", "notice", ({"notice": notice} for notice in _notices(rosters))),
    ]


def _man(man: Skater | Goalie, roster: Roster) -> _Row:
    team = {"team": roster.team, "season": roster.season, "league": roster.league}
    return dict(man) | team | _fitted(man)


def _fitted(holder: Holder) -> _Row:
    numbers = holder.fitted.model_dump(by_alias=True) if holder.fitted else {}
    return {f"fitted_{name}": number for name, number in numbers.items()}


def _skaters(roster: Roster) -> Iterable[_Row]:
    places = [
        (name, f"{kind} {number}", spot.upper())
        for kind, units in (("line", roster.lines), ("pair", roster.defense))
        for number, unit in enumerate(units, 1)
        for spot, name in unit
    ]
    for man in roster.skaters:
        arc = factors.factors_of(man, roster)
        yield {
            **_man(man, roster),
            **arc.model_dump(by_alias=True),
            "unit": ", ".join(unit for name, unit, _ in places if name == man.name) or "alternate",
            "spot": ", ".join(spot for name, _, spot in places if name == man.name),
            "rating": man.rating or None,
            "p": "P" if man.p else None,
            "estimated": "yes" if arc.estimated else "no",
        }


def _goalies(roster: Roster) -> Iterable[_Row]:
    for number, man in enumerate(roster.goalies, 1):
        yield _man(man, roster) | {"pos": "G", "unit": f"goalie {number}"}
