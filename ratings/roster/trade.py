"""Move men between two roster files. Each takes his figures, ratings and comments with him."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from ratings.roster.edit import Editor, Kind, RosterFile
from ratings.roster.lineup import Place, shape_of
from ratings.roster.model import Roster, Skater
from ratings.roster.positions import is_defenceman, positions_of
from scrapers.errors import UserError


class Traded(NamedTuple):
    kind: Kind
    name: str


class _Newcomers(NamedTuple):
    """These are the men who have joined a team, under their names there."""

    skaters: list[Skater]
    goalies: list[str]


def trade(
    first: RosterFile, gives: Sequence[Traded], second: RosterFile, returns: Sequence[Traded]
) -> list[str]:
    """Make the trade, and say who has taken the places left empty.

    Two files can't be written at once, so a man joins his new team before he leaves his old one.
    A crash part-way may leave him on both, but never on neither.
    """
    if first.path.samefile(second.path):
        raise UserError("A trade takes two different teams.")
    if not gives and not returns:
        raise UserError("Choose at least one player to trade.")
    gives, returns = list(dict.fromkeys(gives)), list(dict.fromkeys(returns))
    to_first, to_second = _join(first, second, returns), _join(second, first, gives)
    with_everyone = first.content()
    notes = [*_leave(first, gives, to_first), *_leave(second, returns, to_second)]
    first_after, second_after = first.content(), second.content()

    first.write(with_everyone)
    try:
        second.write(second_after)
    except UserError:
        with suppress(UserError):
            first.write(first.raw)
        raise
    try:
        first.write(first_after)
    except UserError:
        with suppress(UserError):
            second.write(second.raw)
            first.write(first.raw)
        raise
    return notes


def _join(team: Editor, other: Editor, men: Sequence[Traded]) -> _Newcomers:
    joined = _Newcomers([], [])
    # A team's better goalie is listed first, whichever was named first.
    goalies = [one for man in other.roster.goalies if (one := Traded("goalies", man.name)) in men]
    men = [*(man for man in men if man not in goalies), *goalies]
    for kind, name in men:
        here = team.take_from(other, kind, name)
        if here != name and _listed_on_both(team.roster, other.roster, kind, name):
            raise UserError(
                f"{name} is on the {team.roster.name} already: he played for both teams that "
                "season. Dress him there instead."
            )
        if kind == "skaters":
            joined.skaters.append(other.roster.skater(name).model_copy(update={"name": here}))
        else:
            joined.goalies.append(here)
    return joined


def _listed_on_both(one: Roster, other: Roster, kind: Kind, name: str) -> bool:
    first, second = (
        next((man.id for man in getattr(roster, kind) if man.name == name), None)
        for roster in (one, other)
    )
    same_season = (one.season, one.league) == (other.season, other.league)
    return same_season and first is not None and first == second


def _leave(team: Editor, men: Sequence[Traded], joined: _Newcomers) -> Iterator[str]:
    roster, newcomers = team.roster, joined.skaters
    leaving = [name for kind, name in men if kind == "skaters"]
    spare = [*newcomers, *(man for man in roster.alternates if man.name not in leaving)]
    for name in leaving:
        if places := [place for place in shape_of(roster).places if place.holder(roster) == name]:
            if not spare:
                raise UserError(
                    f"The {roster.name} would have nobody to play {places[0]}. "
                    "Send them a skater in return."
                )
            successor = _best_for(places[0], spare, newcomers)
            spare.remove(successor)
            team.set_places(dict.fromkeys(places, successor.name))
            yield f"{successor.name} takes {name}'s place, {places[0]}."
    for kind, name in men:
        team.drop(kind, name)
    yield from _fill_the_net(team, joined.goalies)


def _fill_the_net(team: Editor, newcomers: list[str]) -> Iterator[str]:
    """A starter traded for a starter must not leave the back-up in goal."""
    roster, staying, spare = team.roster, team.names("goalies"), iter(newcomers)
    order = (man.name if man.name in staying else next(spare, None) for man in roster.goalies)
    team.put_first([name for name in order if name])
    if roster.starter.name not in staying:
        starter = team.as_changed().starter
        yield f"{starter.name} starts in goal for the {roster.name}."


def _best_for(place: Place, spare: list[Skater], newcomers: list[Skater]) -> Skater:
    """Choose who takes a place: a forward for a forward, then a newcomer, then by position."""

    def faults(man: Skater) -> tuple[bool, ...]:
        out_of_place = is_defenceman(man) != (place.key == "defense")
        other_spot = place.spot.upper() not in positions_of(man)
        return out_of_place and bool(man.pos), man not in newcomers, other_spot

    return min(spare, key=faults)
