"""Fit what belongs to the era: home ice, the empty net and the relieving of goalies."""

import numpy as np

from ratings.engine.overtime import Overtime
from ratings.fit.shift.step import Fitting, Played, points
from ratings.roster.numbers import MOST_ADDED, MOST_HOOK
from ratings.rulesets.shift.figures import USUAL_GOALS

_A_POINT_AT_HOME = 0.026  # of the points, for each point between the two goalies' numbers
_MOST_HOME_ICE = 12
# PULL and LATE, and how many goals into the empty net they bring, beside the least.
_PULLING = {(0, 1): 0, (1, 1): 1, (2, 1): 2, (3, 1): 2.7, (2, 2): 3.3, (3, 2): 4.6}
_HOOK_POWER = 2.2  # reliefs grow as HOOK to this power


class Rinks:
    """Every team of a league has the same rink."""

    def __init__(self, fit: Fitting, overtime: Overtime | None) -> None:
        self.fit, self._loser_point = fit, bool(overtime and overtime.loser_point)
        self.level = float(points(USUAL_GOALS, fit.targets.league_goals))
        self.hook = fit.teams["hook"].astype(float)
        self._set_home_ice((fit.targets.home_share - 0.5) / _A_POINT_AT_HOME)

    def set_home(self, played: Played) -> None:
        teams = {key: figures.sum() for key, figures in played.teams.items()}
        home = teams["home_pts"] + self._loser_point * teams["home_otl"]
        share = home / (2 * teams["w"] + teams["t"] + self._loser_point * teams["otl"])
        now = self.fit.teams["home"][0] - self.fit.teams["visitors"][0]
        self._set_home_ice(now + (self.fit.targets.home_share - share) / _A_POINT_AT_HOME)

    def set_pull(self, played: Played) -> None:
        teams, wanted = self.fit.teams, self.fit.targets.empty_net
        if now := _PULLING[teams["pull"][0], teams["late"][0]]:
            least = (played.teams["ga"].sum() - played.goalies["ga"].sum()) / now
            nearest = min(_PULLING, key=lambda way: abs(_PULLING[way] * least - wanted))
            teams["pull"], teams["late"] = nearest

    def set_hook(self, played: Played) -> None:
        ice, wanted = self.fit.ice, self.fit.targets.reliefs
        got = np.maximum(ice.goalies_by_team(played.goalies["gp"]) - ice.team_games, 0)
        self.hook *= ((wanted + 0.05) / (got + 0.05)) ** (played.gain / _HOOK_POWER)
        self.hook = np.clip(self.hook, 2, MOST_HOOK)
        self.fit.teams["hook"] = np.where(wanted > 0, np.round(self.hook), 0)

    def _set_home_ice(self, gap: float) -> None:
        gap = round(min(max(gap, 0), _MOST_HOME_ICE))
        home = min(max(round(self.level + gap / 2), gap - MOST_ADDED), MOST_ADDED)
        self.fit.teams["home"], self.fit.teams["visitors"] = home, home - gap
