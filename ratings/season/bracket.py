"""The one walk through a bracket, for a lone playoff, a thousand of them or a league's."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from ratings.season.seeding import Field
from ratings.season.series import SeriesRule
from ratings.season.tournament import Draw, Tournament, places_named


class Pairing(NamedTuple):
    """A series that is to be played."""

    round: int  # from 0
    round_name: str
    high: str  # it has home ice
    low: str
    rule: SeriesRule


# Given a round's series, gives each one's winner, or None for one that is not over.
Decide = Callable[[Sequence[Pairing]], Sequence[str | None]]


def play_out(fields: Sequence[Field], tournament: Tournament, decide: Decide) -> list[list[str]]:
    """Take brackets through their rounds side by side, and give the teams left in each.

    It stops at a round that is not over.
    """
    brackets = [_Bracket(field, tournament) for field in fields]
    for number, stage in enumerate(tournament.rounds):
        series = [
            (bracket, Pairing(number, stage.name, high, low, draw.series))
            for bracket in brackets
            for draw in stage.draws
            for high, low in bracket.pairs(draw)
        ]
        winners = decide([pairing for _, pairing in series]) if series else []
        for (bracket, pairing), winner in zip(series, winners, strict=True):
            if winner:
                bracket.beaten_by[pairing.low if winner == pairing.high else pairing.high] = winner
        if not all(winners):
            break
    return [bracket.alive for bracket in brackets]


def opening_pairings(field: Field, tournament: Tournament) -> list[Pairing]:
    """List the series that the playoffs would begin with."""
    opening: list[Pairing] = []

    def unplayed(pairings: Sequence[Pairing]) -> list[None]:
        opening.extend(pairings)
        return [None] * len(pairings)

    play_out([field], tournament, unplayed)
    return opening


class _Bracket:
    def __init__(self, field: Field, tournament: Tournament) -> None:
        self.beaten_by: dict[str, str] = {}
        self._field = field
        self._seeded = {place: team for team, place in field.places.items()}
        self._wild = {group.name for group in tournament.groups if group.wild_cards}

    @property
    def alive(self) -> list[str]:
        return [team for team in self._field.places if team not in self.beaten_by]

    def pairs(self, draw: Draw) -> Iterator[tuple[str, str]]:
        """Pair a draw's teams, as (higher seed, lower seed)."""

        def standing(team: str) -> tuple[bool, bool, int, int]:
            group, number = self._field.places[team]
            place = (group in self._wild, number) if draw.by == "place" else (False, 0)
            return (group not in draw.hosts, *place, self._field.ranks[team])

        seeded = (self._seeded.get(place) for place in places_named(draw.places))
        teams = sorted({self._successor(team) for team in seeded if team}, key=standing)
        playing = teams[len(teams) % 2 :]
        return zip(playing[: len(playing) // 2], reversed(playing), strict=False)

    def _successor(self, team: str) -> str:
        while team in self.beaten_by:
            team = self.beaten_by[team]
        return team
