"""What a season's figures ask of one replay of it. Wins and points are never read here."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ratings.arc.factors import KINDS, counted_games, team_games_of
from ratings.engine.overtime import Overtime
from ratings.fit.arrays import Floats, added_up
from ratings.replay.accuracy import TOP_SCORERS
from ratings.roster.model import Roster, Skater
from ratings.roster.numbers import ASSISTS_IN, MOST_ASSISTS, MOST_RALLY
from ratings.roster.positions import is_defenceman
from ratings.rulesets.blocks import adjusted_average
from ratings.rulesets.fitted import numbers
from ratings.rulesets.fitted.numbers import TeamNumbers, estimated_goalie, estimated_skater

LEADERS = 40  # men who score at the rate of a league's first so many keep exactly their own figures
USUAL_PIM = 0.8  # a game, for a man whose minutes are not given
# A point of FCA is worth about this ratio of shots, so a team has 0 or 2 beyond it, and else 1.
FCA_STEP = 1.27
PK_BELOW = {5: 0.7, 4: 0.87}  # of the league's goals against
SCARCE_GOALS, PLENTY_OF_GOALS = 2.5, 3.8  # for a team in a game
_SAVE_TIMES_GAA = numbers.USUAL_GOALS * numbers.USUAL_SAVE
_MOVED = 0.03  # a team's men and its record differ by more only after a trade
_MOST_EMPTY_NET = 0.12  # of a team's goals against


class Games(NamedTuple):
    """How many of the replay's games each has. Men are those of every roster, end to end."""

    teams: Floats
    skaters: Floats
    goalies: Floats


@dataclass(frozen=True)
class Targets:
    team_numbers: list[TeamNumbers]  # PULL is found by playing
    league_goals: float  # for one team in one game
    ga: Floats  # by team
    empty_net: Floats  # goals against, by team
    stardom: Floats  # by skater, from 0 to 1
    leading: NDArray[np.bool_]  # whether he is among the top scorers
    goals: Floats
    assists: Floats
    pim: Floats
    gaa: Floats  # by goalie


class _Rates(NamedTuple):
    """These are a skater's figures for one game."""

    goals: float
    assists: float
    pim: float


def targets_of(rosters: Sequence[Roster], games: Games, overtime: Overtime | None) -> Targets:
    team = np.repeat(np.arange(len(rosters)), [len(roster.skaters) for roster in rosters])
    rates = np.array([_rates(man, roster) for roster in rosters for man in roster.skaters])
    goals, assists, pim = (rates * games.skaters[:, None]).T
    stardom = _stardom(rosters)
    points = np.array([man.season_points for roster in rosters for man in roster.skaters])

    def by_team(figures: Floats) -> Floats:
        return added_up(team, figures, len(rosters))

    def a_season(figures: list[float | None], otherwise: Floats) -> Floats:
        totals = otherwise.copy()
        for n, (figure, played) in enumerate(zip(figures, games.teams, strict=True)):
            if figure is not None:
                totals[n] = figure * played / (team_games_of(rosters[n]) or played or 1)
        return totals

    def made_up(figures: Floats, totals: Floats, shares: Floats) -> Floats:
        """Fifteen men dress where eighteen did, so some of them make up the rest's figures."""
        shares = shares * (figures + 0.01 * games.skaters)
        short = (totals - by_team(figures)) / np.maximum(by_team(shares), 1e-9)
        return np.maximum(figures + shares * short[team], 0)

    trades_show = _trades_show(rosters)
    gf = a_season([_goals_for(roster, trades_show) for roster in rosters], by_team(goals))
    league_goals = max(float(gf.sum() / games.teams.sum()), 0.1)
    gaa, ga, empty_net = _in_goal(rosters, games, league_goals, trades_show)
    rally = rally_for(league_goals, overtime)
    teams = [
        _team_numbers(roster, scored, allowed, league_goals * played)._replace(rally=rally)
        for roster, scored, allowed, played in zip(rosters, gf, ga, games.teams, strict=True)
    ]
    passing = np.array([its.assists for its in teams]) / ASSISTS_IN
    minutes = a_season([_penalty_minutes(roster) for roster in rosters], by_team(pim))
    depth = 1.02 - stardom  # never quite 0, for a team may have only stars
    return Targets(
        teams,
        league_goals,
        ga,
        empty_net,
        stardom,
        points >= np.sort(points)[-TOP_SCORERS:][0],
        made_up(goals, gf, depth),
        made_up(assists, gf * passing, depth),
        made_up(pim, minutes, np.ones_like(pim)),
        gaa,
    )


def rally_for(league_goals: float, overtime: Overtime | None) -> int:
    """Choose RALLY. Real games stay closer than dice leave them, the more so when goals are scarce.

    A point for losing in overtime makes them closer still.
    """
    if overtime and overtime.loser_point:
        return MOST_RALLY
    scarcity = np.interp(league_goals, (SCARCE_GOALS, PLENTY_OF_GOALS), (1, 0))
    return 5 * round(float(scarcity) * MOST_RALLY / 5)


def _rates(man: Skater, roster: Roster) -> _Rates:
    games, guess = counted_games(man.gp, team_games_of(roster)), estimated_skater(man, roster)
    for_shot = numbers.DEFENCE_GAMES if is_defenceman(man) else numbers.FORWARD_GAMES
    return _Rates(
        guess.shot / for_shot if man.g is None else man.g / games,
        guess.as_ / KINDS["AS"].games if man.a is None else man.a / games,
        USUAL_PIM * (3 if man.p else 1) if man.pim is None else man.pim / games,
    )


def _stardom(rosters: Sequence[Roster]) -> Floats:
    men = [(man, team_games_of(roster)) for roster in rosters for man in roster.skaters]
    rates = np.array(
        [man.season_points / counted_games((man.traded or man).gp, games) for man, games in men]
    )
    whole = sorted(man.season_points / counted_games(None, games) for man, games in men)
    leaders = min(LEADERS, len(men) // 3)
    stardom: Floats = np.minimum(rates / max(whole[-leaders], 1e-9), 1) ** 2
    return stardom


def _trades_show(rosters: Sequence[Roster]) -> bool:
    """Whether a team whose men don't add up to its record has been changed by the user.

    If most teams don't add up, it is the source: some give a traded man one row for all his teams.
    """
    gaps = [_own_goals(roster) - gf for roster in rosters if (gf := roster.record.gf)]
    exact = sum(abs(gap) <= 1 for gap in gaps)
    return 2 * exact >= len(gaps) > 0 and abs(sum(gaps)) <= len(gaps)


def _own_goals(roster: Roster) -> int:
    return sum(man.g or 0 for man in roster.skaters)


def _goals_for(roster: Roster, trades_show: bool) -> float | None:
    """Take the record's goals for. But where the user has traded men, their goals go with them."""
    gf, own = roster.record.gf, _own_goals(roster)
    return own if trades_show and gf and abs(own - gf) > _MOVED * gf else gf


def _penalty_minutes(roster: Roster) -> float | None:
    if roster.record.pim is not None:
        return roster.record.pim
    return sum(man.pim or 0 for man in roster.men) or None


def _in_goal(
    rosters: Sequence[Roster], games: Games, league_goals: float, trades_show: bool
) -> tuple[Floats, Floats, Floats]:
    """Each goalie's average, and each team's goals against, in all and into the empty net."""
    recorded = sum(roster.record.ga or 0 for roster in rosters)
    charged = sum(man.ga or 0 for roster in rosters for man in roster.goalies)
    usual_share = 1 - charged / recorded if recorded else 1
    everyone_listed = -_MOVED <= usual_share <= _MOST_EMPTY_NET
    averages: list[float] = []
    against, shares = [], []
    for roster, played in zip(rosters, games.teams, strict=True):
        ga, length = roster.record.ga, team_games_of(roster) or played
        usual = ga / length if ga is not None and length else None
        own = [adjusted_average(man, usual or league_goals) for man in roster.goalies]
        guesses = (_SAVE_TIMES_GAA / estimated_goalie(man).save for man in roster.goalies)
        filled = [
            (usual or guess) if average is None else average
            for average, guess in zip(own, guesses, strict=True)
        ]
        starts = games.goalies[len(averages) : len(averages) + len(filled)]
        averages += filled
        share = 1 - sum(man.ga or 0 for man in roster.goalies) / ga if ga else 1
        if not -_MOVED <= share <= _MOST_EMPTY_NET:
            share = usual_share if everyone_listed else 0.01
            if trades_show and everyone_listed and None not in own:  # a goalie has been traded
                usual = None
        shares.append(max(share, 0))
        against.append(float(starts @ filled) / (1 - share) if usual is None else usual * played)
    # Every goal for is a goal against, even where the figures given don't say so.
    balance = league_goals * games.teams.sum() / max(sum(against), 1e-9)
    totals = np.array(against) * balance
    return np.array(averages) * balance, totals, totals * shares


def _team_numbers(roster: Roster, gf: float, ga: float, usual: float) -> TeamNumbers:
    goals = sum(man.g or 0 for man in roster.skaters if man.a is not None)
    assists = sum(man.a or 0 for man in roster.skaters) + sum(g.a or 0 for g in roster.goalies)
    its = TeamNumbers(
        pk=next((pk for pk, share in PK_BELOW.items() if ga < share * usual), 3),
        fca=1 + int(gf > FCA_STEP * ga) - int(ga > FCA_STEP * gf),
    )
    if not goals:
        return its
    return its._replace(assists=min(round(ASSISTS_IN * assists / goals), MOST_ASSISTS))
