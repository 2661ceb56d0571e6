"""Invented teams for tests. A man is named for his place: `A RW1` is team A's first right wing."""

from ratings.roster.model import Goalie, Line, Pair, Roster, Skater
from ratings.rulesets.matchup import Matchup


def plain_team(code="A", pk=3, fca=0, grade=None, men=None, **more):
    """Nobody is rated, unless `men` says so, as in {"C1": {"rating": 4}}."""
    places = [f"{spot}{unit}" for unit in (1, 2, 3) for spot in ("RW", "C", "LW", "RD", "LD")]
    return Roster(
        team=code,
        name=f"Team {code}",
        pk=pk,
        fca=fca,
        lines=[Line(rw=f"{code} RW{n}", c=f"{code} C{n}", lw=f"{code} LW{n}") for n in (1, 2, 3)],
        defense=[Pair(r=f"{code} RD{n}", l=f"{code} LD{n}") for n in (1, 2, 3)],
        skaters=[
            Skater(name=f"{code} {place}", **(men or {}).get(place, {}))
            for place in (*places, "Spare")
        ],
        goalies=[Goalie(name=f"{code} G1", rating=grade), Goalie(name=f"{code} G2")],
        **more,
    )


def new_game(away, home, rules, starters=(None, None), history=()):
    return Matchup(away, home, rules, starters).new_game(history)
