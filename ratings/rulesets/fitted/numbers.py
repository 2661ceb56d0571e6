"""The numbers that a man or a team plays the fitted game with.

They are the roster's. One that is missing is estimated from his figures, or else from his classic
ratings, so that a hand-written roster plays too. The fit starts from the same estimates.
"""

from typing import NamedTuple

from ratings.arc.factors import Label, counted_games, factor_of, team_games_of, with_factors
from ratings.roster.model import Goalie, Roster, Skater
from ratings.roster.numbers import (
    LEAST_SAVE,
    MOST_PEN,
    MOST_SAVE,
    MOST_SHOT,
    FittedGoalie,
    FittedSkater,
    FittedTeam,
)
from ratings.roster.positions import is_defenceman
from ratings.rulesets.blocks import adjusted_average, given_numbers, with_block

# An average goalie has this SAVE in a league whose teams score this many goals a game.
USUAL_SAVE, USUAL_GOALS = 60, 3.2
# Against him a forward scores his SHOT in this many games, and a defenceman, who has fewer chances,
# in that many.
FORWARD_GAMES, DEFENCE_GAMES = 40, 66

_SHOT_WITHOUT_FIGURES, _SHOT_A_RATING = 8, 4
_PEN_WITHOUT_FIGURES, _PEN_OF_A_P = 6, 15
_SAVE_BY_GRADE = {None: 52, "X": 70, "XX": 92}


class SkaterNumbers(NamedTuple):
    shot: int
    as_: int
    pen: int
    ex: int


class GoalieNumbers(NamedTuple):
    save: int


class TeamNumbers(NamedTuple):
    pk: int
    fca: int
    assists: int = 33
    rally: int = 20
    pull: int = 3


def skater_numbers(man: Skater, roster: Roster) -> SkaterNumbers:
    given = given_numbers(man.fitted)
    if len(given) == len(SkaterNumbers._fields):
        return SkaterNumbers(**given)
    return estimated_skater(man, roster)._replace(**given)


def goalie_numbers(man: Goalie) -> GoalieNumbers:
    return estimated_goalie(man)._replace(**given_numbers(man.fitted))


def team_numbers(roster: Roster) -> TeamNumbers:
    return TeamNumbers(roster.pk, roster.fca)._replace(**given_numbers(roster.fitted))


def fitted_factor(man: Skater, roster: Roster, label: Label) -> int:
    """Give one of his factors for the ARC cards. The fitted game has an AS of its own."""
    return skater_numbers(man, roster).as_ if label == "AS" else factor_of(man, roster, label)


def with_numbers(roster: Roster) -> Roster:
    """Write in every number, so that none is left to be estimated."""
    skaters = tuple(
        with_block(man, "fitted", FittedSkater, skater_numbers(man, roster)._asdict())
        for man in with_factors(roster).skaters
    )
    goalies = tuple(
        with_block(man, "fitted", FittedGoalie, goalie_numbers(man)._asdict())
        for man in roster.goalies
    )
    filled = roster.model_copy(update={"skaters": skaters, "goalies": goalies})
    return with_block(filled, "fitted", FittedTeam, team_numbers(roster)._asdict())


def estimated_skater(man: Skater, roster: Roster) -> SkaterNumbers:
    games = counted_games(man.gp, team_games_of(roster))
    shot = _SHOT_WITHOUT_FIGURES + _SHOT_A_RATING * man.rating
    if man.g is not None:
        shot = round((DEFENCE_GAMES if is_defenceman(man) else FORWARD_GAMES) * man.g / games)
    pen = _PEN_OF_A_P if man.p else _PEN_WITHOUT_FIGURES
    if man.pim is not None:
        pen = round(9 * (man.pim / games) ** 0.65)
    return SkaterNumbers(min(shot, MOST_SHOT), factor_of(man, roster, "AS"), min(pen, MOST_PEN), 0)


def estimated_goalie(man: Goalie) -> GoalieNumbers:
    average = adjusted_average(man, USUAL_GOALS)
    if average is None:
        return GoalieNumbers(_SAVE_BY_GRADE[man.rating])
    save = round(USUAL_SAVE * USUAL_GOALS / average) if average else MOST_SAVE
    return GoalieNumbers(min(max(save, LEAST_SAVE), MOST_SAVE))
