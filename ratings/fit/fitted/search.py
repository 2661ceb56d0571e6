"""The fit itself: play the season, see what each number yielded, choose better ones, play again."""

from collections.abc import Sequence

import numpy as np

from ratings.arc.deck import THROWS
from ratings.bulk.simulator import Simulator
from ratings.engine.clock import PERIODS, PLAYS_PER_PERIOD
from ratings.fit.arrays import Floats, Ints
from ratings.fit.fitted.passing import Passing
from ratings.fit.fitted.targets import Games, targets_of
from ratings.fit.rounding import choose
from ratings.fit.yields import Yield
from ratings.kernel.lineups import Lineups
from ratings.kernel.results import Totals
from ratings.roster.model import Roster
from ratings.roster.numbers import LEAST_SAVE, MOST_PULL, MOST_SAVE, MOST_SHOT
from ratings.rulesets.fitted import numbers
from ratings.rulesets.fitted.numbers import TeamNumbers
from ratings.rulesets.fitted.tables import FittedRules, goalie_card

_STAR_WEIGHT = 10  # how much more a star's goals matter than a third-liner's
_SIZES = (1, 0.98, 1.02, 0.96, 1.04, 0.94, 1.06)
_EMPTY_NET_A_PLAY = 0.014  # goals against a game for each play of PULL, until some are seen
_NEAR_CERTAIN = 0.8  # of SAVE: a SHOT this high has little left to gain
_FIGHT = 5.5  # minutes, with the misconducts that sometimes follow
_RETALIATING = 0.1  # even a man who is never called is drawn into fights


class Search:
    """It fits a simulator's numbers in place. Game n is line-ups 2n and 2n + 1."""

    def __init__(
        self, rosters: Sequence[Roster], sim: Simulator, lineups: Lineups, rules: FittedRules
    ) -> None:
        fitted = rules.fitted
        self.sim = sim
        self.teams, self.skaters, self.goalies = sim.numbers
        self.facing, self.games = _meetings(sim, lineups)
        self.targets = targets_of(rosters, self.games, rules.overtime)
        for field in TeamNumbers._fields:
            self.teams[field] = [getattr(team, field) for team in self.targets.team_numbers]

        cells = np.reshape([goalie_card(save) for save in range(MOST_SAVE + 1)], (-1, THROWS))
        shots = np.arange(MOST_SHOT + 1)[:, None, None]
        self.chance = (shots >= cells).mean(axis=2)  # by SHOT and SAVE
        calls = [2 * (row.minors + row.coincident) + _FIGHT * row.fights for row in fitted.calls]
        self.minutes = _RETALIATING + np.array(calls) / THROWS  # by PEN, each time he is named

        for_shot = np.where(
            self.skaters["defenceman"], numbers.DEFENCE_GAMES, numbers.FORWARD_GAMES
        )
        self.chances = Yield(numbers.USUAL_SAVE / for_shot)  # a game, for each skater
        self.exposure = Yield(np.ones(len(self.goalies)))  # to those chances, for each goalie
        self.named = Yield(np.full(len(self.skaters), 0.8))  # on the Offender Chart, a game
        self.empty_net = Yield(np.full(len(self.teams), _EMPTY_NET_A_PLAY))
        self.passing = Passing(sim, lineups, rules, self.targets)
        self.hours = self.games.goalies.copy()
        self.bonus = 0.0  # what the empty net adds to every man's chance

    def measure(self, totals: Totals, runs: int, memory: float) -> None:
        """Take in a round. Earlier ones count for `memory`, since the numbers have moved since."""
        skaters, goalies, teams = self.skaters, self.goalies, self.teams
        empty_net = totals.teams["ga"] - self._by_goalie_team(totals.goalies["ga"])
        self.bonus = empty_net.sum() / runs / (self.chances.rate @ self.games.skaters)
        self.hours = totals.goalies["plays"] / (PERIODS * PLAYS_PER_PERIOD * runs)
        self.empty_net.add(empty_net, runs * self.games.teams * teams["pull"], memory)
        self.chances.add(totals.skaters["g"], runs * _own(self._scoring(), skaters["shot"]), memory)
        beaten = runs * _own(self._beaten(), goalies["save"])
        self.exposure.add(totals.goalies["ga"], beaten, memory)
        called = runs * self.games.skaters * self.minutes[skaters["pen"]]
        self.named.add(totals.skaters["pim"], called, memory)
        self.passing.measure(totals.skaters["g"] / runs, totals.skaters["a"], runs, memory)

    def set_ex(self) -> None:
        near_certain = _NEAR_CERTAIN * np.median(self.goalies["save"])
        self.passing.add_shifts(self.skaters["shot"] > near_certain)

    def set_pull(self) -> None:
        """Set one PULL for all: it is an era's habit, and one team's share is mostly luck."""
        a_play = self.empty_net.rate @ self.games.teams
        self.teams["pull"] = min(round(self.targets.empty_net.sum() / a_play), MOST_PULL)

    def set_pen(self) -> None:
        yields = np.outer(self.named.rate * self.games.skaters, self.minutes)
        self._set_skaters("pen", yields, self.targets.pim, np.ones(len(yields)))

    def set_save(self, size: float | None = None) -> None:
        """Choose every SAVE. `size` fixes the scale of all the numbers, and 1 is the usual.

        Doubling every SHOT and SAVE would change nothing. A high-scoring era is put half down to
        its shooters and half to its goalies. Then average teams of two eras are an even match.
        """
        empty_net = self.empty_net.rate * self.games.teams * self.teams["pull"]
        yields = (self.exposure.rate[:, None] * self._beaten())[:, LEAST_SAVE:]
        wanted, starts = self.targets.gaa * self.hours, self.games.goalies
        totals, weights = self.targets.ga - empty_net, np.ones(len(yields))
        save = LEAST_SAVE + choose(yields, wanted, weights, self.sim.first_goalie, totals)
        if size:
            due = (
                size * numbers.USUAL_SAVE * (numbers.USUAL_GOALS / self.targets.league_goals) ** 0.5
            )
            save = np.rint(save * due * np.average(1 / save, weights=starts)).astype(np.int64)
        self.goalies["save"][starts > 0] = np.clip(save, LEAST_SAVE, MOST_SAVE)[starts > 0]

    def set_shot(self) -> None:
        yields = self.chances.rate[:, None] * self._scoring()
        weights = 1 + _STAR_WEIGHT * self.targets.stardom
        self._set_skaters("shot", yields, self.passing.goals, weights)

    def choose_size(self) -> None:
        """Try several sizes of the numbers. The cards go by 36ths, so some suit a league better."""

        def attempt(size: float) -> tuple[float, Ints, Ints]:
            self.set_save(size)
            for _ in range(2):
                self.set_shot()
                self.set_save()
            return self._misses(), self.skaters["shot"].copy(), self.goalies["save"].copy()

        best = min(map(attempt, _SIZES), key=lambda tried: tried[0])
        _, self.skaters["shot"], self.goalies["save"] = best

    def _misses(self) -> float:
        """Sum the squared misses in the teams' goals, for and against, as they now work out."""
        scored = self.chances.rate * _own(self._scoring(), self.skaters["shot"])
        over = np.add.reduceat(scored - self.targets.goals, self.sim.first_skater[:-1])
        beaten = self.exposure.rate * _own(self._beaten(), self.goalies["save"])
        allowed = self._by_goalie_team(beaten)
        allowed += self.empty_net.rate * self.games.teams * self.teams["pull"] - self.targets.ga
        return float(over @ over + allowed @ allowed + (over - allowed) @ (over - allowed))

    def _set_skaters(self, field: str, yields: Floats, wanted: Floats, weights: Floats) -> None:
        first, plays = self.sim.first_skater, self.games.skaters > 0
        totals = np.add.reduceat(wanted, first[:-1])
        self.skaters[field][plays] = choose(yields, wanted, weights, first, totals)[plays]

    def _scoring(self) -> Floats:
        """For each skater and each SHOT, his goals if he had one chance a game."""
        against_goalies: Floats = self.facing @ self.chance[:, self.goalies["save"]].T
        return against_goalies + self.bonus * self.games.skaters[:, None]

    def _beaten(self) -> Floats:
        """For each goalie and each SAVE, his goals against if he met the usual chances."""
        chances = self.facing.T * self.chances.guess
        beaten: Floats = chances @ self.chance[self.skaters["shot"]]
        return beaten

    def _by_goalie_team(self, figures: Floats) -> Floats:
        return np.add.reduceat(figures, self.sim.first_goalie[:-1])


def _own(yields: Floats, chosen: Ints) -> Floats:
    return yields[np.arange(len(yields)), chosen]


def _meetings(sim: Simulator, lineups: Lineups) -> tuple[Floats, Games]:
    """How often each skater faces each goalie, and everybody's games."""
    skaters, goalies = sim.first_skater[-1], sim.first_goalie[-1]
    in_goal = lineups.goalie + sim.first_goalie[lineups.team]
    facing = np.zeros((skaters, goalies))
    for lineup, men in enumerate(lineups.places + sim.first_skater[lineups.team, None]):
        facing[men, in_goal[lineup ^ 1]] += 1  # a man with two places is counted once
    return facing, Games(
        np.bincount(lineups.team, minlength=len(sim.numbers.teams)).astype(float),
        facing.sum(axis=1),
        np.bincount(in_goal, minlength=goalies).astype(float),
    )
