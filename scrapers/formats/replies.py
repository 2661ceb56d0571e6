"""Replies of the NHL's two APIs, fresh or saved."""

import json
import re
from collections import Counter
from dataclasses import replace
from typing import Any

from scrapers import limits
from scrapers.errors import UserError
from scrapers.formats.grid import (
    About,
    Grid,
    Needless,
    NotATable,
    WrongTable,
    check_size,
    float_text,
    grid_of,
)

SITE = "NHL API"
_LISTS = ("data", "standings", "games", "skaters", "goalies", "forwards", "defensemen")


def parse_reply(text: str, label: str) -> Any:
    too_deep = UserError(f"{label} is nested too deeply: the limit is {limits.REPLY_NESTING}.")
    try:
        reply = json.loads(text)
    except RecursionError:
        raise too_deep from None
    except ValueError as error:
        line = f", line {error.lineno}" if isinstance(error, json.JSONDecodeError) else ""
        raise UserError(f"{label}{line}: this JSON is damaged or cut off.") from error
    level = [reply]
    for _ in range(limits.REPLY_NESTING):
        level = [
            inner
            for outer in level
            if isinstance(outer, dict | list)
            for inner in (outer.values() if isinstance(outer, dict) else outer)
            if isinstance(inner, dict | list)
        ]
    if level:
        raise too_deep
    return reply


def reply_grids(reply: Any, about: About) -> list[Grid]:
    reply = {"data": reply} if isinstance(reply, list) else reply
    lists = {name: reply[name] for name in _LISTS if isinstance(reply.get(name), list)}
    if isinstance(reply.get("gameWeek"), list):
        lists["games"] = _week(reply["gameWeek"])
    if not lists:
        raise NotATable(f"{about.label} is JSON, but holds no teams, skaters, goalies or games.")
    if not any(lists.values()):
        raise WrongTable(f"{about.label} has no rows.")
    if any(isinstance(row, dict) and "rawTricode" in row for row in lists.get("data", [])):
        raise Needless(f"{about.label} is only a list of the teams' names.")
    total = reply.get("total")
    about = replace(
        about,
        site=SITE,
        total=total if isinstance(total, int) else None,
        biographies="forwards" in lists,
        team=about.team or _club(lists.get("skaters", [])),
    )
    # A club's reply says its season once, above the rows.
    shared = {key: _text(reply[key]) for key in ("season", "gameType") if key in reply}
    grids = []
    for name, rows in lists.items():
        label = about.label if len(lists) == 1 else f"{about.label}, {name}"
        check_size(label, len(rows), 0, 0)
        records = [shared | _flat(row, f"{label}, row {n}") for n, row in enumerate(rows, 1)]
        if records:
            grids.append(grid_of(replace(about, label=label), records))
    return grids


def _week(days: list[Any]) -> list[Any]:
    return [
        {"gameDate": day.get("date"), **game} if isinstance(game, dict) else game
        for day in days
        if isinstance(day, dict) and isinstance(day.get("games"), list)
        for game in day["games"]
    ]


def _club(skaters: list[Any]) -> str:
    """A club's reply names the club only in the addresses of its players' portraits."""
    portraits = (str(row.get("headshot")) for row in skaters if isinstance(row, dict))
    codes = Counter(code for url in portraits for code in re.findall(r"/[0-9]{8}/(\w{3})/", url))
    return codes.most_common(1)[0][0] if codes else ""


def _flat(row: Any, place: str) -> dict[str, str]:
    if not isinstance(row, dict):
        raise UserError(f"{place}: this is not a row as the NHL's API writes them.")
    flat = {}
    for key, value in row.items():
        if isinstance(value, dict) and "default" not in value:
            flat.update({f"{key}.{name}": _text(inner) for name, inner in value.items()})
        else:
            flat[key] = _text(value)
    return flat


def _text(value: Any) -> str:
    if isinstance(value, dict):
        value = value.get("default")  # a name, in several languages
    if isinstance(value, float):
        return float_text(value)
    if isinstance(value, list):
        return ",".join(item for item in value if isinstance(item, str))
    return "" if value is None or isinstance(value, dict) else str(value)
