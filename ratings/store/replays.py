"""Replays, playoffs and odds, from what a user typed or picked."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from ratings.engine.rules import RuleSet, make_rules
from ratings.replay.accuracy import Accuracy, accuracy
from ratings.replay.nights import closing_roster
from ratings.replay.outcome import Replay
from ratings.replay.playoffs import Bracket, PlayoffFormat, play_bracket, real_order
from ratings.replay.schedule import Schedule, listed_schedule, season_schedule
from ratings.roster.model import Roster
from ratings.store.library import Library
from ratings.store.matchup import Matchup, overtime_named
from scrapers.progress import Progress, unwatched
from scrapers.schedules import read_schedule
from scrapers.season import Season

if TYPE_CHECKING:
    from ratings.replay.odds import Odds

_CHECK_GAMES = 400_000


@dataclass(frozen=True)
class Report:
    """A replay, held against what really happened."""

    season: Season
    replay: Replay
    accuracy: Accuracy


def schedule_for(
    library: Library,
    season: Season,
    rosters: Sequence[Roster],
    source: str | None = None,
    aliases: Sequence[str] = (),
) -> Schedule:
    """The games in a file, folder or address of the user's, or else the season's own."""
    if source is None:
        facts = library.facts(season)
        return season_schedule(rosters, facts.meetings, facts.schedule)
    names = {roster.team: roster.name for roster in rosters}
    return listed_schedule(rosters, read_schedule(source, names, season, aliases))


def season_report(
    library: Library,
    season: Season,
    seed: int,
    *,
    runs: int = 1,
    rules: str = "classic",
    house: Sequence[str] = (),
    overtime: str = "era",
    schedule: str | None = None,
    aliases: Sequence[str] = (),
    sheet: bool = False,
    playoffs: PlayoffFormat | None = None,
) -> Report:
    """`sheet` plays the sheets' line-ups every night."""
    played_under = make_rules(rules, tuple(house), overtime_named(overtime, season))
    rosters = library.rosters(season, rules)
    games = schedule_for(library, season, rosters, schedule, aliases)

    from ratings.replay.season import replay_season  # numba is slow to import

    replay = replay_season(
        rosters,
        games,
        played_under,
        runs,
        seed,
        sheet=sheet,
        playoffs=playoffs,
        progress=library.progress,
    )
    return Report(season, replay, accuracy(replay, library.facts(season).teams))


def fit_check(library: Library, season: Season) -> Report:
    """Replays of a fitted season: up to 1,000, or as many hundreds as take a second or two."""
    games = len(schedule_for(library, season, library.rosters(season)).games)
    runs = min(max(round(_CHECK_GAMES // games, -2), 100), 1000)
    return season_report(library, season, seed=1, runs=runs, rules=RuleSet.FITTED)


def season_bracket(
    library: Library,
    season: Season,
    seed: int,
    playoffs: PlayoffFormat,
    *,
    rules: str = "classic",
    house: Sequence[str] = (),
) -> Bracket:
    """Playoffs seeded from the real standings."""
    played_under = make_rules(rules, tuple(house))
    rosters = list(map(closing_roster, library.rosters(season, rules)))
    order = real_order(rosters)
    return play_bracket(rosters, order, played_under, seed, playoffs, library.progress)


def matchup_odds(teams: Matchup, seed: int, games: int, progress: Progress = unwatched) -> "Odds":
    from ratings.replay.odds import odds

    return odds(teams.away, teams.home, teams.rules, seed, games, teams.starters, progress)
