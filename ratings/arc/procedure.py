"""How a card picks men. The `arc` commands and the engine both run these steps.

A procedure is a generator: it yields the dice that it needs, is sent them, and returns the men.
"""

from collections.abc import Callable, Generator, Sequence
from enum import Enum
from typing import NamedTuple, TypeAlias, TypeVar

from ratings.arc.deck import AUTOMATIC, LAST_CARD, THROWS, Card, Deck, cell_words, rank
from ratings.arc.factors import Label


class Man(NamedTuple):
    name: str
    factor: int


class Purpose(Enum):
    TABLE = "table"  # one of the small tables that come before the card
    ORDER = "order"  # of men with equal factors
    RANGE = "range"  # a man's own throw on the card


class Ask(NamedTuple):
    purpose: Purpose
    dice: int  # how many
    question: str
    equals: tuple[str, ...] = ()  # the men among whom a throw for the order decides


class Drawn(NamedTuple):
    card: Card
    column: int
    label: Label
    men: tuple[Man, ...]  # with their factors as they are looked up


class Step(NamedTuple):
    """Something that happened, with the dice if it was a throw."""

    text: str
    dice: tuple[int, ...] = ()
    drawn: Drawn | None = None  # on the step that takes the card
    picked: str = ""  # the man whom it picks
    out: str = ""  # the man whom it puts out of the running
    again: bool = False  # it starts another round, in which those who were out are in again


T = TypeVar("T")
Procedure: TypeAlias = Generator[Ask, tuple[int, ...], T]
Listener: TypeAlias = Callable[[Step], None]

PRIZES: dict[Label, str] = {
    "AS": "has an assist",
    "MI": "retaliates",
    "MA": "fights",
    "GM": "is thrown out",
}


def column_for(label: Label, awards: int) -> int:
    return awards if label == "AS" else 1


def pick(
    deck: Deck, label: Label, men: Sequence[Man], awards: int, tell: Listener
) -> Procedure[list[Man]]:
    """Give `awards` to different men, by their `label` factors. Their names must differ."""
    prize = PRIZES[label]
    if not awards:
        return []
    if len(men) <= awards:
        return _without_a_throw(men, prize, tell)
    card, factors = deck.draw([man.factor for man in men])
    column = column_for(label, awards)
    running = [Man(man.name, factor) for man, factor in zip(men, factors, strict=True)]
    drawn = Drawn(card, column, label, tuple(running))
    tell(Step(_card_words(drawn, men), drawn=drawn))
    chosen: list[Man] = []
    # Two assists are given in one round of column 2. Game misconducts take a round each.
    for _ in range(awards // column):
        if chosen:
            tell(Step(f"Round again on card {card.number}", again=True))
        left = [man for man in running if man not in chosen]
        chosen += yield from _round(card, column, left, prize, tell)
    return [men[running.index(man)] for man in chosen]


def run(procedure: Procedure[T], throw: Callable[[Ask], tuple[int, ...]]) -> T:
    """Carry a procedure through, with dice from `throw`."""
    try:
        ask = next(procedure)
        while True:
            ask = procedure.send(throw(ask))
    except StopIteration as end:
        result: T = end.value
        return result


def _card_words(drawn: Drawn, men: Sequence[Man]) -> str:
    terms = " + ".join(f"{man.name} ({man.factor})" for man in men)
    total = sum(man.factor for man in men)
    words = f"Card {drawn.card.number}, column {drawn.column}, by {drawn.label}: {terms} = {total}"
    if total > LAST_CARD:
        halves = " + ".join(str(man.factor) for man in drawn.men)
        words += f", halved to {halves} = {drawn.card.number}"
    return words


def _round(
    card: Card, column: int, men: list[Man], prize: str, tell: Listener
) -> Procedure[list[Man]]:
    chosen = [man for man in men if card.cell(man.factor, column) == AUTOMATIC][:column]
    for man in chosen:
        tell(Step(f"{man.name} ({man.factor}) is an A, and {prize}", picked=man.name))
    waiting = [man for man in men if man not in chosen]
    while len(chosen) < column:
        if len(waiting) == column - len(chosen):
            return chosen + _without_a_throw(waiting, prize, tell)
        lowest = min(man.factor for man in waiting)
        man = yield from _first_of([man for man in waiting if man.factor == lowest], tell)
        waiting.remove(man)
        cell = card.cell(man.factor, column)
        question = f"{man.name} ({man.factor}) needs {cell_words(cell)}"
        dice = yield Ask(Purpose.RANGE, 2, question)
        if rank(dice) <= cell:
            tell(Step(f"{question}: he {prize}", dice, picked=man.name))
            chosen.append(man)
        else:
            tell(Step(f"{question}: no", dice, out=man.name))
    return chosen


def _first_of(equals: list[Man], tell: Listener) -> Procedure[Man]:
    """Throw for who is next of men with equal factors. A spare throw is made again."""
    if len(equals) == 1:
        return equals[0]
    count, throws = (1, 6) if len(equals) <= 6 else (2, THROWS)
    question = f"Equal factors, who is next of {', '.join(man.name for man in equals)}"
    while True:
        dice = yield Ask(Purpose.ORDER, count, question, tuple(man.name for man in equals))
        index = ((dice[0] if count == 1 else rank(dice)) - 1) // (throws // len(equals))
        if index < len(equals):
            tell(Step(f"{question}: {equals[index].name}", dice))
            return equals[index]
        tell(Step(f"{question}: throw again", dice))


def _without_a_throw(men: Sequence[Man], prize: str, tell: Listener) -> list[Man]:
    for man in men:
        tell(Step(f"{man.name} is left, and {prize} without a throw", picked=man.name))
    return list(men)
