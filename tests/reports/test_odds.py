"""The odds as a page gives them."""

from types import SimpleNamespace as Some

import pytest

from ratings.reports.odds import odds_percentages


@pytest.mark.parametrize(
    ("shares", "percentages"),
    [((0.336, 0.167, 0.497), [33, 17, 50]), ((0.334, 0.163, 0.503), [34, 16, 50])],
)
def test_the_three_chances_make_100(shares, percentages):
    away, tie, home = (Some(share=share) for share in shares)
    odds = Some(away=Some(wins=away), ties=tie, home=Some(wins=home))
    assert odds_percentages(odds) == percentages
