"""A coach's legal choices, in words, and grouped for a menu."""

import re
from dataclasses import dataclass
from enum import StrEnum

from ratings.engine.bench import Bench, Units
from ratings.engine.events import Side
from ratings.engine.game import Game
from ratings.engine.needs import (
    Change,
    ChangeGoalie,
    Choice,
    Decision,
    Moment,
    PkThrow,
    PlayOn,
    PullGoalie,
    ReturnGoalie,
    Substitute,
)
from ratings.engine.rules import Rules, RuleSet
from ratings.roster.model import Goalie, Skater


class Group(StrEnum):
    PLAY = "Play"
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
        """Names it in a form, for `HandGame.choose`."""
        return f"{self.side.name.lower()}:{self.choice!r}"


@dataclass(frozen=True)
class Menu:
    side: Side
    moment: Moment
    options: tuple[Option, ...]

    @property
    def groups(self) -> dict[Group, list[Option]]:
        """Only those with something in them."""
        grouped = {group: [one for one in self.options if one.group is group] for group in Group}
        return {group: options for group, options in grouped.items() if options}


def menu_for(game: Game, decision: Decision, advice: Choice) -> Menu:
    options = (option_for(game, decision, choice, choice == advice) for choice in game.choices())
    return Menu(decision.side, decision.moment, tuple(options))


def group_of(choice: Choice) -> Group:
    match choice:
        case PlayOn() | PkThrow():
            return Group.PLAY
        case Change():
            return Group.LINES
        case PullGoalie() | ReturnGoalie() | ChangeGoalie():
            return Group.GOALIE
        case Substitute():
            return Group.ALTERNATES
    return Group.OTHER


def option_for(game: Game, decision: Decision, choice: Choice, advised: bool) -> Option:
    bench, rules = game.rink.benches[decision.side], game.rules
    label = _label(bench, rules, decision, choice)
    parts: tuple[str, ...] = (label,)
    if isinstance(choice, Change):
        parts = (
            _unit(bench, rules, "Line", bench.lines, choice.line),
            _unit(bench, rules, "Pair", bench.pairs, choice.pair),
        )
    elif isinstance(choice, Substitute):
        men = (bench.roster.skater(name) for name in (choice.alternate, choice.replaces))
        parts = tuple(f"{marked(man, rules)}, {_place(bench, man)}" for man in men)
    return Option(decision.side, choice, group_of(choice), label, parts, advised)


def marked(man: Skater | Goalie, rules: Rules) -> str:
    """His name with the rating that counts, as in `Bobby Clarke (4)`."""
    if rules.name is RuleSet.FITTED and isinstance(man, Skater) and man.fitted:
        return f"{man.name} ({man.fitted.shot})"
    if rules.name is RuleSet.FITTED and isinstance(man, Goalie) and man.fitted:
        return f"{man.name} (SAVE {man.fitted.save})"
    marks = [str(man.rating)] * bool(man.rating) + ["P"] * (isinstance(man, Skater) and man.p)
    return f"{man.name} ({' '.join(marks)})" if marks else man.name


def _label(bench: Bench, rules: Rules, decision: Decision, choice: Choice) -> str:
    attacking = decision.moment is Moment.ATTACKING
    match choice:
        case PlayOn():
            return "Throw on the Play Chart" if attacking else "Play on as we are"
        case PkThrow():
            return f"Take the PK throw (PK {bench.pk})"
        case Change(line, pair):
            units = f"line {line} and pair {pair}"
            if decision.moment is Moment.PERIOD_START:
                return f"Start {units}"
            how = "" if decision.stopped else " on the move"
            return f"Change to {units}{how}" + ", giving up the puck" * attacking
        case PullGoalie():
            return f"Pull {bench.goalie.name}"
        case ReturnGoalie():
            return f"Put {bench.goalie.name} back in goal"
        case ChangeGoalie(name):
            goalie = next(man for man in bench.goalies if man.name == name)
            return f"Put {marked(goalie, rules)} in goal"
        case Substitute(alternate, replaces):
            return f"Bring in {alternate} for {replaces}"
    return " ".join(re.findall("[A-Z][a-z]*", type(choice).__name__)).capitalize()


def _unit(bench: Bench, rules: Rules, word: str, units: Units, number: int) -> str:
    men = ", ".join(marked(man, rules) for man in bench.unit(units, number))
    return f"{word} {number}{' (on now)' * (number == units.on)}: {men}"


def _place(bench: Bench, man: Skater) -> str:
    kinds = (("line", bench.lines, ("RW", "C", "LW")), ("pair", bench.pairs, ("RD", "LD")))
    for word, units, spots in kinds:
        for number, unit in enumerate(units.men, 1):
            for spot, other in zip(spots, unit, strict=True):
                if other.name == man.name:
                    return f"{spot} on {word} {number}"
    return man.pos or "alternate"
