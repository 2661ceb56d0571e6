"""Each man's exact chance on a card, by following every way that the throws can fall."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction

from ratings.arc.deck import AUTOMATIC, THROWS, Card, Deck

# The factors of some men, lowest first. Men with equal factors are in a random order, so they
# share their chances equally and need not be told apart.
Men = tuple[int, ...]


def exact_chances(deck: Deck, factors: Sequence[int], awards: int, column: int) -> list[Fraction]:
    """Give each man's chance of being picked. In column 1, each award takes a round."""
    if len(factors) <= awards:
        return [Fraction(1)] * len(factors)
    card, used = deck.draw(factors)
    passed_over: dict[Men, Fraction] = {tuple(sorted(used)): Fraction(1)}
    for _ in range(awards // column):
        before, passed_over = passed_over, defaultdict(Fraction)
        for men, chance in before.items():
            others = tuple(factor for factor in men if card.cell(factor, column) != AUTOMATIC)
            for left, share in _endings(card, column, others, column - len(men) + len(others)):
                passed_over[left] += chance * share

    def without(factor: int) -> Fraction:
        return sum((chance * men.count(factor) for men, chance in passed_over.items()), Fraction(0))

    return [1 - without(factor) / used.count(factor) for factor in used]


def fair_chances(factors: Sequence[int], awards: int) -> list[Fraction]:
    """Give what a card aims at: awards × factor ÷ sum, capped at 1 with the excess shared out."""
    if len(factors) <= awards:
        return [Fraction(1)] * len(factors)
    best = max(factors)
    if awards * best <= sum(factors):
        return [Fraction(awards * factor, sum(factors)) for factor in factors]
    place = factors.index(best)
    shares = fair_chances([*factors[:place], *factors[place + 1 :]], awards - 1)
    return [*shares[:place], Fraction(1), *shares[place:]]


def _endings(card: Card, column: int, men: Men, awards: int) -> Iterator[tuple[Men, Fraction]]:
    """Yield each set of men who can go without in one round, and how likely that is."""
    if not awards or len(men) == awards:
        yield (() if awards else men), Fraction(1)
        return
    inside = Fraction(card.cell(men[0], column), THROWS)
    for left, chance in _endings(card, column, men[1:], awards - 1):
        yield left, inside * chance
    for left, chance in _endings(card, column, men[1:], awards):
        yield (men[0], *left), (1 - inside) * chance
