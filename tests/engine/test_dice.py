from collections import Counter
from itertools import islice

from ratings.engine.dice import seeded_dice, splitmix64


def test_the_generator_is_splitmix64():
    # The published first outputs for the state 1234567.
    expected = [6457827717110365317, 3203168211198807973, 9817491932198370423]
    assert list(islice(splitmix64(1234567), 3)) == expected


def test_dice_are_fair_in_pairs_and_streams_differ():
    dice = seeded_dice(7)
    pairs = Counter((next(dice), next(dice)) for _ in range(36_000))
    assert len(pairs) == 36
    # 66.6 is the 99.9% point of chi-squared with 35 degrees of freedom.
    assert sum((count - 1000) ** 2 / 1000 for count in pairs.values()) < 66.6
    starts = {tuple(islice(seeded_dice(s, n), 20)) for s in range(20) for n in range(20)}
    assert len(starts) == 400
