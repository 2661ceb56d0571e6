"""From the standings to the playoff teams and their places."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from ratings.roster.model import Roster
from ratings.season.standings import Finish, divisions
from ratings.season.tournament import Group, Place, Tournament, places_named


class Field(NamedTuple):
    """The teams in the playoffs."""

    places: Mapping[str, Place]  # group by group, top seed first
    ranks: Mapping[str, int]  # in the whole league


class Seeding:
    """One league's way of picking its playoff teams, for use on many standings."""

    def __init__(
        self, rosters: Sequence[Roster], tournament: Tournament, left_out: Collection[str] = ()
    ) -> None:
        barred = {*left_out, *tournament.folded}
        self._groups = [
            (group, {one.team for one in rosters if plays_in(one, group)} - barred)
            for group in tournament.groups
        ]
        self._divisions = [set(members) for name, members in divisions(rosters).items() if name]
        draws = (draw for one in tournament.rounds if one.if_level for draw in one.draws)
        self._if_level = [places_named(draw.places) for draw in draws]

    def field(self, finish: Finish) -> Field:
        places: dict[str, Place] = {}
        for group, members in self._groups:
            order = [team for team in finish if team in members and team not in places]
            for number, team in enumerate(self._best(group, order), 1):
                places[team] = Place(group.name, number)
        for upper, lower in self._if_level:
            seeded = {place: team for team, place in places.items()}
            if finish[seeded[upper]] != finish[seeded[lower]]:
                del places[seeded[lower]]
        return Field(places, {team: rank for rank, team in enumerate(finish) if team in places})

    def _best(self, group: Group, order: list[str]) -> list[str]:
        leading = ([team for team in order if team in members] for members in self._divisions)
        sure = {team for teams in leading for team in teams[: group.sure]} if group.sure else ()
        best = sorted(order, key=lambda team: team not in sure)[: group.size]
        return best if group.sure_first else sorted(best, key=order.index)


def plays_in(roster: Roster, group: Group) -> bool:
    """Say whether a team can earn a place in a group. `Scotia North` is the North division."""
    if group.teams:
        return roster.team in group.teams
    words = (roster.division or "").casefold().split()
    return not group.divisions or any(name.casefold() in words for name in group.divisions)
