"""A coach's legal choices, in words, and grouped for a menu."""

from collections.abc import Container
from dataclasses import dataclass
from enum import StrEnum

from ratings.engine import moves
from ratings.engine.events import Side
from ratings.engine.game import Game
from ratings.engine.moves import Choice, Decision, Moment
from ratings.rulesets.registry import ruleset


class Group(StrEnum):
    PLAY = "Play"
    TACTICS = "Tactics"
    LINES = "Lines"
    GOALIE = "Goalie"
    ALTERNATES = "Alternates"
    OTHER = "Other"


# The key that opens each group, in the terminal and on the page. It is its first letter.
GROUP_KEYS: dict[Group, str] = {one: one[0].lower() for one in Group if one is not Group.PLAY}


@dataclass(frozen=True)
class Option:
    side: Side
    choice: Choice
    group: Group
    label: str
    # The label in two halves, where a long list is better picked from in two steps:
    # the line and then the pair, or the alternate and then the man he replaces.
    # An order that stands from turn to turn has its name, and then any price.
    parts: tuple[str, ...]
    advised: bool  # it is what happens if the coach says nothing
    in_force: bool = False

    @property
    def key(self) -> str:
        """Name the option in a form, for `HandGame.choose`."""
        return f"{self.side.name.lower()}:{self.choice!r}"


@dataclass(frozen=True)
class Menu:
    side: Side
    moment: Moment
    options: tuple[Option, ...]

    @property
    def groups(self) -> dict[Group, list[Option]]:
        """Sort the options into their groups, leaving out empty ones."""
        grouped = {group: [one for one in self.options if one.group is group] for group in Group}
        return {group: options for group, options in grouped.items() if options}


def menu_for(game: Game, decision: Decision, advice: Choice) -> Menu:
    turnout = game.rink.ice(decision.side).turnout
    orders = turnout.orders if turnout else {}
    options = (option_for(game, decision, one, one == advice, orders) for one in game.choices())
    return Menu(decision.side, decision.moment, tuple(options))


def group_of(choice: Choice) -> Group:
    match choice:
        case moves.PlayOn() | moves.PkThrow():
            return Group.PLAY
        case moves.SetTactic():
            return Group.TACTICS
        case moves.Change() | moves.SetRotation():
            return Group.LINES
        case moves.PullGoalie() | moves.ReturnGoalie() | moves.ChangeGoalie():
            return Group.GOALIE
        case moves.Substitute():
            return Group.ALTERNATES
    return Group.OTHER


def option_for(
    game: Game, decision: Decision, choice: Choice, advised: bool, orders: Container[Choice] = ()
) -> Option:
    label, *parts = game.referee.describe(decision, choice, ruleset(game.rules.name).marked)
    halves, in_force = tuple(parts or [label]), choice in orders
    return Option(decision.side, choice, group_of(choice), label, halves, advised, in_force)
