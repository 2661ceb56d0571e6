"""The chances of `arc.chances` for the four team-mates of a scorer, for many units at once."""

import numpy as np

from ratings.arc.deck import LAST_CARD, THROWS, Deck
from ratings.fit.arrays import Floats, Ints


def cells_of(deck: Deck) -> Floats:
    """Give the share of throws that succeed, by column from 0, card and factor. A is 1."""
    cells = np.zeros((2, LAST_CARD + 1, LAST_CARD + 1))
    for card in deck.cards:
        cells[:, card.number, 1 : card.number + 1] = np.array(card.columns) / THROWS
    return cells


def assist_chances(cells: Floats, factors: Ints, one: Floats, two: Floats) -> Floats:
    """Give each man's chance of an assist. `factors` has a row for each man, and a column a unit.

    `one` and `two` are the chances that a goal of that unit has so many assists.
    """
    while (over := factors.sum(axis=0) > LAST_CARD).any():
        factors = np.where(over, (factors + 1) // 2, factors)
    rising = np.sort(factors, axis=0)
    card = rising.sum(axis=0)
    a, b, c, _ = cells[0, card, rising]
    singly = np.array([a, (1 - a) * b, (1 - a) * (1 - b) * c, (1 - a) * (1 - b) * (1 - c)])

    a, b, c, best = cells[1, card, rising]
    # The best man's A leaves one for the other three, of whom the last needs no throw.
    beside_an_a = [a, (1 - a) * b, (1 - a) * (1 - b), np.ones_like(a)]
    third = (a * (1 - b) + (1 - a) * b) * c + (1 - a) * (1 - b)
    doubly = np.where(best == 1, beside_an_a, [a, b, third, 2 - a - b - third])

    # Back to the men's own order. Those with equal factors share their chances.
    same = factors[:, None] == rising
    chances: Floats = (same * (one * singly + two * doubly)).sum(axis=1) / same.sum(axis=1)
    return chances
