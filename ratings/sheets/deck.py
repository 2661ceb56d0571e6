"""The ARC deck as a part of a kit. Its procedure is on the chart card."""

from collections.abc import Sequence
from dataclasses import dataclass

from ratings.arc.deck import Card
from ratings.arc.factors import NOTICE
from ratings.formats.tables import aligned, wrapped

HEADINGS = ("Factor", "Col. 1", "Col. 2")


@dataclass(frozen=True)
class DeckSheets:
    cards: Sequence[Card]
    heading: str = "ARC cards"
    notice: str = NOTICE


def deck_text(deck: DeckSheets) -> str:
    lines = [deck.heading.upper(), ""]
    for card in deck.cards:
        rows = [[cell.replace("–", "-") for cell in row] for row in (HEADINGS, *card.rows())]
        lines += [f"ARC card {card.number}", *aligned(rows, [True] * len(HEADINGS)), ""]
    return "\n".join([*lines, *wrapped(deck.notice), ""])
