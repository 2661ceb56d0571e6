"""The odds as a page gives them."""

from types import SimpleNamespace as Some

import pytest

from ratings.reports.odds import odds_percentages
from ratings.rulesets.matchup import RulesAsked
from ratings.sheets.labels import overtime_label
from scrapers.season import parse_season


@pytest.mark.parametrize(
    ("shares", "percentages"),
    [((0.336, 0.167, 0.497), [33, 17, 50]), ((0.334, 0.163, 0.503), [34, 16, 50])],
)
def test_the_three_chances_make_100(shares, percentages):
    away, tie, home = (Some(share=share) for share in shares)
    odds = Some(away=Some(wins=away), ties=tie, home=Some(wins=home))
    assert odds_percentages(odds) == percentages


@pytest.mark.parametrize(("name", "length"), [("classic", "15 plays"), ("shift", "5 minutes")])
def test_overtime_is_told_in_plays_only_to_those_who_count_them(name, length):
    rules = RulesAsked(name, overtime="era").in_season(parse_season("1983-84"))
    assert overtime_label(rules) == f"{length}, sudden death"
