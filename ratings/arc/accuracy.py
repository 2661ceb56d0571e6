"""How near the deck comes to proportional credit, on real line-ups.

    python -m ratings.arc.accuracy [DATABANK_FOLDER]

Each team gives its nine forwards and six defencemen with most games, sorted by points into lines
and pairs. Every line is put with every pair, and each of the five takes a turn as the scorer.
"""

import sys
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, product

from ratings.arc.chances import Men, exact_chances, fair_chances
from ratings.arc.deck import AUTOMATIC, FIRST_CARD, LAST_CARD, THROWS, Card, Deck, standard_deck
from ratings.arc.factors import KINDS, Label, factors_from
from ratings.roster.lineup import SHEET
from ratings.roster.model import Skater
from ratings.roster.numbers import ArcFactors
from ratings.roster.positions import is_defenceman
from scrapers.load import load_all
from scrapers.model import SeasonStats

FIRST_YEAR = 1942
Unit = tuple[ArcFactors, ...]


@dataclass(frozen=True, slots=True)
class Accuracy:
    """Both figures are in percentage points."""

    error: float  # mean absolute, over all the men
    lean: float  # mean signed, of the man with the highest factor


def units_of(stats: SeasonStats) -> Iterator[Unit]:
    by_team = defaultdict(list)
    for man in stats.skaters:
        if man.positions:
            skater = Skater(
                name=man.name, pos=man.positions[0], gp=man.gp, g=man.g, a=man.a, pim=man.pim
            )
            by_team[man.team, is_defenceman(skater)].append(skater)
    for team in stats.teams:
        forwards, defence = by_team[team.code, False], by_team[team.code, True]
        if len(forwards) >= SHEET.forwards and len(defence) >= SHEET.defencemen:
            men = _regulars(forwards, SHEET.forwards) + _regulars(defence, SHEET.defencemen)
            for line, pair in product(*SHEET.split([factors_from(man, team.gp) for man in men])):
                yield (*line, *pair)


def lineups(units: Iterable[Unit], label: Label, men: int) -> Counter[Men]:
    """Every way of taking that many men from each unit."""
    factors = (sorted(getattr(man, KINDS[label].field) for man in unit) for unit in units)
    return Counter(some for five in factors for some in combinations(five, men))


def measure(deck: Deck, met: Counter[Men], column: int) -> Accuracy:
    error = lean = 0.0
    for men, times in met.items():
        pairs = zip(
            exact_chances(deck, men, column, column), fair_chances(men, column), strict=True
        )
        errors = [float(exact - fair) for exact, fair in pairs]
        error += times * sum(map(abs, errors)) / len(men)
        lean += times * errors[-1]
    return Accuracy(100 * error / met.total(), 100 * lean / met.total())


def naive_deck() -> Deck:
    """Make a deck to compare with, whose cells are the fair chances to the nearest throw."""

    def cell(share: float) -> int:
        return AUTOMATIC if share >= 1 else min(max(round(THROWS * share), 1), THROWS - 1)

    def card(number: int) -> Card:
        factors = range(1, number + 1)
        return Card(number, tuple(tuple(cell(n * f / number) for f in factors) for n in (1, 2)))

    return Deck(tuple(card(number).as_line() for number in range(FIRST_CARD, LAST_CARD + 1)))


def tell(seasons: Iterable[SeasonStats]) -> Iterator[str]:
    every = [(stats.season.year, unit) for stats in seasons for unit in units_of(stats)]
    for label in KINDS:
        sums = [sum(getattr(man, KINDS[label].field) for man in unit) for _, unit in every]
        yield f"{label} sums of all {len(sums):,} five-man units: {min(sums)} to {max(sums)}"
    unseen = [unit for year, unit in every if year >= FIRST_YEAR and year % 2 == 0]
    yield f"On the {len(unseen):,} units of even years, error and lean (then a naive card's):"
    cases: list[tuple[Label, int, int]] = [("AS", n, c) for n in (4, 3) for c in (1, 2)]
    for label, men, column in [*cases, ("MI", 5, 1), ("MA", 5, 1), ("GM", 5, 1)]:
        met = lineups(unseen, label, men)
        ours, naive = (measure(deck, met, column) for deck in (standard_deck(), naive_deck()))
        yield (
            f"{label}, {men} men, column {column}: {ours.error:.2f} {ours.lean:+.2f}"
            f" ({naive.error:.2f} {naive.lean:+.2f})"
        )


def _regulars(men: Sequence[Skater], places: int) -> list[Skater]:
    """Take the men with most games, and put the best scorer first."""
    return sorted(
        sorted(men, key=lambda man: -(man.gp or 0))[:places], key=lambda man: -(man.points or 0)
    )


if __name__ == "__main__":
    print(*tell(load_all(sys.argv[1:])), sep="\n")
