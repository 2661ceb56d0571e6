"""A coach's legal choices, in words, and grouped for a menu."""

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


@dataclass(frozen=True)
class Option:
    side: Side
    choice: Choice
    group: Group
    label: str
    # The label in two halves, where a long list is better picked from in two steps:
    # the line and then the pair, or the alternate and then the man he replaces.
    parts: tuple[str, ...]
    advised: bool  # it is what happens if the coach says nothing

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
    options = (option_for(game, decision, choice, choice == advice) for choice in game.choices())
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


def option_for(game: Game, decision: Decision, choice: Choice, advised: bool) -> Option:
    label, *parts = game.referee.describe(decision, choice, ruleset(game.rules.name).marked)
    return Option(decision.side, choice, group_of(choice), label, tuple(parts or [label]), advised)
