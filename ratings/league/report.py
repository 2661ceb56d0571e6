"""The report of one game, however it was played. It names its men, so it outlasts any trade."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

from ratings.engine.boxscore import BoxScore, GoalieLine, TeamLine, box_score
from ratings.engine.clock import PERIODS, Clock
from ratings.engine.events import Goal, Penalty, ShootoutAttempt, Side
from ratings.engine.game import Game
from ratings.engine.moves import Decision, Substitute
from ratings.league.model import Slot
from ratings.roster.lineup import names_in
from ratings.roster.model import Goalie, Roster, Skater
from ratings.rulesets.matchup import Matchup
from ratings.season.results import Result, later_overtimes

How = Literal["automatic", "hand", "table"]
UNTIMED = Clock(0, 0)  # for what was entered without its time


@dataclass(frozen=True, kw_only=True)
class TeamReport:
    goals: int  # without a shootout
    skaters: tuple[str, ...]  # who played
    goalies: tuple[GoalieLine, ...]
    goalie_of_record: str
    ids: dict[str, str] = field(default_factory=dict)  # by name
    goalie_ids: dict[str, str] = field(default_factory=dict)
    shots_by_period: tuple[int, ...] = ()  # none for a game from the table, nor any saves


@dataclass(frozen=True, kw_only=True)
class GameReport:
    how: How
    teams: tuple[TeamReport, TeamReport]  # by Side
    periods: int = PERIODS
    goals: tuple[Goal, ...] = ()  # from the table, only those that were entered
    penalties: tuple[Penalty, ...] = ()
    shootout: tuple[ShootoutAttempt, ...] = ()
    shootout_winner: Side | None = None

    @property
    def goals_without_scorer(self) -> int:
        return sum(team.goals for team in self.teams) - len(self.goals)

    def result(self, slot: Slot) -> Result:
        won = None if self.shootout_winner is None else (slot.away, slot.home)[self.shootout_winner]
        away, home = (team.goals for team in self.teams)
        later = later_overtimes(self.periods)
        return Result(slot.away, slot.home, away, home, self.periods > PERIODS, won, later)

    def box(self, away: Roster, home: Roster) -> BoxScore | None:
        """The full box score, which a game from the table does not have."""
        if self.how == "table":
            return None

        def line(side: Side, roster: Roster) -> TeamLine:
            periods = [goal.clock.period for goal in self.goals if goal.side is side]
            return TeamLine(
                roster,
                tuple(periods.count(period) for period in range(1, self.periods + 1)),
                self.teams[side].shots_by_period,
                self.teams[side].goalies,
                sum(attempt.scored for attempt in self.shootout if attempt.side is side),
            )

        teams = (line(Side.AWAY, away), line(Side.HOME, home))
        return BoxScore(teams, self.goals, self.penalties, self.shootout, self.periods)


def ids_of(men: Iterable[Skater | Goalie], names: Iterable[str]) -> dict[str, str]:
    wanted = set(names)
    return {man.name: man.id for man in men if man.id and man.name in wanted}


def report_of(game: Game, how: How) -> GameReport:
    """Build the league's report of a finished game."""
    box = box_score(game.rink)
    brought_in, in_goal = _changes(game, box)

    def team(side: Side) -> TeamReport:
        bench, line = game.rink.benches[side], box.teams[side]
        roster = bench.roster
        played = {man.name for man in (*bench.dressed, *bench.ejected)} | brought_in[side]
        played |= names_in(roster.units)
        return TeamReport(
            goals=line.goals,
            skaters=tuple(man.name for man in roster.skaters if man.name in played),
            goalies=line.goalies,
            goalie_of_record=in_goal[side],
            ids=ids_of(roster.skaters, played),
            goalie_ids=ids_of(roster.goalies, (man.name for man in line.goalies)),
            shots_by_period=line.shots_by_period,
        )

    return GameReport(
        how=how,
        teams=(team(Side.AWAY), team(Side.HOME)),
        periods=box.periods,
        goals=box.goals,
        penalties=box.penalties,
        shootout=box.shootout,
        shootout_winner=box.winner if box.shootout else None,
    )


def _changes(game: Game, box: BoxScore) -> tuple[list[set[str]], list[str]]:
    """The alternates who came in, and the goalies of record.

    Those are the men in goal when the winning goal was scored, or at the end if there was none.
    """
    brought_in: list[set[str]] = [set(), set()]
    in_goal = [bench.goalie.name for bench in game.rink.benches]
    one_goalie_each = all(
        [man.name for man in team.goalies] == [name]
        for team, name in zip(box.teams, in_goal, strict=True)
    )
    if one_goalie_each and not any(isinstance(answer, Substitute) for answer in game.history):
        return brought_in, in_goal
    # The events name neither, so the game is played through again.
    away, home = (team.roster for team in box.teams)
    again = Matchup(away, home, game.rules, game.starters).new_game()
    losers_goals = min(team.goals for team in box.teams)
    for answer in game.history:
        if isinstance(answer, Substitute) and isinstance(again.need, Decision):
            brought_in[again.need.side].add(answer.alternate)
        if max(bench.goals for bench in again.rink.benches) <= losers_goals:
            in_goal = [bench.goalie.name for bench in again.rink.benches]
        again.answer(answer)
    return brought_in, in_goal
