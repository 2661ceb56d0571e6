"""Play a whole season, once or many times, in the compiled simulator."""

from collections import defaultdict
from collections.abc import Sequence
from math import inf
from typing import Any

import numpy as np

from ratings.bulk.lineups import NOBODY, Lineups
from ratings.bulk.results import TIE, Decided
from ratings.bulk.simulator import Simulator
from ratings.engine.rules import Rules
from ratings.replay.cups import Cups
from ratings.replay.nights import Night, closing_roster, edit_notes, season_nights
from ratings.replay.outcome import GoalieSeason, Keeper, Replay, Scorer, SkaterSeason, TeamSeason
from ratings.replay.playoffs import PlayoffFormat, play_bracket
from ratings.replay.schedule import Schedule
from ratings.replay.standings import Result, loser_gets_point, merit, points
from ratings.replay.tally import Tally, same_men
from ratings.roster.model import Roster
from scrapers.errors import UserError
from scrapers.progress import Progress, unwatched

_PLAYS_A_MINUTE = 3
_WELL_OVER = (
    1.25  # seasons; a man traded to a team with games in hand really gets a little over one
)


def lineups_of(nights: Sequence[tuple[int, Night]]) -> Lineups:
    """Nights, each with its roster's index, as the simulator takes them."""
    most = max(len(night.alternates) for _, night in nights)
    alternates = np.full((len(nights), most), NOBODY)
    for row, (_, night) in zip(alternates, nights, strict=True):
        row[: len(night.alternates)] = night.alternates
    return Lineups(
        np.array([team for team, _ in nights]),
        np.array([night.places for _, night in nights]),
        np.array([night.goalie for _, night in nights]),
        alternates,
    )


def season_lineups(rosters: Sequence[Roster], schedule: Schedule, sheet: bool = False) -> Lineups:
    """Two for each game, the visitors' first."""
    index = {roster.team: n for n, roster in enumerate(rosters)}
    tonight = season_nights(rosters, schedule.games, sheet)
    return lineups_of(
        [
            (index[team], night)
            for game, both in zip(schedule.games, tonight, strict=True)
            for team, night in zip((game.away, game.home), both, strict=True)
        ]
    )


def season_simulator(
    rosters: Sequence[Roster], schedule: Schedule, rules: Rules, sheet: bool = False
) -> Simulator:
    """Its fixtures are the schedule's games, with each night's line-ups."""
    lineups = season_lineups(rosters, schedule, sheet)
    return Simulator(rosters, np.arange(len(lineups.team)), rules, lineups)


def replay_season(
    rosters: Sequence[Roster],
    schedule: Schedule,
    rules: Rules,
    runs: int,
    seed: int,
    *,
    sheet: bool = False,
    playoffs: PlayoffFormat | None = None,
    progress: Progress = unwatched,
) -> Replay:
    """`sheet` plays the sheets' line-ups every night. Teams with no games are left out."""
    if runs < 1:
        raise UserError("A replay needs at least one run.")
    playing = {team for game in schedule.games for team in (game.away, game.home)}
    rosters = [roster for roster in rosters if roster.team in playing]
    tally = Tally(rosters, loser_gets_point(rules.overtime))
    finishers = rosters if sheet or not playoffs else list(map(closing_roster, rosters))
    cups = Cups(finishers, rules, seed, playoffs) if playoffs else None
    results = []
    task = "Playing the season" if runs == 1 else f"Playing {runs:,} seasons"
    for chunk in season_simulator(rosters, schedule, rules, sheet).play(runs, seed, progress, task):
        order = tally.add(chunk)
        if cups:
            cups.add(order.tolist())
        if chunk.first_run == 0:
            results = _results(schedule, chunk.games[0])
    if cups:
        cups.finish()

    teams = _teams(rosters, tally, cups, runs)
    scorers, keepers = _scorers(rosters, tally, runs), _keepers(rosters, tally, runs)
    bracket = None
    if playoffs and runs == 1:
        standing = [team.roster.team for team in teams]
        bracket = play_bracket(finishers, standing, rules, seed, playoffs, progress)
    return Replay(
        rules=rules,
        schedule=schedule,
        runs=runs,
        seed=seed,
        sheet=sheet,
        teams=teams,
        scorers=scorers,
        keepers=keepers,
        home_share=tally.home_points / runs / sum(team.pts for team in teams),
        results=results,
        bracket=bracket,
        notes=[
            *schedule.notes,
            *(() if sheet else edit_notes(rosters)),
            *_doubles(teams, [*scorers, *keepers]),
        ],
    )


def _doubles(teams: Sequence[TeamSeason], men: Sequence[Scorer | Keeper]) -> list[str]:
    """Of those who got well over a season, from being in two teams' lines or files at once."""
    stays: dict[str, list[SkaterSeason | GoalieSeason]] = defaultdict(list)
    for stay in (stay for man in men for stay in man.stays):
        if stay.man.id and stay.gp:
            stays[stay.man.id].append(stay)
    most = _WELL_OVER * max(team.gp for team in teams)
    return [
        f"{his[0].man.name} plays for {' and '.join(codes)} at once: {games:.0f} games in all."
        for his in stays.values()
        if len(codes := sorted({stay.roster.team for stay in his})) > 1
        and (games := sum(stay.gp for stay in his)) > most
    ]


def _results(schedule: Schedule, scores: Any) -> list[Result]:
    results = []
    for game, score in zip(schedule.games, scores, strict=True):
        winner = None if score["winner"] == TIE else (game.away, game.home)[score["winner"]]
        results.append(
            Result(
                game.away,
                game.home,
                int(score["away"]),
                int(score["home"]),
                overtime=bool(score["decided"] != Decided.REGULATION),
                shootout_winner=winner if score["decided"] == Decided.SHOOTOUT else None,
            )
        )
    return results


def _picked(means: dict[str, float], names: str) -> dict[str, Any]:
    return {name: means[name] for name in names.split()}


def _teams(
    rosters: Sequence[Roster], tally: Tally, cups: Cups | None, runs: int
) -> list[TeamSeason]:
    teams, ranges = [], tally.team_points.ranges()
    for n, (roster, mean) in enumerate(zip(rosters, tally.teams.means(runs), strict=True)):
        otl = mean["otl"] * tally.loser_point
        won_division = int(tally.first_in_division[n]) / runs
        teams.append(
            TeamSeason(
                roster,
                **_picked(mean, "gp w t gf ga shots pim power_plays pp_goals"),
                l=mean["l"] - otl,
                otl=otl,
                pts=points(mean["w"], mean["t"], otl),
                pts_range=ranges[n],
                first=int(tally.first[n]) / runs,
                first_in_division=won_division if roster.division or roster.conference else None,
                playoffs=cups.qualified[roster.team] / runs if cups else None,
                champion=cups.champions[roster.team] / runs if cups else None,
            )
        )
    return sorted(teams, key=lambda team: merit(team.pts, team.w, team.gf, team.ga), reverse=True)


def _scorers(rosters: Sequence[Roster], tally: Tally, runs: int) -> list[Scorer]:
    men = [(roster, man) for roster in rosters for man in roster.skaters]
    stays = [
        SkaterSeason(roster, man, **_picked(mean, "gp g a pim"))
        for (roster, man), mean in zip(men, tally.skaters.means(runs), strict=True)
    ]
    scorers = [
        Scorer([stays[n] for n in group], spread, int(titles) / runs)
        for group, spread, titles in zip(
            tally.scorers, tally.scorer_points.ranges(), tally.titles, strict=True
        )
    ]
    return sorted(
        scorers, key=lambda man: (-man.replayed("pts"), -man.replayed("g"), man.replayed("gp"))
    )


def _keepers(rosters: Sequence[Roster], tally: Tally, runs: int) -> list[Keeper]:
    men = [(roster, man) for roster in rosters for man in roster.goalies]
    stays = [
        GoalieSeason(
            roster,
            man,
            min=mean["plays"] / _PLAYS_A_MINUTE,
            **_picked(mean, "gp w l t ga saves shutouts a"),
        )
        for (roster, man), mean in zip(men, tally.goalies.means(runs), strict=True)
    ]
    keepers = [Keeper([stays[n] for n in group]) for group in same_men(men)]
    return sorted(keepers, key=lambda man: inf if man.gaa is None else man.gaa)
