"""Sheets of any kind in one PDF, HTML page or text. This is what the commands and pages call."""

from collections.abc import Sequence
from pathlib import Path
from typing import TypeAlias

from ratings.engine.game import Game
from ratings.engine.rules import Rules
from ratings.roster.model import Roster
from ratings.sheets.card import Card, card_text, chart_card
from ratings.sheets.formats import Contents, SheetFormat, format_of
from ratings.sheets.game_sheet import (
    PLAYS_PER_MINUTE,
    SIDES,
    GameSheet,
    blank_game_sheet,
    filled_game_sheet,
    game_sheet_text,
)
from ratings.sheets.paper import Paper
from ratings.sheets.roster_sheet import RosterSheets, men_of, roster_sheets, roster_sheets_text

Part: TypeAlias = RosterSheets | GameSheet | Card


def sheets_for(
    contents: Contents, rosters: Sequence[Roster], rules: Rules, blank: bool = False
) -> list[Part]:
    """With just two teams, the game sheet has their names: the visitor is the first."""
    away, home = rosters if len(rosters) == 2 else (None, None)
    parts: list[Part] = []
    if contents in (Contents.ROSTERS, Contents.KIT):
        parts.append(roster_sheets(rosters, rules.name, blank))
    if contents in (Contents.GAME, Contents.KIT):
        parts.append(blank_game_sheet(away, home, rules))
    if contents in (Contents.CHARTS, Contents.KIT):
        parts.append(chart_card(rules))
    return parts


def played_game_file(
    game: Game, seed: int | None, path: Path, paper: Paper = Paper.LETTER, date: str = ""
) -> bytes:
    """The filled game sheet, in the format that the file's name asks for."""
    return printout([filled_game_sheet(game, seed, date)], format_of(path), paper)


def printout(
    parts: Sequence[Part], format: str = SheetFormat.PDF, paper: Paper = Paper.LETTER
) -> bytes:
    """The same parts always give the same bytes."""
    title = "Proto Hockey: " + ", ".join(dict.fromkeys(part.heading for part in parts))
    match SheetFormat(format):
        case SheetFormat.PDF:
            return _pdf(parts, title, Paper(paper))
        case SheetFormat.HTML:
            return _html(parts, title, Paper(paper))
        case SheetFormat.TEXT:
            return "\n\n".join(map(_text, parts)).encode()


def unprintable(rosters: Sequence[Roster]) -> list[str]:
    """The names with letters that a PDF would show as boxes, such as Chinese or Japanese."""
    from ratings.sheets.fonts import BOLD, DISPLAY, SANS, has_letters

    teams = [roster.name for roster in rosters if not has_letters(roster.name, DISPLAY)]
    men = (man.name for roster in rosters for man in men_of(roster))
    return teams + [name for name in men if not has_letters(name, SANS, BOLD)]


def _pdf(parts: Sequence[Part], title: str, paper: Paper) -> bytes:
    from ratings.sheets.card_pdf import draw_card
    from ratings.sheets.game_pdf import draw_game
    from ratings.sheets.pdf import Pdf
    from ratings.sheets.roster_pdf import draw_rosters

    pdf = Pdf(title, paper)
    for part in parts:
        match part:
            case RosterSheets():
                draw_rosters(pdf, part)
            case GameSheet():
                draw_game(pdf, part)
            case Card():
                draw_card(pdf, part)
    return pdf.finish()


def _html(parts: Sequence[Part], title: str, paper: Paper) -> bytes:
    from ratings.sheets.webpage import render

    templates = {RosterSheets: "rosters.html", GameSheet: "game.html", Card: "card.html"}
    words = {"sides": SIDES, "plays_per_minute": PLAYS_PER_MINUTE}
    body = [render(templates[type(part)], part=part, **words) for part in parts]
    return (render("sheets.html", title=title, parts=body, paper=paper, notices=()) + "\n").encode()


def _text(part: Part) -> str:
    match part:
        case RosterSheets():
            return roster_sheets_text(part)
        case GameSheet():
            return game_sheet_text(part)
        case Card():
            return card_text(part)
