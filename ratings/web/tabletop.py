"""A game by hand as a page: what lies on the table, and what its buttons do.

Single games and league games share it. They differ only in where they are saved.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile
from zlib import crc32

from flask import redirect, render_template, request
from flask.typing import ResponseReturnValue

from ratings.engine.boxscore import box_score
from ratings.engine.events import Event, Goal, LineChange, Penalty, PeriodStart, Thrown
from ratings.engine.narration import narrate
from ratings.hand.game import HandGame
from ratings.hand.menus import Group
from ratings.sheets.boxscore import box_score_text, headline
from ratings.sheets.editions import EDITIONS
from ratings.sheets.game_sheet import filled_game_sheet
from ratings.sheets.labels import full_names, notices_of, rules_label, short_names
from ratings.sheets.printout import printout
from ratings.web import forms
from ratings.web.charts import chart_in_view
from ratings.web.site import download
from scrapers.errors import UserError

LOG_LINES = 40  # on the page. The rest are a click away, so that a throw stays quick
_KINDS = {Goal: "goal", Penalty: "penalty", PeriodStart: "period", LineChange: "change"}


@dataclass(frozen=True)
class LogLine:
    time: str
    team: str
    words: str
    kind: str
    new: bool


def at_the_table(
    game: HandGame, template: str = "game.html", **values: object
) -> ResponseReturnValue:
    """Take the step that a form asks for, if any, and show the game.

    The page's script asks for just the part that changes.
    """
    error, part_only = "", "X-Part" in request.headers
    if request.method == "POST":
        try:
            _step(game)
        except UserError as failure:
            error = str(failure)
        if not error and not part_only:
            return redirect(request.path, 303)
    elif "sheet" in request.args:
        sheet = filled_game_sheet(game.game, None)
        return download(printout([sheet], paper=forms.paper()), "game-sheet.pdf")
    view = _view(game, whole_log="log" in request.args)
    page = render_template(
        "tabletop.html" if part_only else template, error=error, **view, **values
    )
    return page, 400 if error else 200


def _step(game: HandGame) -> None:
    if forms.text("steps") != _stamp(game):
        raise UserError("The game had moved on, perhaps in another window. Here is how it stands.")
    if key := forms.text("choose"):
        return game.choose(key)
    steps: dict[str, Callable[[], None]] = {
        "throw": lambda: game.throw(_dice() if game.record.real_dice else None),
        "play": game.play,
        "skip": game.skip,
        "finish": game.finish,
        "undo": game.undo,
        "set-up": lambda: game.set_up(forms.coached(), forms.real_dice()),
    }
    steps[forms.choice("do", steps, default="nothing")]()


def _stamp(game: HandGame) -> str:
    """Where the game stands. A count is not enough: another window may undo, and play otherwise."""
    record = game.record
    state = (len(game.game.history), record.steps[-3:], record.coached, record.real_dice)
    return f"{game.steps}-{crc32(repr(state).encode())}"


def _dice() -> list[int]:
    dice = (forms.number(field, "A die", 1, 6) for field in ("die1", "die2"))
    return [die for die in dice if die]


def _view(game: HandGame, whole_log: bool) -> dict[str, object]:
    record, events, turn = game.record, game.rink.events, game.turn()
    codes, box = short_names(record.away, record.home), box_score(game.rink)
    lines = _log(events, len(game.news), codes)
    log = (
        list(lines)
        if whole_log
        else [line for _, line in zip(range(LOG_LINES), lines, strict=False)]
    )
    thrown = next((event for event in reversed(events) if isinstance(event, Thrown)), None)
    since = takewhile(lambda event: event is not thrown, reversed(events))
    return {
        "game": game,
        "stamp": _stamp(game),
        "turn": turn,
        "board": game.scoreboard(),
        "codes": codes,
        "names": full_names(record.away, record.home),
        "rules": rules_label(record.rules),
        "coached": next(key for key, sides in forms.COACHED.items() if sides == record.coached),
        "thrown": thrown,
        "calls": [
            one for one in _log(list(since)[::-1], 0, codes) if one.kind in ("goal", "penalty")
        ],
        "chart": chart_in_view(game, turn.throw if turn else None),
        "log": log,
        "whole_log": whole_log or len(log) < LOG_LINES,
        "headline": headline(box, game.over),
        "box_score": box_score_text(box, final=game.over),
        "Group": Group,
        "notices": [*notices_of([record.away, record.home]), *EDITIONS[record.rules.name].notices],
    }


def _log(events: Sequence[Event], new: int, codes: tuple[str, str]) -> Iterator[LogLine]:
    """The latest first."""
    for age, event in enumerate(reversed(events)):
        if words := narrate(event):
            team = "" if event.side is None else codes[event.side]
            yield LogLine(event.clock.time, team, words, _KINDS.get(type(event), ""), age < new)
