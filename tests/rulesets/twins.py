"""Comparing a rule set's referee with its compiled twin, die for die, on awkward teams."""

import random
from collections import Counter

import numpy as np

from ratings.bulk.simulator import Simulator
from ratings.engine.boxscore import box_score
from ratings.engine.dice import MAX_SEED, seeded_dice
from ratings.engine.events import Side
from ratings.kernel.lineups import Lineups, sheet_lineups
from ratings.kernel.results import TIE, Decided
from ratings.roster.model import (
    ArcFactors,
    FittedGoalie,
    FittedSkater,
    FittedTeam,
    Goalie,
    Line,
    Pair,
    Roster,
    Skater,
)
from ratings.rulesets.registry import ruleset
from tests.teams import new_game


def random_team(rng, code):
    """An invented team, often an awkward one: double shifts, no alternates, a lone goalie."""
    forwards, defencemen = rng.choice([(9, 6), (9, 6), (7, 5), (4, 3), (3, 2)])
    dressed = forwards + defencemen
    largest = rng.choice([2, 12, 30, 109])
    skaters = [
        Skater(
            name=f"{code} {number}",
            pos=rng.choice(["C", "D", "LD", "D/LW", "LW/D", None]),
            g=rng.randrange(3),
            a=rng.randrange(3),
            rating=rng.choice([0, 0, 0, 0, 0, 1, 1, 1, 2, 3, 4]),
            p=rng.random() < 0.4,
            arc=rng.choice([None, *[random_factors(rng, largest)] * 5]),
        )
        for number in range(dressed + rng.choice([0, 0, 1, 4]))
    ]
    names = [man.name for man in rng.sample(skaters, dressed)]
    lines, pairs = units(rng, names[:forwards], 3), units(rng, names[forwards:], 2)
    return Roster(
        team=code,
        name=f"Team {code}",
        pk=rng.choice([0, 3, 4, 5, 6]),
        fca=rng.choice([0, 1, 2, 3, 6]),
        lines=[Line(rw=rw, c=c, lw=lw) for rw, c, lw in lines],
        defense=[Pair(r=right, l=left) for right, left in pairs],
        skaters=skaters,
        goalies=[
            Goalie(name=f"{code} G{n}", rating=rng.choice([None, "X", "XX", "XX"]))
            for n in range(rng.choice([1, 3]))
        ],
    )


def with_fitted_numbers(rng, roster):
    """Of every size, with some left to be estimated."""

    def some(kind, **limits):
        numbers = {name: rng.randint(*limit) for name, limit in limits.items()}
        return kind(**{name: value for name, value in numbers.items() if rng.random() < 0.9})

    def numbered(men, kind, **limits):
        return tuple(man.model_copy(update={"fitted": some(kind, **limits)}) for man in men)

    shot, as_, pen, ex = (rng.choice(tops) for tops in ((20, 99), (3, 109), (2, 24, 24), (1, 3)))
    limits = {"shot": (0, shot), "as_": (1, as_), "pen": (0, pen), "ex": (0, ex)}
    skaters = [
        man
        if rng.random() < 0.5
        else man.model_copy(update={"fitted": man.fitted.model_copy(update={"ex": 0})})
        for man in numbered(roster.skaters, FittedSkater, **limits)
    ]
    changes = {
        "skaters": tuple(skaters),
        "goalies": numbered(roster.goalies, FittedGoalie, save=(10, 199)),
        "fitted": some(
            FittedTeam, pk=(0, 6), fca=(0, 3), assists=(0, 40), rally=(0, 60), pull=(0, 20)
        ),
    }
    return roster.model_copy(update=changes)


# For each rule set that needs a fit, what gives a roster numbers that no fit would.
RANDOM_NUMBERS = {"fitted": with_fitted_numbers}


def random_factors(rng, largest):
    return ArcFactors(**{field: rng.randint(1, largest) for field in ("as_", "mi", "ma", "gm")})


def units(rng, names, width):
    if len(names) == 3 * width:
        return [names[start : start + width] for start in range(0, len(names), width)]
    return [rng.sample(names, width) for _ in range(3)]


def plain_game(rosters, teams, starters, rules, dice):
    """The plain engine's game, and its figures by (table, name, field)."""
    sides = [rosters[team] for team in teams]
    goalies = tuple(side.goalies[index] for side, index in zip(sides, starters, strict=True))
    rink = new_game(*sides, rules, goalies).finish(dice).rink
    box = box_score(rink)
    decided = Decided.SHOOTOUT if box.shootout else Decided(box.overtime)
    figures = Counter()
    for side, team in zip(Side, teams, strict=True):
        ours, theirs = box.teams[side], box.teams[side.other]
        goals = [goal for goal in box.goals if goal.side is side]
        calls = [call for call in box.penalties if call.side is side]
        assists = Counter(name for goal in goals for name in goal.assists)
        lost = box.winner is side.other
        result = {"gp": 1, "w": box.winner is side, "l": lost, "t": box.winner is None}
        (goalie,) = ours.goalies
        rows = {
            ("teams", rosters[team].team): result
            | {
                "otl": lost and box.overtime,
                "gf": ours.goals,
                "ga": theirs.goals,
                "shots": ours.shots,
                "penalties": len(calls),
                "pim": sum(call.minutes for call in calls),
                "power_plays": sum(c.power_play for c in box.penalties if c.side is not side),
                "pp_goals": sum(goal.strength == "PP" for goal in goals),
                "sh_goals": sum(goal.strength == "SH" for goal in goals),
            },
            ("goalies", goalie.name): result
            | {
                "plays": goalie.plays,
                "ga": goalie.ga,
                "saves": goalie.saves,
                "a": assists[goalie.name],
                "shutouts": theirs.goals == 0,
            },
        }
        for man in (*rink.benches[side].dressed, *rink.benches[side].ejected):
            rows["skaters", man.name] = {
                "gp": 1,
                "g": sum(goal.scorer == man.name for goal in goals),
                "a": assists[man.name],
                "pim": sum(call.minutes for call in calls if call.player == man.name),
            }
        for who, row in rows.items():
            figures.update({(*who, field): int(value) for field, value in row.items()})
    winner = TIE if box.winner is None else box.winner
    return (box.teams[0].goals, box.teams[1].goals, winner, decided), figures


def bulk_figures(rosters, chunk, run):
    names = {
        "teams": [roster.team for roster in rosters],
        "skaters": [man.name for roster in rosters for man in roster.skaters],
        "goalies": [man.name for roster in rosters for man in roster.goalies],
    }
    return {
        (table, name, field): value
        for table in names
        for name, row in zip(names[table], getattr(chunk, table)[run].tolist(), strict=True)
        for field, value in zip(getattr(chunk, table).dtype.names, row, strict=True)
        if value
    }


def compare(rules, case, matches):
    """Each match is two runs of two fixtures, between new teams. Gives how the games ended."""
    rng = random.Random(case)
    endings = Counter()
    for _ in range(matches):
        rosters = [random_team(rng, code) for code in ("A", "B")]
        if ruleset(rules.name).needs_fit:
            rosters = [RANDOM_NUMBERS[rules.name](rng, roster) for roster in rosters]
        team = np.array([0, 1, 0, 1])
        starters = np.array([rng.randrange(len(rosters[index].goalies)) for index in team])
        sheets = sheet_lineups(rosters)
        lineups = Lineups(team, sheets.places[team], starters, sheets.alternates[team])
        fixtures = [[0, 1], [rng.randrange(4), rng.randrange(4)]]  # a team may meet itself
        seed, first_run = rng.choice([0, MAX_SEED, rng.randrange(10**6)]), rng.choice([0, 10**12])
        (chunk,) = Simulator(rosters, fixtures, rules, lineups).play(2, seed, first_run=first_run)
        for run in range(2):
            expected = Counter()
            for index, fixture in enumerate(fixtures):
                dice = seeded_dice(seed, (first_run + run) * 2 + index)
                game, figures = plain_game(rosters, team[fixture], starters[fixture], rules, dice)
                assert chunk.games[run, index].tolist() == game
                expected += figures
                endings[game[-1]] += 1
            assert bulk_figures(rosters, chunk, run) == dict(expected)
    return endings
