"""The result of a game played on the table, as it is typed from the game sheet."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from ratings.engine.boxscore import GoalieLine
from ratings.engine.charts import PERIODS, PLAYS_PER_PERIOD
from ratings.engine.events import Goal, Penalty, Side
from ratings.engine.overtime import Overtime
from ratings.league.book import Book, Goalies
from ratings.league.model import Fixture
from ratings.league.notation import Scorebook
from ratings.league.report import Report, TeamReport, ids_of
from ratings.replay.workload import names_in
from ratings.store.matchup import Matchup
from scrapers.errors import UserError

_REGULATION = PERIODS * PLAYS_PER_PERIOD


@dataclass(frozen=True, kw_only=True)
class Entry:
    """In a correction, whatever is not given stays as it was, if it still fits the score."""

    score: str  # `3-5`, the visitors first, or `PHI 5 BOS 3`; then OT, 2OT or SO if need be
    goals: Sequence[str] | None = None  # each like `2 12:40 PHI Clarke (Barber, Leach) PP`
    penalties: Sequence[str] | None = None  # each like `Schultz 5`. Two minutes unless it says
    goalies: Goalies = (None, None)  # by default, those on that night's printed sheet


def entered_report(book: Book, game: Fixture, entry: Entry, before: Report | None = None) -> Report:
    teams = book.matchup(game, entry.goalies)
    overtime = teams.rules.overtime
    score, periods, shootout = _score(book, game, entry.score, overtime)
    starters = [man.name for man in teams.new_game().starters]
    if before:
        kept = zip(entry.goalies, starters, before.teams, strict=True)
        starters = [new if typed else old.goalie_of_record for typed, new, old in kept]
    scorebook = Scorebook(book, game, starters, before)
    goals = list(before.goals) if before else []
    if entry.goals is not None:
        goals = [scorebook.goal(line) for line in _lines(entry.goals)]
    penalties = list(before.penalties) if before else []
    if entry.penalties is not None:
        penalties = [scorebook.penalty(line) for line in _lines(entry.penalties)]
    for side in Side:
        if (named := sum(goal.side is side for goal in goals)) > score[side]:
            again = " Give the scorers again, or none." * (entry.goals is None)
            raise UserError(
                f"{game.teams[side]} has {score[side]} in the score, but {named} in the list of "
                f"scorers. In a bare score the visitors, {game.away}, come first.{again}"
            )
    if any(event.clock.period > periods for event in (*goals, *penalties)):
        raise UserError("A goal or penalty is timed in overtime, so add OT to the score.")
    plays = _plays(periods, overtime, goals, settled=score[0] != score[1])

    def team(side: Side) -> TeamReport:
        empty_net = sum(goal.side is not side and goal.goalie is None for goal in goals)
        in_goal = GoalieLine(starters[side], plays, score[side.other] - empty_net, 0)
        new = _team(book, game, teams, side, in_goal, [*goals, *penalties], before)
        return replace(new, goals=score[side])

    report = Report(
        how="table",
        teams=(team(Side.AWAY), team(Side.HOME)),
        periods=periods,
        goals=tuple(goals),
        penalties=tuple(penalties),
        shootout_winner=shootout,
    )
    if before and not any(entry.goalies) and _same_against_the_goalies(before, report):
        # Only credits have changed, so the shots and each goalie's share still hold.
        away, home = (
            replace(new, goalies=old.goalies, goalie_ids=old.goalie_ids)
            for new, old in zip(report.teams, before.teams, strict=True)
        )
        report = replace(report, teams=(away, home))
    return report


def _same_against_the_goalies(old: Report, new: Report) -> bool:
    def facts(report: Report) -> list[object]:
        teams = [(team.goals, sum(man.ga for man in team.goalies)) for team in report.teams]
        return [report.periods, teams]

    return facts(old) == facts(new)


def _lines(typed: Sequence[str]) -> list[str]:
    lines = (line.strip() for text in typed for line in re.split(r"[;\r\n]", text))
    return [line for line in lines if line and line.lower() != "none"]


def _score(
    book: Book, game: Fixture, typed: str, overtime: Overtime | None
) -> tuple[list[int], int, Side | None]:
    """The goals scored in play, the periods, and who won a shootout."""
    ending = re.search(r"\(?(?:\b([2-9])|(?<![^\W\d]))(OT|SO)\)?\s*$", typed, re.IGNORECASE)
    if ending and ending[1] and not _numbers(book, game, typed[: ending.start()]):
        ending = re.search(r"()(OT|SO)\)?\s*$", typed, re.IGNORECASE)  # the 2 of `3-2OT` is goals
    score = _numbers(book, game, typed[: ending.start()] if ending else typed)
    if score is None:
        raise UserError(
            f"'{typed}' is not a score. Write it like 3-5, with {game.away} first, or like "
            f"'{game.home} 5 {game.away} 3'. Add OT or SO if it went that far."
        )
    how: Literal["", "OT", "SO"] = ("SO" if ending[2].upper() == "SO" else "OT") if ending else ""
    extra, margin = int(ending[1] or 1) if ending else 0, abs(score[0] - score[1])
    if overtime is None:
        if how:
            raise UserError("This league plays no overtime in its regular season.")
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


def _numbers(book: Book, game: Fixture, text: str) -> list[int] | None:
    if bare := re.fullmatch(r"\s*([0-9]{1,2})(?:\s*[-–—:,]\s*|\s+)([0-9]{1,2})\s*", text):
        return [int(bare[1]), int(bare[2])]
    pattern = r"\s*(\S.*?)\s+([0-9]{1,2})\b[\s,-]+(?:at\s+)?(\S.*?)\s+([0-9]{1,2})\s*"
    if not (named := re.fullmatch(pattern, text[:200])):
        return None
    goals = {book.team(named[1]): int(named[2]), book.team(named[3]): int(named[4])}
    if goals.keys() != set(game.teams):
        raise UserError(f"Game {game.number} is {game.away} at {game.home}, not {text.strip()}.")
    return [goals[team] for team in game.teams]


def _plays(periods: int, overtime: Overtime | None, goals: Sequence[Goal], settled: bool) -> int:
    """How long the game ran. An untimed sudden-death goal is put half-way through its period."""
    if overtime is None or periods == PERIODS:
        return _REGULATION
    last = overtime.plays
    if settled and overtime.sudden_death:
        timed = (goal.clock.play for goal in goals if goal.clock.period == periods)
        last = max(timed, default=0) or last // 2
    return _REGULATION + (periods - PERIODS - 1) * overtime.plays + last


def _team(
    book: Book,
    game: Fixture,
    teams: Matchup,
    side: Side,
    in_goal: GoalieLine,
    events: Sequence[Goal | Penalty],
    before: Report | None,
) -> TeamReport:
    """Those who were to dress that night are taken to have played, with anyone else named."""
    roster, tonight = book.rosters[game.teams[side]], (teams.away, teams.home)[side]
    old = before.teams[side] if before else None
    played = set(old.skaters) if old else names_in([*tonight.lines, *tonight.defense])
    for event in events:
        names = [event.player] if isinstance(event, Penalty) else [event.scorer, *event.assists]
        if event.side is side:
            played |= {man.name for man in roster.skaters if man.name in names} - {in_goal.name}
    return TeamReport(
        goals=0,
        skaters=tuple(sorted(played)),
        goalies=(in_goal,),
        goalie_of_record=in_goal.name,
        ids=(old.ids if old else {}) | ids_of(roster.skaters, played),
        goalie_ids=(old.goalie_ids if old else {}) | ids_of(roster.goalies, [in_goal.name]),
    )
