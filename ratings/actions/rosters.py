"""Explaining a team's ratings, and changing its lines and numbers."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from ratings.arc.factors import Label, explain_factors
from ratings.rate.explain import Reason, explain
from ratings.roster.edit import Kind, RosterFile
from ratings.roster.lineup import Place
from ratings.roster.model import Roster
from ratings.roster.read import RosterError
from ratings.rulesets.descriptor import RuleSet
from ratings.rulesets.printed import Columns
from ratings.store.library import Library, Team
from scrapers.errors import UserError


class Explanation(NamedTuple):
    reasons: list[Reason]  # for the 1975 ratings, if the rules use them
    numbers: dict[str, list[str]]  # for fitted numbers, by the team's name and each man's
    factors: dict[str, list[str]]  # for the ARC factors, by each man's name


def explain_team(
    library: Library, team: Team, rules: RuleSet, factors: Sequence[Label]
) -> Explanation:
    roster = team.roster
    by_man = {man.name: explain_factors(man, roster, factors) for man in roster.skaters if factors}
    if rules.fit:
        numbers = rules.fit.explain(roster, library.fit_gave(team, rules.name))
        return Explanation([], numbers, by_man)
    return Explanation(explain(roster), {}, by_man)


def change_lines(file: RosterFile, places: Mapping[Place, str], goalies: Sequence[str]) -> None:
    """Put men in those places. `goalies` are the starter, and then his back-up."""
    if len(set(goalies)) < len(goalies):
        raise UserError(f"{goalies[0]} can't both start and be the back-up.")
    file.set_places(places)
    if goalies[0] != file.roster.goalies[0].name:  # or a skater who filled in would be passed over
        file.set_men("goalies", {goalies[0]: {"fill_in": False}})
    file.put_first(goalies)


class Number(NamedTuple):
    """This is one number that a rule set adds to the sheet."""

    kind: Kind | None  # None is the team's own
    name: str
    label: str
    block: str
    value: int


def numbers_of(roster: Roster, rules: RuleSet) -> Iterator[Number]:
    edition = rules.edition
    holders: list[tuple[Kind | None, str, Columns]] = [
        (None, roster.name, edition.team(roster)),
        *(("skaters", man.name, edition.skater(man, roster)) for man in roster.skaters),
        *(("goalies", man.name, edition.goalie(man, roster)) for man in roster.goalies),
    ]
    for kind, name, columns in holders:
        for label in filter(rules.blocks.__contains__, columns):
            yield Number(kind, name, label, rules.blocks[label], int(columns[label] or 0))


def change_number(file: RosterFile, number: Number, value: int) -> None:
    values = {number.block: {number.label.lower(): value}}
    if number.kind:
        file.set_men(number.kind, {number.name: values})
    else:
        file.set_team(values)
    try:
        file.content()
    except RosterError as error:
        cause = error.mistakes[0][1].replace(f"`{number.label.lower()}`", number.label)
        raise UserError(f"{number.name}: {cause}") from error
