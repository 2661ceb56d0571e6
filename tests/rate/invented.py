"""Invented statistics for one or two teams."""

from fractions import Fraction

from ratings.rate.season import rate_season
from scrapers.model import GoalieStats, Provenance, SeasonStats, SkaterStats, TeamStats
from scrapers.season import Season


def skater(name, pos="C", team="A", **figures):
    defaults = {"id": name, "gp": 80, "g": 0, "a": 0, "pim": 0}
    positions = tuple(filter(None, pos.split("/")))
    return SkaterStats(name=name, team=team, positions=positions, **defaults | figures)


def goalie(name, minutes=None, team="A", **figures):
    minutes = None if minutes is None else Fraction(minutes)
    return GoalieStats(name=name, team=team, minutes=minutes, **{"id": name, "gp": 40} | figures)


def full_bench(team="A", gp=60):
    spots = ("RW", "C", "LW", "D", "D")
    return [
        skater(f"{team} {spots[n % 5]}{n}", spots[n % 5], team, gp=gp, a=15 - n) for n in range(15)
    ]


def season(skaters=(), goalies=(), *, bench=True, codes="AB", **team):
    figures = {"gp": 80, "gf": 274, "ga": 274, "pim": 1136} | team
    fill = [man for code in codes for man in full_bench(code, figures["gp"] or 60)] * bench
    return SeasonStats(
        season=Season(1975, "TEST"),
        source=Provenance("Invented"),
        teams=tuple(TeamStats(code=code, name=f"Team {code}", **figures) for code in codes),
        skaters=(*skaters, *fill),
        goalies=(*goalies, *(goalie(f"{code} spare", 60, code, ga=9, gp=1) for code in codes)),
    )


def rated(*players, scale="none", min_goalie_games=0, **options):
    return rate_season(season(*players, **options), scale, min_goalie_games).rosters
