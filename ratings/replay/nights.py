"""Who dresses and who starts in goal, night by night. No dice are thrown for it."""

from collections.abc import Sequence
from typing import NamedTuple

from ratings.rate.bands import BOOK_GAMES
from ratings.rate.lineup import FEWEST_SKATERS
from ratings.replay.pairings import GOLDEN
from ratings.replay.places import FORWARD_PLACES, fill_places, sheet_places
from ratings.replay.stays import Stays, moved_on
from ratings.replay.workload import goalie_starts, skater_workload, users_choices
from ratings.roster.model import Goalie, Line, Pair, Roster, Skater
from scrapers.model import ScheduledGame


class Night(NamedTuple):
    """One team in one game. A man is his index in the roster's `skaters` or `goalies`."""

    places: tuple[int, ...]  # RW, C, LW of lines 1 to 3, then RD, LD of pairs 1 to 3
    goalie: int
    alternates: tuple[int, ...]  # in the order that they are called on


def sheet_night(roster: Roster) -> Night:
    places = sheet_places(roster)
    alternates = (n for n in range(len(roster.skaters)) if n not in places)
    return Night(tuple(places), roster.goalies.index(roster.starter), tuple(alternates))


def season_nights(
    rosters: Sequence[Roster], games: Sequence[ScheduledGame], sheet: bool = False
) -> list[tuple[Night, Night]]:
    """The visitors' and the home team's, for each game. `sheet` plays the sheet's every night."""
    nights: dict[tuple[int, str], Night] = {}
    on_ice: list[set[str]] = [set() for _ in games]  # traded men, so that none faces himself
    for roster in rosters:
        own = [n for n, game in enumerate(games) if roster.team in (game.away, game.home)]
        if sheet or not own:
            nights |= dict.fromkeys(((n, roster.team) for n in own), sheet_night(roster))
            continue
        at_home = [games[n].home == roster.team for n in own]
        stays = Stays(roster.team, rosters, [on_ice[n] for n in own])
        for n, night in zip(own, _team_nights(roster, at_home, stays), strict=True):
            nights[n, roster.team] = night
            men: list[Skater | Goalie] = [roster.skaters[man] for man in night.places]
            men.append(roster.goalies[night.goalie])
            on_ice[n].update(man.id for man in men if man.traded and man.id)
    return [(nights[n, game.away], nights[n, game.home]) for n, game in enumerate(games)]


def team_nights(
    roster: Roster, at_home: Sequence[bool], league: Sequence[Roster] = ()
) -> list[Night]:
    """A night for each of the team's games. `league` helps to tell when a man was traded."""
    stays = Stays(roster.team, league, [()] * len(at_home))
    return _team_nights(roster, at_home, stays) if at_home else []


def night_roster(roster: Roster, night: Night) -> tuple[Roster, Goalie]:
    """The roster with that night's lines, and its starting goalie, as `Game` takes them."""
    names = [roster.skaters[n].name for n in night.places]
    forwards, defence = names[:FORWARD_PLACES], names[FORWARD_PLACES:]
    present = (*sorted(set(night.places)), *night.alternates)
    changes = {
        "lines": tuple(
            Line(rw=rw, c=c, lw=lw)
            for rw, c, lw in zip(forwards[::3], forwards[1::3], forwards[2::3], strict=True)
        ),
        "defense": tuple(Pair(r=r, l=l) for r, l in zip(defence[::2], defence[1::2], strict=True)),
        "skaters": tuple(roster.skaters[n] for n in present),
    }
    return roster.model_copy(update=changes), roster.goalies[night.goalie]


def closing_roster(roster: Roster) -> Roster:
    """The sheet as it stands for the playoffs, without the men who were traded away."""
    picked, dropped = users_choices(roster)
    men, sheet = roster.skaters, sheet_night(roster)
    gone = {n for n, man in enumerate(men) if moved_on(man, roster.team) and man.name not in picked}
    if len(men) - len(gone) < FEWEST_SKATERS:
        gone = set()
    places, spare = sheet.places, [n for n in sheet.alternates if n not in gone]
    if vacated := sorted(gone.intersection(places)):
        load = skater_workload(roster, BOOK_GAMES)
        dressed = set(places) - gone
        for leaver in vacated:
            free = (n for n in spare if n not in dressed and men[n].name not in dropped)
            alike = {n: (n in load.defence) == (leaver in load.defence) for n in free}
            dressed.update(sorted(alike, key=lambda n: (alike[n], load.claims[n]))[-1:])
        places = tuple(fill_places(roster, dressed, load))
    night = Night(places, sheet.goalie, tuple(n for n in spare if n not in places))
    goalies = tuple(man for man in roster.goalies if not moved_on(man, roster.team))
    if all(man.fill_in for man in goalies):
        goalies = roster.goalies
    return night_roster(roster, night)[0].model_copy(update={"goalies": goalies})


def edit_notes(rosters: Sequence[Roster]) -> list[str]:
    """How the user's own lines and goalies were understood, for each team that has them."""
    notes = []
    for roster in rosters:
        picked, dropped = (", ".join(sorted(names)) for names in users_choices(roster))
        parts = [f"Dressing every night: {picked}."] * bool(picked)
        parts += [f"Not dressing: {dropped}."] * bool(dropped)
        if parts:
            notes.append(" ".join([f"{roster.team} has lines of your own.", *parts]))
        starts = goalie_starts(roster, BOOK_GAMES)
        if starts[roster.goalies.index(roster.starter)] < max(starts):
            busiest = roster.goalies[starts.index(max(starts))]
            notes.append(
                f"{roster.team} lists {roster.starter.name} first, but starts go by minutes, so "
                f"{busiest.name} has the most. Change their `min` to change that."
            )
    return notes


def _team_nights(roster: Roster, at_home: Sequence[bool], stays: Stays) -> list[Night]:
    count, men = len(at_home), roster.skaters
    load = skater_workload(roster, count)
    away = [stays.absence(man) for man in men]
    room = len(set(sheet_places(roster)))
    dressed: list[list[int]] = [[] for _ in at_home]
    # Each takes the emptiest nights. Among those, a man who keeps his games misses the rest in one
    # spell, as if hurt, and the fringe are in and out all season. The defence go first so that
    # they too are spread evenly.
    for n in sorted(range(len(men)), key=lambda n: (n not in load.defence, not men[n].traded)):
        turn = int(n * GOLDEN % 1 * count)  # so that the spells come at different times
        step = GOLDEN if load.unused[n] else 1 / (count + 1)
        free = sorted(
            (away[n][night], len(crew), (night - turn) % count * step % 1, night)
            for night, crew in enumerate(dressed)
            if len(crew) < room and load.games[n]
        )
        for *_, night in free[: load.games[n]]:
            dressed[night].append(n)

    placed = {crew: tuple(fill_places(roster, crew, load)) for crew in set(map(tuple, dressed))}
    on_call = sorted(range(len(men)), key=lambda n: not load.unused[n])
    nights = []
    for night, goalie in enumerate(_starters(roster, at_home, stays)):
        places = placed[tuple(dressed[night])]
        spare = (n for n in on_call if n not in places and not away[n][night])
        nights.append(Night(places, goalie, tuple(spare)))
    return nights


def _starters(roster: Roster, at_home: Sequence[bool], stays: Stays) -> list[int]:
    """Each goalie's starts are scattered over his stay, with as many at home as away."""
    count = len(at_home)
    scattered = {}
    for venue in (True, False):
        nights = [night for night in range(count) if at_home[night] == venue]
        # The openers come last, so they are left for the busiest goalie.
        for rank, n in enumerate(sorted(range(len(nights)), key=lambda n: -(n * GOLDEN % 1))):
            scattered[nights[n]] = (rank + 0.5) / len(nights)
    starts = goalie_starts(roster, count)
    away = [stays.absence(man) for man in roster.goalies]
    starters: dict[int, int] = {}
    for n in sorted(range(len(starts)), key=lambda n: (away[n].count(0), starts[n])):
        free = sorted(
            (away[n][night], scattered[night], night)
            for night in range(count)
            if night not in starters
        )
        starters |= {night: n for *_, night in free[: starts[n]]}
    return [starters[night] for night in range(count)]
