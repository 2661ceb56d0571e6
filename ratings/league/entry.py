"""The result of a game played on the table: what is given, checked and made into a report."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from math import ceil
from typing import Literal, NamedTuple, TypeVar

from ratings.engine.boxscore import GoalieLine
from ratings.engine.clock import PERIODS, PLAYS_PER_PERIOD, SECONDS_PER_PLAY, Clock
from ratings.engine.events import Goal, Penalty, Side
from ratings.engine.overtime import Overtime
from ratings.league.book import Book, Goalies
from ratings.league.model import Fixture
from ratings.league.report import GameReport, TeamReport, ids_of
from ratings.roster.lineup import names_in
from ratings.roster.model import Roster
from ratings.rulesets.matchup import Matchup
from scrapers.errors import UserError

Happening = TypeVar("Happening", Goal, Penalty)

_KINDS = {2: "minor", 4: "double minor", 5: "major", 10: "misconduct"}
_IN_GOAL = "?"  # stands for the goalie who was beaten, until the entry is recorded
_REGULATION = PERIODS * PLAYS_PER_PERIOD


class Score(NamedTuple):
    """A final score as the papers give it, with a shootout's goal in it."""

    away: int
    home: int
    overtimes: int = 0  # how many periods
    shootout: bool = False


@dataclass(frozen=True, kw_only=True)
class Entry:
    """A result as it is given. In a correction, whatever is not given stays as it was."""

    score: Score | None = None
    goals: Sequence[Goal] | None = None
    penalties: Sequence[Penalty] | None = None
    goalies: Goalies = (None, None)  # by default, those on that night's printed sheet


def given_goal(clock: Clock, side: Side, men: Sequence[str], marks: Collection[str]) -> Goal:
    """Make a goal from its scorer and assists, and any of the marks PP, SH and EN."""
    strength: Literal["EV", "PP", "SH"] = "PP" if "PP" in marks else "SH" if "SH" in marks else "EV"
    return Goal(clock, side, men[0], tuple(men[1:]), strength, None if "EN" in marks else _IN_GOAL)


def given_penalty(clock: Clock, side: Side, man: str, minutes: int) -> Penalty:
    return Penalty(clock, side, man, minutes, _KINDS.get(minutes, "penalty"))


def clock_at(period: int, minutes: int, seconds: int) -> Clock:
    return Clock(period, ceil((60 * minutes + seconds) / SECONDS_PER_PLAY))


def score_of(book: Book, game: Fixture) -> Score:
    report, (away, home) = book.report(game), game.final_score or (0, 0)
    return Score(away, home, report.periods - PERIODS, report.shootout_winner is not None)


def goalies_in(teams: Matchup, typed: Goalies, before: GameReport | None) -> list[str]:
    """Name each team's goalie: the one chosen, or else the one recorded or planned."""
    return [
        before.teams[side].goalie_of_record if before and not typed[side] else man.name
        for side, man in enumerate(teams.goalies)
    ]


def men_in(
    book: Book, game: Fixture, side: Side, goalie: str, before: GameReport | None
) -> set[str]:
    """Name all who may have played for a team. Some of them may have been traded since."""
    names = {man.name for man in book.rosters[game.teams[side]].skaters} | {goalie}
    return names.union(before.teams[side].skaters) if before else names


def entered_report(
    book: Book, game: Fixture, entry: Entry, before: GameReport | None = None
) -> GameReport:
    teams = book.matchup(game, entry.goalies)
    overtime = teams.rules.overtime
    if entry.score is None and before is None:
        raise UserError("Give the score.")
    score, periods, shootout = _checked_score(entry.score or score_of(book, game), overtime)
    starters = goalies_in(teams, entry.goalies, before)
    men = [men_in(book, game, side, starters[side], before) for side in Side]

    def checked(given: Sequence[Happening] | None, old: Sequence[Happening]) -> list[Happening]:
        """Check goals or penalties. One given back unchanged keeps what an entry can't say."""
        if given is None:
            return list(old)
        unchanged = {_as_given(event): event for event in old}
        return [unchanged.get(_as_given(one)) or _checked(one, men, starters) for one in given]

    goals = checked(entry.goals, before.goals if before else ())
    calls = checked(entry.penalties, before.penalties if before else ())
    for side in Side:
        if (named := sum(goal.side is side for goal in goals)) > score[side]:
            again = " Give the scorers again, or `none`." if entry.goals is None else ""
            raise UserError(
                f"{game.teams[side]} has {score[side]} in the score, but {named} in the list of "
                f"scorers. In a bare score the visitors, {game.away}, come first.{again}"
            )
    if any(event.clock.period > periods for event in (*goals, *calls)):
        raise UserError("A goal or penalty is timed in overtime, so add OT to the score.")
    plays = _plays(periods, overtime, goals, won=score[0] != score[1])

    def team(side: Side, tonight: Roster) -> TeamReport:
        """Report a team. Those due to dress are taken to have played, with anyone else named."""
        roster, old = book.rosters[game.teams[side]], before.teams[side] if before else None
        named = {call.player for call in calls if call.side is side}
        named |= {name for one in goals if one.side is side for name in (one.scorer, *one.assists)}
        played = set(old.skaters) if old else names_in(tonight.units)
        played |= {man.name for man in roster.skaters if man.name in named} - {starters[side]}
        empty_net = sum(goal.side is not side and goal.goalie is None for goal in goals)
        return TeamReport(
            goals=score[side],
            skaters=tuple(sorted(played)),
            goalies=(GoalieLine(starters[side], plays, score[side.other] - empty_net, 0),),
            goalie_of_record=starters[side],
            ids=(old.ids if old else {}) | ids_of(roster.skaters, played),
            goalie_ids=(old.goalie_ids if old else {}) | ids_of(roster.goalies, [starters[side]]),
        )

    report = GameReport(
        how="table",
        teams=(team(Side.AWAY, teams.away), team(Side.HOME, teams.home)),
        periods=periods,
        goals=tuple(goals),
        penalties=tuple(calls),
        shootout_winner=shootout,
    )
    return _with_shots_of(before, report) if before else report


def _with_shots_of(old: GameReport, new: GameReport) -> GameReport:
    """If only credits have changed, the shots and each goalie's share of them still hold."""

    def facts(report: GameReport) -> list[object]:
        teams = [
            (team.goals, sum(man.ga for man in team.goalies), team.goalie_of_record)
            for team in report.teams
        ]
        return [report.periods, report.shootout_winner, teams]

    if facts(old) != facts(new):
        return new
    away, home = (
        replace(now, goalies=was.goalies, shots_by_period=was.shots_by_period)
        for now, was in zip(new.teams, old.teams, strict=True)
    )
    return replace(new, teams=(away, home), shootout=old.shootout)


def _as_given(event: Goal | Penalty) -> object:
    if isinstance(event, Goal):
        return replace(event, goalie=event.goalie and _IN_GOAL)
    return event.clock, event.side, event.player, event.minutes


def _checked(event: Happening, men: Sequence[set[str]], goalies: Sequence[str]) -> Happening:
    """Refuse what can't have happened, and name the goalie whom a goal beat."""
    side = event.side or Side.AWAY
    names = [event.scorer, *event.assists] if isinstance(event, Goal) else [event.player]
    causes = {
        "a period ends at 20:00": event.clock.play > PLAYS_PER_PERIOD,
        "a goal has two assists at most": len(names) > 3,
        "a man can have only one point on a goal": len(set(names)) < len(names),
        **{
            f"{name} is not in goal. Name him as his team's goalie": name not in men[side]
            for name in names
        },
    }
    for cause, holds in causes.items():
        if holds:
            raise UserError(f"{', '.join(names)}: {cause}.")
    if isinstance(event, Goal) and event.goalie == _IN_GOAL:
        return replace(event, goalie=goalies[side.other])
    return event


def _checked_score(given: Score, overtime: Overtime | None) -> tuple[list[int], int, Side | None]:
    """Give the goals scored in play, the periods, and who won a shootout."""
    score, extra, margin = [given.away, given.home], given.overtimes, abs(given.away - given.home)
    how = "SO" if given.shootout else "OT" if extra else ""
    if overtime is None:
        if how:
            raise UserError("This game has no overtime, so a tie stands.")
        return score, PERIODS, None
    if not margin and (overtime.until_settled or overtime.shootout):
        raise UserError("This game can't end in a tie. Give the final score, with OT or SO.")
    if how == "SO" and not overtime.shootout:
        raise UserError("This game has no shootout.")
    if extra > 1 and not overtime.until_settled:
        raise UserError("This game has only one period of overtime.")
    if how and margin > 1 and (overtime.sudden_death or how == "SO"):
        raise UserError(f"A game that ends in {how} is won by one goal, not by {margin}.")
    winner = Side(score[1] > score[0]) if how == "SO" else None
    if winner is not None:
        score[winner] -= 1
    return score, PERIODS + max(extra, not margin), winner


def _plays(periods: int, overtime: Overtime | None, goals: Sequence[Goal], won: bool) -> int:
    """How long the game ran. An untimed sudden-death goal is put half-way through its period."""
    if overtime is None or periods == PERIODS:
        return _REGULATION
    last = overtime.plays
    if won and overtime.sudden_death:
        timed = (goal.clock.play for goal in goals if goal.clock.period == periods)
        last = max(timed, default=0) or last // 2
    return _REGULATION + (periods - PERIODS - 1) * overtime.plays + last
