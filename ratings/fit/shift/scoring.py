"""Fit what a skater does with the puck: his row, SHOT, PP and SH."""

import numpy as np

from ratings.arc.deck import THROWS
from ratings.fit.arrays import Floats, Ints
from ratings.fit.rounding import choose
from ratings.fit.shift.step import Fitting, Played
from ratings.fit.yields import Yield
from ratings.roster.numbers import MOST_NUMBER, MOST_SAVES
from ratings.rulesets.shift.figures import USUAL_GOALS
from ratings.rulesets.shift.numbers import EVEN_SHARE, GETS_THROUGH, chances_for, passes_for
from ratings.rulesets.shift.tables import shift_tables

_LEADER_WEIGHT = 10  # how much more a leader's figure matters than another man's
_NUMBERS = np.arange(MOST_NUMBER + 1)
_HIGHEST = 86  # beyond this a SHOT would beat good goalies and bad alike


class _Shooting:
    """One of the three numbers that a chance is taken with."""

    def __init__(self, fit: Fitting, key: str, chances: Floats) -> None:
        self.fit, self.key, self.chances = fit, key, chances * GETS_THROUGH
        self.luck = Yield(np.ones(len(chances)))  # his goals, over what arithmetic expects
        self.guess = fit.skaters[key].copy()
        # A man with few chances says little, so he stays near the estimate from his figures.
        leash = np.round(5 + 4 * np.sqrt(chances)).astype(np.int64)[:, None]
        highest = np.minimum(self.guess[:, None] + leash, _HIGHEST)
        self.allowed = np.clip(_NUMBERS, self.guess[:, None] - leash, highest)

    def measure(self, goals: Floats, beats: Floats, runs: int, memory: float) -> None:
        expected = self.chances * beats[self.fit.skaters[self.key]]
        self.luck.add(goals * runs, expected * runs, memory)

    def set(self, beats: Floats, wanted: Floats, totals: Floats, leading: Floats) -> Floats:
        """Choose the numbers, and give the goals that they should bring."""
        fit, men = self.fit, np.arange(len(wanted))
        yields = (self.chances * self.luck.rate)[:, None] * beats[self.allowed]
        wanted = fit.targets.made_up(np.minimum(wanted, yields[:, -1]), totals, leading)
        chosen: Ints = choose(yields, wanted, 1 + _LEADER_WEIGHT * leading, fit.ice.first, totals)
        fit.skaters[self.key] = np.where(self.chances > 0, self.allowed[men, chosen], self.guess)
        return yields[men, chosen]


class Scoring:
    def __init__(self, fit: Fitting) -> None:
        self.fit = fit
        ice, targets, skaters = fit.ice, fit.targets, fit.skaters
        era, plays = targets.league_goals / USUAL_GOALS, np.flatnonzero(ice.looks)
        turns = 6 * ice.looks / EVEN_SHARE / np.maximum(ice.games, 1)
        skaters["passes"][plays] = [passes_for(targets.rates[n], era, turns[n]) for n in plays]
        received = ice.received(skaters["passes"])
        goals = (targets.goals - targets.ppg - targets.shg + 0.2) / era
        skaters["chances"][plays] = [
            chances_for(goals[n] / ice.looks[n], received[n] / ice.looks[n]) for n in plays
        ]
        self.even = _Shooting(fit, "shot", ice.looks * skaters["chances"] / 6 + received)
        self.power_play = _Shooting(fit, "pp", ice.pp_looks)
        self.short_handed = _Shooting(fit, "sh", ice.sh_looks / 6)
        self.scorers = np.maximum(
            targets.leading(targets.goals), targets.leading(targets.goals + targets.assists)
        )
        self.pp_scorers = targets.leading(targets.ppg)

    def measure(self, played: Played, memory: float) -> None:
        men, beats = played.skaters, self._beats()
        self.even.measure(men["g"] - men["ppg"] - men["shg"], beats, played.runs, memory)
        self.power_play.measure(men["ppg"], beats, played.runs, memory)
        self.short_handed.measure(men["shg"], beats, played.runs, memory)

    def set_goals(self, played: Played) -> None:
        targets, beats = self.fit.targets, self._beats()
        # No man is hopeless with the extra man, or without one, just because he never scored so.
        ppg, shg = np.maximum(targets.ppg, targets.goals / 25), targets.shg + targets.goals / 150
        special = self.power_play.set(beats, ppg, targets.pp_goals, self.pp_scorers)
        special += self.short_handed.set(beats, shg, targets.sh_goals, np.zeros_like(shg))
        even = np.maximum(targets.goals - special, 0.003 * self.fit.ice.games)
        rest = targets.gf - self.fit.ice.by_team(special)
        self.even.set(beats, even, rest, self.scorers)

    def set_saves(self, played: Played) -> None:
        """Choose the saves in each row. They change nothing but the count of shots."""
        fit, targets = self.fit, self.fit.targets
        more = np.arange(MOST_SAVES + 1) - fit.skaters["saves"][:, None]
        a_save = (fit.ice.looks + fit.ice.pp_looks) / 6
        yields = played.skaters["shots"][:, None] + a_save[:, None] * more
        nobody = np.zeros_like(a_save)
        wanted = targets.made_up(targets.shots, targets.team_shots, nobody)
        chosen = choose(yields, wanted, nobody + 1, fit.ice.first, targets.team_shots)
        fit.skaters["saves"] = np.where(a_save > 0, chosen, fit.skaters["saves"])

    def _beats(self) -> Floats:
        """Give the share of shots that each number scores on, against the league's goalies."""
        fit, chart = self.fit, np.array(shift_tables().numbers)
        rink = np.array([fit.teams["home"][0], fit.teams["visitors"][0]])
        added = np.add.outer(fit.goalies["save"], rink)
        reached = np.searchsorted(chart, _NUMBERS[:, None, None] - added, side="right")
        beats: Floats = reached.mean(axis=2) @ fit.ice.starts / fit.ice.starts.sum() / THROWS
        return beats
