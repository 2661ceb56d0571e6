"""Who dresses and who starts in goal, game by game. No dice are thrown for it."""

from collections.abc import Callable, Sequence

from ratings.rate.bands import BAND_GAMES
from ratings.rate.lineup import FEWEST_SKATERS
from ratings.roster.lineup import (
    FULL_BENCH,
    LineUp,
    goes_by_depth,
    places_in,
    room_of,
    shape_of,
    sheet_lineup,
    with_lineup,
)
from ratings.roster.model import Goalie, Roster, Skater
from ratings.season.pairings import GOLDEN
from ratings.season.places import fill_places
from ratings.season.stints import Stints, moved_on
from ratings.season.workload import Workload, goalie_starts, skater_workload, users_choices
from scrapers.model import ScheduledGame

# For each of a team's games, how far a man is from being with it: 0 while he is.
Absence = Callable[[Skater | Goalie], Sequence[int]]


def season_lineups(
    rosters: Sequence[Roster], games: Sequence[ScheduledGame], sheet: bool = False
) -> list[tuple[LineUp, LineUp]]:
    """Plan both line-ups of each game, the visitors' first. `sheet` dresses the sheet's men."""
    lineups: dict[tuple[int, str], LineUp] = {}
    on_ice: list[set[str]] = [set() for _ in games]  # traded men, so that none faces himself
    for roster in rosters:
        own = [n for n, game in enumerate(games) if roster.team in (game.away, game.home)]
        if sheet or not own:
            lineups |= dict.fromkeys(((n, roster.team) for n in own), sheet_lineup(roster))
            continue
        at_home = [games[n].home == roster.team for n in own]
        stints = Stints(roster.team, rosters, [on_ice[n] for n in own])
        load, starts = skater_workload(roster, len(own)), goalie_starts(roster, len(own))
        planned = team_lineups(roster, at_home, load, starts, stints.absence)
        for n, lineup in zip(own, planned, strict=True):
            lineups[n, roster.team] = lineup
            men: list[Skater | Goalie] = [roster.skaters[man] for man in lineup.places]
            men.append(roster.goalies[lineup.goalie])
            on_ice[n].update(man.id for man in men if man.traded and man.id)
    return [(lineups[n, game.away], lineups[n, game.home]) for n, game in enumerate(games)]


def closing_roster(roster: Roster) -> Roster:
    """Give the roster as it stands for the playoffs, without the men who were traded away."""
    picked, dropped = users_choices(roster)
    men, sheet = roster.skaters, sheet_lineup(roster)
    gone = {n for n, man in enumerate(men) if moved_on(man, roster.team) and man.name not in picked}
    if len(men) - len(gone) < FEWEST_SKATERS:
        gone = set()
    places, spare = sheet.places, [n for n in sheet.alternates if n not in gone]
    if vacated := sorted(gone.intersection(places)):
        load = skater_workload(roster, BAND_GAMES)
        dressed = set(places) - gone
        for leaver in vacated:
            free = (n for n in spare if n not in dressed and men[n].name not in dropped)
            alike = {n: (n in load.defence) == (leaver in load.defence) for n in free}
            dressed.update(sorted(alike, key=lambda n: (alike[n], load.claims[n]))[-1:])
        places = tuple(fill_places(roster, dressed, load))
    lineup = LineUp(places, sheet.goalie, tuple(n for n in spare if n not in places))
    goalies = tuple(man for man in roster.goalies if not moved_on(man, roster.team))
    if all(man.fill_in for man in goalies):
        goalies = roster.goalies
    return with_lineup(roster, lineup)[0].model_copy(update={"goalies": goalies})


def edit_notes(rosters: Sequence[Roster]) -> list[str]:
    """Say how the user's own lines and goalies were understood, for each team that has them."""
    notes = []
    for roster in rosters:
        picked, dropped = (", ".join(sorted(names)) for names in users_choices(roster))
        parts = [f"Dressing every night: {picked}."] if picked else []
        if dropped:
            parts.append(f"Not dressing: {dropped}.")
        if parts:
            notes.append(" ".join([f"{roster.team} has lines of your own.", *parts]))
        starts = goalie_starts(roster, BAND_GAMES)
        if starts[roster.goalies.index(roster.starter)] < max(starts) and not roster.starter.origin:
            busiest = roster.goalies[starts.index(max(starts))]
            notes.append(
                f"{roster.team} lists {roster.starter.name} first, but starts go by minutes, so "
                f"{busiest.name} has the most. A league gives them to the man listed first."
            )
    return notes


def team_lineups(
    roster: Roster,
    at_home: Sequence[bool],
    load: Workload,
    starts: Sequence[int],
    absence: Absence,
    played: int = 0,
) -> list[LineUp]:
    """Spread the skaters' games and the goalies' starts over one team's games.

    The games already `played` move the spells of rest, or each new plan would open with the same.
    """
    count, men = len(at_home), roster.skaters
    away = [absence(man) for man in men]
    room = room_of(roster)
    dressed: list[list[int]] = [[] for _ in at_home]
    # Each takes the games that have most room. Among those, a man who keeps his games misses the
    # rest in one spell, as if hurt, and the fringe are in and out all season. The defence go first
    # so that they too are spread evenly.
    part_time = [bool(man.traded) or any(his) for man, his in zip(men, away, strict=True)]
    for n in sorted(range(len(men)), key=lambda n: (n not in load.defence, not part_time[n])):
        turn = int((n + played) * GOLDEN % 1 * count)  # so that the spells come at different times
        step = GOLDEN if load.unused[n] else 1 / (count + 1)
        free = sorted(
            (away[n][game], len(crew), (game - turn) % count * step % 1, game)
            for game, crew in enumerate(dressed)
            if len(crew) < room and load.games[n]
        )
        for *_, game in free[: load.games[n]]:
            dressed[game].append(n)

    if goes_by_depth(roster) and not played:
        _open_at_full_strength(roster, dressed, away)
    placed = {crew: tuple(fill_places(roster, crew, load)) for crew in set(map(tuple, dressed))}
    on_call = sorted(range(len(men)), key=lambda n: not load.unused[n])
    goalies = [(n, absence(man)) for n, man in enumerate(roster.goalies) if not man.fill_in]

    def backup(game: int, starter: int) -> int | None:
        """On a full bench, choose the busiest of the other goalies who are with the team."""
        others = [(gone[game], -starts[n], n) for n, gone in goalies if n != starter]
        return min(others)[-1] if others and shape_of(roster) == FULL_BENCH else None

    lineups = []
    for game, goalie in enumerate(_starters(roster, at_home, starts, absence)):
        places = placed[tuple(dressed[game])]
        spare = (n for n in on_call if n not in places and not away[n][game])
        lineups.append(LineUp(places, goalie, tuple(spare), backup(game, goalie)))
    return lineups


def _open_at_full_strength(
    roster: Roster, dressed: list[list[int]], away: Sequence[Sequence[int]]
) -> None:
    """Change the opener's skaters for those of the night that has most of the regulars."""
    regulars = set(places_in(roster, roster.units))
    possible = (
        game
        for game, crew in enumerate(dressed)
        if not any(away[n][0] for n in crew) and not any(away[n][game] for n in dressed[0])
    )
    if best := max(possible, key=lambda game: len(regulars & set(dressed[game])), default=0):
        dressed[0], dressed[best] = dressed[best], dressed[0]


def _starters(
    roster: Roster, at_home: Sequence[bool], starts: Sequence[int], absence: Absence
) -> list[int]:
    """Name each game's goalie. His starts are scattered over his stint, half of them at home."""
    count = len(at_home)
    scattered = {}
    for venue in (True, False):
        games = [game for game in range(count) if at_home[game] == venue]
        # The openers come last, so they are left for the busiest goalie.
        for rank, n in enumerate(sorted(range(len(games)), key=lambda n: -(n * GOLDEN % 1))):
            scattered[games[n]] = (rank + 0.5) / len(games)
    away = [absence(man) for man in roster.goalies]
    starters: dict[int, int] = {}
    for n in sorted(range(len(starts)), key=lambda n: (away[n].count(0), starts[n])):
        free = sorted(
            (away[n][game], scattered[game], game) for game in range(count) if game not in starters
        )
        starters |= {game: n for *_, game in free[: starts[n]]}
    return [starters[game] for game in range(count)]
