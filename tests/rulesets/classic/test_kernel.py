from dataclasses import replace

from ratings.rulesets.matchup import make_rules
from tests.rulesets.twins import compare


def test_the_charts_come_from_the_rules(effort):
    rules = make_rules()
    backwards = {chart: rows[::-1] for chart, rows in vars(rules.charts).items()}
    compare(replace(rules, charts=replace(rules.charts, **backwards)), "backwards", 8 * effort)
