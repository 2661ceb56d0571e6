"""Send traded men back to the teams that they earned their figures with, for the fit alone.

Fitted where the user has put them, a poor team's defencemen would be rated to give a good team's
goals against, and a trade would mean nothing.
"""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from ratings.rate.lineup import FEWEST_SKATERS
from ratings.roster.model import Goalie, Roster, Skater

Man = Skater | Goalie


class AsBuilt(NamedTuple):
    roster: Roster
    men: list[Man]  # the roster's, as they are in the user's files


def as_built(rosters: Sequence[Roster], built: Mapping[str, Collection[str]]) -> list[AsBuilt]:
    """`built` has each team's ids at the build. A man from outside the season is left out."""
    teams = _by_ids(rosters, built) if built else _by_picked(rosters)
    made = []
    for roster in rosters:
        men = teams[roster.team]
        skaters = [man for man in men if isinstance(man, Skater)]
        goalies = [man for man in men if isinstance(man, Goalie)]
        if len(skaters) < FEWEST_SKATERS:
            skaters = list(roster.skaters)
        goalies = goalies or list(roster.goalies)
        changes: dict[str, object] = {
            "skaters": _told_apart(skaters),
            "goalies": _told_apart(goalies),
            "shift_units": None,
            # The fit has its own lines, so that the user's choices change no man's numbers.
            "picked": tuple(dict.fromkeys(name for unit in roster.units for name in unit.names)),
        }
        if {man.id for man in men} < set(built.get(roster.team, ())):
            # Those who are left must not be asked for the goals and minutes of those who are gone.
            lost = dict.fromkeys(("gf", "pim", "shots", "pp_goals", "sh_goals"))
            changes["record"] = roster.record.model_copy(update=lost)
        made.append(AsBuilt(roster.model_copy(update=changes), [*skaters, *goalies]))
    return made


def _by_ids(
    rosters: Sequence[Roster], built: Mapping[str, Collection[str]]
) -> dict[str, list[Man]]:
    teams: dict[str, list[Man]] = {roster.team: [] for roster in rosters}
    moved: list[Man] = []
    for roster in rosters:
        ids = built.get(roster.team)
        for man in roster.men:
            (teams[roster.team] if ids is None or man.id in ids else moved).append(man)
    for man in moved:
        for team, men in teams.items():
            if man.id in built.get(team, ()) and not any(_same(man, other) for other in men):
                men.append(man)
                break
    return teams


def _by_picked(rosters: Sequence[Roster]) -> dict[str, list[Man]]:
    """Go by the names that each team's lines were built with, in a folder that kept no ids."""
    teams: dict[str, list[Man]] = {roster.team: [] for roster in rosters}
    missing = {
        name: roster.team
        for roster in rosters
        for name in set(roster.picked or ()) - {man.name for man in roster.skaters}
    }
    for roster in rosters:
        for man in roster.men:
            own = man.name in (roster.picked or ()) or isinstance(man, Goalie)
            teams[roster.team if own else missing.pop(man.name, roster.team)].append(man)
    return teams


def _same(man: Man, other: Man) -> bool:
    return man.id == other.id and type(man) is type(other)


def _told_apart(men: Sequence[Man]) -> tuple[Man, ...]:
    names = [man.name for man in men]
    return tuple(
        man if names.index(man.name) == n else man.model_copy(update={"name": f"{man.name} {n}"})
        for n, man in enumerate(men)
    )
