"""Dressing the men who really played in a season's playoffs."""

from collections.abc import Sequence

from ratings.rate.bands import BAND_GAMES
from ratings.roster.lineup import LineUp, sheet_lineup, with_lineup
from ratings.roster.model import Goalie, Roster
from ratings.season.lineups import closing_roster
from ratings.season.places import fill_places
from ratings.season.tournament import Tournament
from ratings.season.workload import goalie_starts, skater_workload, users_choices
from scrapers.databank.read import SOURCE

# A regular played this share of his team's playoff games. It keeps a star who was hurt in them.
_REGULAR = 1 / 3


def playoff_roster(roster: Roster, real: bool) -> Roster:
    """Give the roster for the playoffs. In the `real` ones, those who played in them are preferred.

    Whatever the user has chosen stands: men put into the lines or taken out, and the first goalie.
    """
    closing = closing_roster(roster)
    if not real:
        return closing
    dressed = _with_regulars(closing, *users_choices(roster))
    starts = goalie_starts(roster, BAND_GAMES)
    if starts[roster.goalies.index(roster.starter)] < max(starts):
        return dressed
    goalies = sorted(closing.goalies, key=_playoff_minutes, reverse=True)
    return dressed.model_copy(update={"goalies": tuple(goalies)})


def playoff_men_notes(rosters: Sequence[Roster], tournament: Tournament) -> list[str]:
    """Say so if the real playoffs have to do without the men who played in them."""
    known = any(man.playoff_gp for roster in rosters for man in roster.men)
    if known or not (tournament.real and tournament.regular_rounds):
        return []
    note = "These rosters don't say who played in the real playoffs, so the usual men dress."
    if rosters[0].source and rosters[0].source.name == SOURCE.name:
        note += " Building the season again adds that, and keeps your edits."
    return [note]


def _playoff_minutes(man: Goalie) -> float:
    return man.playoff_min or 60 * (man.playoff_gp or 0)


def _with_regulars(roster: Roster, picked: set[str], dropped: set[str]) -> Roster:
    """Give the place of each man who was no regular to the best spare regular of his kind.

    One who did not play at all gives way to any who did.
    """
    men, sheet = roster.skaters, sheet_lineup(roster)
    games = [man.playoff_gp or 0 for man in men]
    enough = _REGULAR * max(games)
    load = skater_workload(roster, BAND_GAMES)
    dressed = set(sheet.places)
    for defence in (False, True):
        alike = [n for n in range(len(men)) if (n in load.defence) == defence]
        idle = [
            n for n in alike if n in dressed and games[n] < enough and men[n].name not in picked
        ]
        spare = [n for n in alike if n not in dressed and games[n]]
        spare = [n for n in spare if men[n].name not in dropped]
        idle.sort(key=lambda n: (games[n], load.claims[n]))
        spare.sort(key=lambda n: (min(games[n], enough), load.claims[n]), reverse=True)
        for out, into in zip(idle, spare, strict=False):
            if games[into] >= enough or not games[out]:
                dressed ^= {out, into}
    if dressed == set(sheet.places):
        return roster
    places = tuple(fill_places(roster, dressed, load))
    on_call = sorted((n for n in range(len(men)) if n not in places), key=lambda n: -games[n])
    return with_lineup(roster, LineUp(places, sheet.goalie, tuple(on_call)))[0]
