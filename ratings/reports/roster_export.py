"""Rosters for other programs and for spreadsheets."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import chain
from typing import Any

from ratings.arc import factors
from ratings.formats.kinds import ExportFormat
from ratings.formats.table_files import json_bytes, table_csv, table_xlsx
from ratings.formats.tables import Cell, Column, Table
from ratings.roster.lineup import shape_of
from ratings.roster.model import Goalie, Holder, Roster, Skater
from ratings.roster.statistics import BASIC_STATS, FURTHER_STATS
from ratings.roster.write import roster_data, roster_yaml
from ratings.rulesets.registry import rulesets
from ratings.sheets.labels import notices_of

_Row = dict[str, Cell]
_WHO = "team season league name id pos unit spot"
_TEAMS = "team season league name conference division pk fca gp w l t otl pts gf ga pim"
_BASIC, _FURTHER = (" ".join(stat.key for stat in some) for some in (BASIC_STATS, FURTHER_STATS))
_SKATERS = f"{_WHO} shoots rating p as mi ma gm estimated {_BASIC} minors majors game_misconducts"
_GOALIES = f"{_WHO} rating gp min ga gaa saves shutouts a pim"
_EVERYONE = f"team team_name season league pk fca {_SKATERS} {_GOALIES} notice {_FURTHER} w l t"
_WORDS = f"{_WHO} team_name conference division shoots p estimated notice"


def export_rosters(rosters: Sequence[Roster], format: str) -> bytes:
    """Write YAML with a document for each team, a JSON list of teams, or CSV with a row a man.

    The workbook has sheets of teams, skaters, goalies and notices.
    """
    rosters = [factors.with_factors(roster) for roster in rosters]
    match ExportFormat(format):
        case ExportFormat.YAML:
            return "---\n".join(map(roster_yaml, rosters)).encode()
        case ExportFormat.JSON:
            return json_bytes([_document(roster) for roster in rosters])
        case ExportFormat.CSV:
            return table_csv(_table("Players", _EVERYONE, _everyone(rosters)))
        case ExportFormat.XLSX:
            return table_xlsx(*_workbook(rosters))


def _notices(rosters: Sequence[Roster]) -> list[str]:
    fits = (one.fit for one in rulesets() if any(getattr(team, one.name, None) for team in rosters))
    return [*notices_of(rosters), factors.NOTICE, *(fit.notice for fit in fits if fit)]


def _document(roster: Roster) -> dict[str, Any]:
    return roster_data(roster) | {"notices": _notices([roster])}


def _table(title: str, keys: str, rows: Iterable[_Row]) -> Table:
    """Make a table of those keys. Any fitted numbers come last."""
    rows = list(rows)
    blocks = tuple(f"{name}_" for name in _fitted_blocks())
    given = (key for row in rows for key in row if key not in Roster.model_fields)
    fitted = (key for key in given if key.startswith(blocks))
    names = list(dict.fromkeys([*keys.split(), *fitted]))
    columns = [Column(name, spec=".2f" if name == "gaa" else "") for name in names]
    columns = [replace(column, left=column.heading in _WORDS.split()) for column in columns]
    return Table(title, columns, [[row.get(name) for name in names] for row in rows])


def _everyone(rosters: Sequence[Roster]) -> list[_Row]:
    """Make a row for each man. The notices go in a column, so that every row is a player."""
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
        _table("Skaters", f"{_SKATERS} {_FURTHER}", chain(*map(_skaters, rosters))),
        _table("Goalies", f"{_GOALIES} w l t", chain(*map(_goalies, rosters))),
        _table("Notices", "notice", ({"notice": notice} for notice in _notices(rosters))),
    ]


def _man(man: Skater | Goalie, roster: Roster) -> _Row:
    team = {"team": roster.team, "season": roster.season, "league": roster.league}
    return dict(man) | team | _fitted(man)


def _fitted_blocks() -> list[str]:
    return [one.name for one in rulesets() if one.needs_fit]


def _fitted(holder: Holder) -> _Row:
    return {
        f"{block}_{name}": number
        for block in _fitted_blocks()
        if (numbers := getattr(holder, block))
        for name, number in numbers.model_dump(by_alias=True).items()
    }


def _skaters(roster: Roster) -> Iterable[_Row]:
    places = [(one.holder(roster), one.unit, one.spot.upper()) for one in shape_of(roster).places]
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
