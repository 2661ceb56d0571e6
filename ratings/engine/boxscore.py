"""A game's totals, read from its events. It can be taken at any point of the game."""

from dataclasses import dataclass
from typing import Any, TypeVar

from ratings.engine.clock import PERIODS
from ratings.engine.events import Event, Goal, Penalty, Save, ShootoutAttempt, Side
from ratings.engine.rink import Rink
from ratings.roster.model import Roster

E = TypeVar("E", bound=Event)


@dataclass(frozen=True)
class GoalieLine:
    name: str
    plays: int  # in goal
    ga: int
    saves: int


@dataclass(frozen=True)
class TeamLine:
    roster: Roster
    goals_by_period: tuple[int, ...]
    shots_by_period: tuple[int, ...]
    goalies: tuple[GoalieLine, ...]
    shootout_goals: int

    @property
    def goals(self) -> int:
        return sum(self.goals_by_period)

    @property
    def shots(self) -> int:
        return sum(self.shots_by_period)


@dataclass(frozen=True)
class BoxScore:
    teams: tuple[TeamLine, TeamLine]  # by Side
    goals: tuple[Goal, ...]
    penalties: tuple[Penalty, ...]
    shootout: tuple[ShootoutAttempt, ...]
    periods: int

    @property
    def overtime(self) -> bool:
        return self.periods > PERIODS

    @property
    def winner(self) -> Side | None:
        away, home = ((team.goals, team.shootout_goals) for team in self.teams)
        return None if away == home else Side(home > away)

    @property
    def final_scores(self) -> list[int]:
        """Give the score as the papers do: a shootout adds one to the winner's."""
        won = self.winner if self.shootout else None
        return [self.teams[side].goals + (side is won) for side in Side]

    def as_dict(self) -> dict[str, Any]:
        def when(event: Event) -> dict[str, Any]:
            team = None if event.side is None else self.teams[event.side].roster.team
            side = None if event.side is None else event.side.name.lower()
            clock = event.clock
            return {"period": clock.period, "time": clock.time, "team": team, "side": side}

        def scored(goal: Goal) -> dict[str, Any]:
            credit = {"scorer": goal.scorer, "assists": list(goal.assists)}
            return credit | {"strength": goal.strength, "empty_net": goal.goalie is None}

        return {
            **{side.name.lower(): _team_dict(self.teams[side]) for side in Side},
            "winner": None if self.winner is None else self.winner.name.lower(),
            "overtime": self.overtime,
            "goals": [when(goal) | scored(goal) for goal in self.goals],
            "penalties": [
                when(call) | {"player": call.player, "minutes": call.minutes, "kind": call.kind}
                for call in self.penalties
            ],
            "shootout": [
                when(attempt) | {"player": attempt.player, "scored": attempt.scored}
                for attempt in self.shootout
            ],
        }


def _team_dict(team: TeamLine) -> dict[str, Any]:
    return {
        **team.roster.identity,
        "goals": team.goals,
        "shots": team.shots,
        "goals_by_period": list(team.goals_by_period),
        "shots_by_period": list(team.shots_by_period),
        "goalies": [vars(goalie) for goalie in team.goalies],
    }


def game_record(rink: Rink, rules: str, seed: int) -> dict[str, Any]:
    """Give what `play --json` prints."""
    return {"seed": seed, "rules": str(rules), **box_score(rink).as_dict()}


def box_score(rink: Rink) -> BoxScore:
    def of(kind: type[E]) -> tuple[E, ...]:
        return tuple(event for event in rink.events if isinstance(event, kind))

    goals, saves, shootout = of(Goal), of(Save), of(ShootoutAttempt)

    def by_period(events: tuple[Event, ...], side: Side) -> tuple[int, ...]:
        periods = [event.clock.period for event in events if event.side is side]
        return tuple(periods.count(period) for period in range(1, rink.period + 1))

    def team_line(side: Side) -> TeamLine:
        bench = rink.benches[side]
        beaten = [goal.goalie for goal in goals if goal.side is not side]
        saved = [save.goalie for save in saves if save.side is not side]
        goalies = (
            GoalieLine(name, bench.plays_in_goal[name], beaten.count(name), saved.count(name))
            for name in (man.name for man in bench.goalies)
        )
        return TeamLine(
            bench.roster,
            by_period(goals, side),
            by_period(goals + saves, side),
            tuple(line for line in goalies if line.plays or line.ga or line.saves),
            sum(attempt.scored for attempt in shootout if attempt.side is side),
        )

    teams = (team_line(Side.AWAY), team_line(Side.HOME))
    return BoxScore(teams, goals, of(Penalty), shootout, rink.period)
