import pytest

from ratings.engine.overtime import Overtime, overtime_of
from scrapers.season import Season


@pytest.mark.parametrize(
    ("year", "league", "overtime"),
    [
        (1911, "PCHA", Overtime(60)),
        (1927, "NHL", Overtime(60)),
        (1928, "NHL", Overtime(30, sudden_death=False)),
        (1941, "NHL", Overtime(30, sudden_death=False)),
        (1942, "NHL", None),
        (1982, "NHL", None),
        (1974, "WHA", Overtime(30)),
        (1990, "AHL", None),
        (1983, "NHL", Overtime(15)),
        (1998, "NHL", Overtime(15)),
        (1999, "NHL", Overtime(15, loser_point=True)),
        (2003, "NHL", Overtime(15, loser_point=True)),
        (2005, "NHL", Overtime(15, loser_point=True, shootout=True)),
    ],
)
def test_each_era_has_its_overtime(year, league, overtime):
    assert overtime_of(Season(year, league)) == overtime
