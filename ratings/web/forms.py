"""Reading the fields that several forms share."""

from collections.abc import Collection
from dataclasses import dataclass

from flask import request, session
from werkzeug.datastructures import MultiDict

from ratings.engine.dice import MAX_SEED
from ratings.engine.events import Side
from ratings.engine.rules import Rules, make_rules
from ratings.replay.bracket import BEST_OF
from ratings.sheets.paper import Paper
from ratings.store.matchup import overtime_named
from scrapers.errors import UserError
from scrapers.season import Season

Fields = MultiDict[str, str]

RULE_SETS = {
    "classic": ("Classic", "The 1975 game."),
    "arc": ("ARC", "That game, with cards for assists and fights."),
    "fitted": ("Fitted", "Our own game, tuned to the real season."),
}
OVERTIMES = {"none": "None: a tie stands", "era": "As in that season", "playoff": "Sudden death"}
PAPERS = {Paper.LETTER: "US Letter", Paper.A4: "A4"}
DICE = {"computer": "The computer throws", "real": "I throw real dice"}
COACH_WORDS = {
    "home": "The home team",
    "away": "The visitors",
    "both": "Both teams",
    "neither": "Neither",
}
COACHED = {"home": (Side.HOME,), "away": (Side.AWAY,), "both": tuple(Side), "neither": ()}


@dataclass(frozen=True)
class RulesAsked:
    name: str
    house: tuple[str, ...]
    overtime: str

    @property
    def may_write(self) -> bool:
        """The fitted game writes its numbers into the roster files when it first needs them."""
        return self.name == "fitted"

    def in_season(self, season: Season | None) -> Rules:
        return make_rules(self.name, self.house, overtime_named(self.overtime, season))


def text(field: str) -> str:
    return request.values.get(field, "").strip()


def choice(field: str, among: Collection[str], default: str | None = None) -> str:
    """The first is the default, unless another is given."""
    value = text(field) or (next(iter(among)) if default is None else default)
    if value not in among:
        raise UserError(f"“{value}” is not one of the choices for {field}.")
    return value


def number(field: str, label: str, least: int, most: int) -> int | None:
    """None if it was left empty."""
    typed = text(field)
    digits = typed.replace(",", "").replace(" ", "")
    if not digits:
        return None
    if not (digits.isdecimal() and len(digits) < 30 and least <= int(digits) <= most):
        raise UserError(
            f"{label} must be a whole number from {least:,} to {most:,}, not “{typed}”."
        )
    return int(digits)


def seed() -> int | None:
    return number("seed", "The seed", 0, MAX_SEED)


def paper() -> Paper:
    """The last one chosen also serves the buttons that don't ask."""
    session["paper"] = choice("paper", PAPERS, session.get("paper", Paper.LETTER.value))
    return Paper(session["paper"])


def rules(overtime: str = "none") -> RulesAsked:
    house = tuple(request.values.getlist("house"))
    asked = RulesAsked(choice("rules", RULE_SETS), house, choice("overtime", OVERTIMES, overtime))
    make_rules(asked.name, house)  # so that a wrong one is refused before any long work
    return asked


def coached() -> tuple[Side, ...]:
    return COACHED[choice("coach", COACHED)]


def real_dice() -> bool:
    return choice("dice", DICE) == "real"


def playoff_form() -> tuple[int | None, int]:
    """How many teams, if not the usual number, and the length of a series."""
    teams = number("playoff_teams", "The number of playoff teams", 2, 500)
    return teams, number("best_of", "The length of a series", 1, 99) or BEST_OF


def aliases() -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, text("aliases").splitlines())))
