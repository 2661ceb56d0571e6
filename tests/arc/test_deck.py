from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ratings.arc import accuracy
from ratings.arc.chances import exact_chances
from ratings.arc.deck import AUTOMATIC, Deck, cell_words, standard_deck
from ratings.arc.make_deck import make_card

DECK = standard_deck()


@pytest.mark.parametrize("number", [*range(2, 16), 24, 37, 75])
def test_the_cards_are_what_the_program_makes(number):
    assert make_card(number) == DECK.card(number)


def test_cells_are_read_as_11_to_66():
    words = [cell_words(cell) for cell in (1, 6, 7, 18, 35, AUTOMATIC)]
    assert words == ["11", "11–16", "11–21", "11–36", "11–65", "A"]


def test_every_factor_has_a_printed_row_and_a_is_where_the_rules_put_it():
    assert [card.number for card in DECK.cards] == list(range(2, 110))
    for card in DECK.cards:
        printed = []
        for row in card.rows():
            ends = [int(end) for end in row.factors.split("–")]
            printed += [(f, row.one == "A", row.two == "A") for f in range(ends[0], ends[-1] + 1)]
        total = card.number
        assert printed == [(f, f == total, 2 * f >= total) for f in range(1, total + 1)]


@pytest.mark.parametrize("spoil", [("2 | 18 A", "2 | 18"), ("2 | 18", "2 | 0"), ("2 | ", "3 | ")])
def test_a_damaged_deck_is_refused(spoil):
    with pytest.raises(ValueError, match="card"):
        Deck((DECK.lines[0].replace(*spoil), *DECK.lines[1:]))


@pytest.mark.parametrize("column", [1, 2])
def test_on_every_card_the_better_passer_of_an_ordinary_line_up_does_better(column):
    for total in range(10, 110):
        men = [total // 10, 2 * total // 10, 3 * total // 10]
        men.append(total - sum(men))
        exact = exact_chances(DECK, men, column, column)
        assert exact == sorted(exact)


def test_a_weak_man_has_about_his_share_on_every_card():
    for card in DECK.cards:
        for factor in range(1, card.number // 10 + 1):
            one, two = card.cell(factor, 1), card.cell(factor, 2)
            assert one <= two
            assert (one, two / 2) == pytest.approx([36 * factor / card.number] * 2, abs=1.5)


@given(st.lists(st.integers(1, 60), min_size=2, max_size=5), st.sampled_from([1, 2]))
def test_everyone_has_a_chance_and_they_add_up_to_the_awards(men, column):
    exact = exact_chances(DECK, men, column, column)
    assert sum(exact) == column
    assert min(exact) > 0


@pytest.fixture(scope="module")
def real_units(every_season):
    seasons = every_season.values()
    return [(stats.season.year, unit) for stats in seasons for unit in accuracy.units_of(stats)]


@pytest.mark.parametrize(("column", "limit", "naive"), [(1, 2.0, 4.8), (2, 3.3, 4.7)])
def test_accuracy_on_seasons_that_the_fit_did_not_see(real_units, column, limit, naive):
    unseen = (unit for year, unit in real_units if year >= 1942 and year % 2 == 0)
    met = accuracy.lineups(unseen, "AS", 4)
    found = accuracy.measure(DECK, met, column)
    assert found.error <= limit
    assert abs(found.lean) < 1
    # The published figure is for cells not yet rounded to the dice.
    rounded = accuracy.measure(accuracy.naive_deck(), met, column)
    assert rounded.error == pytest.approx(naive, abs=0.4)


@pytest.mark.parametrize("label", ["AS", "MI", "MA", "GM"])
def test_real_line_ups_are_within_the_deck(real_units, label):
    met = accuracy.lineups((unit for _, unit in real_units), label, 5)
    assert sum(times for men, times in met.items() if 2 <= sum(men) <= 109) >= 0.999 * met.total()


@pytest.mark.parametrize("column", [1, 2])
def test_cards_that_are_seldom_reached_still_beat_the_naive_ones(real_units, column):
    """Real line-ups, scaled up to the large cards."""
    shapes = list(accuracy.lineups((unit for _, unit in real_units[::400]), "AS", 4))
    naive = accuracy.naive_deck()
    for total in range(60, 110, 3):
        weaker = [[part * total // sum(shape) for part in shape[:3]] for shape in shapes]
        met = Counter((*men, total - sum(men)) for men in weaker)
        ours, theirs = (accuracy.measure(deck, met, column).error for deck in (DECK, naive))
        assert ours < theirs, total
