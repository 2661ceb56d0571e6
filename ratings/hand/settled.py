"""A roster with nothing left to estimate, so that a save plays the same in a later release."""

from ratings.arc.factors import factors_of
from ratings.engine.fitted_numbers import goalie_numbers, skater_numbers, team_numbers
from ratings.engine.rules import Rules, RuleSet
from ratings.roster.model import FittedGoalie, FittedSkater, FittedTeam, Goalie, Roster, Skater


def settled(roster: Roster, rules: Rules) -> Roster:
    fitted = rules.name is RuleSet.FITTED

    def skater(man: Skater) -> Skater:
        numbers: dict[str, object] = {"arc": factors_of(man, roster)} if rules.arc else {}
        if fitted:
            numbers["fitted"] = FittedSkater(**skater_numbers(man, roster)._asdict())
        return man.model_copy(update=numbers)

    def goalie(man: Goalie) -> Goalie:
        return man.model_copy(update={"fitted": FittedGoalie(**goalie_numbers(man)._asdict())})

    changes: dict[str, object] = {"skaters": tuple(map(skater, roster.skaters))}
    if fitted:
        changes["goalies"] = tuple(map(goalie, roster.goalies))
        changes["fitted"] = FittedTeam(**team_numbers(roster)._asdict())
    return roster.model_copy(update=changes)
