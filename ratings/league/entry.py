"""The result of a game played on the table, as it is typed from the game sheet."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Literal, TypeVar

from ratings.engine.boxscore import GoalieLine
from ratings.engine.charts import PERIODS, PLAYS_PER_PERIOD
from ratings.engine.events import Goal, Penalty, Side
from ratings.engine.overtime import Overtime
from ratings.league.book import Book, Goalies
from ratings.league.model import Fixture
from ratings.league.notation import Scorebook, written
from ratings.league.report import UNTIMED, Report, TeamReport, ids_of
from ratings.replay.workload import names_in
from ratings.roster.model import Roster
from scrapers.errors import UserError

E = TypeVar("E", Goal, Penalty)

_REGULATION = PERIODS * PLAYS_PER_PERIOD


@dataclass(frozen=True, kw_only=True)
class Entry:
    """In a correction, whatever is not given stays as it was.

    There `3=Clarke (Leach)` changes only the third goal or penalty, and `3=none` drops it.
    """

    score: str = ""  # `3-5`, the visitors first, or `PHI 5 BOS 3`; then OT, 2OT or SO if need be
    goals: Sequence[str] | None = None  # each like `2 12:40 PHI Clarke (Barber, Leach) PP`
    penalties: Sequence[str] | None = None  # each like `Schultz 5`. Two minutes unless it says
    goalies: Goalies = (None, None)  # by default, those on that night's printed sheet


def entry_of(book: Book, game: Fixture) -> Entry:
    """A recorded game as it would be typed, to fill a form for correcting it."""
    report = book.report(game)
    extra = str(report.periods - PERIODS) * (report.periods > PERIODS + 1)
    return Entry(
        score=f"{'-'.join(map(str, game.final_score or ()))} {extra}{game.decided}".rstrip(),
        goals=[written(goal, game) for goal in report.goals],
        penalties=[written(call, game) for call in report.penalties],
    )


def entered_report(book: Book, game: Fixture, entry: Entry, before: Report | None = None) -> Report:
    teams = book.matchup(game, entry.goalies)
    overtime = teams.rules.overtime
    typed_score = entry.score.strip() or (entry_of(book, game).score if before else "")
    score, periods, shootout = _score(book, game, typed_score, overtime)
    starters = [man.name for man in teams.new_game().starters]
    if before:
        kept = zip(entry.goalies, starters, before.teams, strict=True)
        starters = [new if typed else old.goalie_of_record for typed, new, old in kept]
    scorebook = Scorebook(book, game, starters, before)
    goals = _events(entry.goals, before.goals if before else (), scorebook.goal, game)
    calls = _events(entry.penalties, before.penalties if before else (), scorebook.penalty, game)
    for side in Side:
        if (named := sum(goal.side is side for goal in goals)) > score[side]:
            again = " Give the scorers again, or `none`." * (entry.goals is None)
            raise UserError(
                f"{game.teams[side]} has {score[side]} in the score, but {named} in the list of "
                f"scorers. In a bare score the visitors, {game.away}, come first.{again}"
            )
    if any(event.clock.period > periods for event in (*goals, *calls)):
        raise UserError("A goal or penalty is timed in overtime, so add OT to the score.")
    plays = _plays(periods, overtime, goals, settled=score[0] != score[1])

    def team(side: Side, tonight: Roster) -> TeamReport:
        """Those who were to dress that night are taken to have played, with anyone else named."""
        roster, old = book.rosters[game.teams[side]], before.teams[side] if before else None
        named = {call.player for call in calls if call.side is side}
        named |= {name for one in goals if one.side is side for name in (one.scorer, *one.assists)}
        played = set(old.skaters) if old else names_in([*tonight.lines, *tonight.defense])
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

    report = Report(
        how="table",
        teams=(team(Side.AWAY, teams.away), team(Side.HOME, teams.home)),
        periods=periods,
        goals=tuple(goals),
        penalties=tuple(calls),
        shootout_winner=shootout,
    )
    return _with_shots_of(before, report) if before else report


def _with_shots_of(old: Report, new: Report) -> Report:
    """If only credits have changed, the shots and each goalie's share of them still hold."""

    def facts(report: Report) -> list[object]:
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


def _events(
    typed: Sequence[str] | None, before: Sequence[E], read: Callable[[str], E], game: Fixture
) -> list[E]:
    if typed is None:
        return list(before)
    lines = [line.strip() for text in typed for line in re.split(r"[;\r\n]", text) if line.strip()]
    edits = {
        int(m[1]): m[2] for line in lines if (m := re.fullmatch(r"([0-9]{1,3}) *= *(.*)", line))
    }
    added = [
        line for line in lines if not re.match("[0-9]{1,3} *=", line) and line.lower() != "none"
    ]
    if beyond := [number for number in edits if not 1 <= number <= len(before)]:
        raise UserError(f"There is no number {beyond[0]} to change: that list has {len(before)}.")
    events = []
    for number, old in enumerate(before if edits else (), 1):
        if number not in edits:
            events.append(old)
        elif edits[number].lower() != "none":
            events.append(_amended(old, read(edits[number])))
    # A line that is given back unchanged keeps what the shorthand can't say.
    unchanged = {written(old, game): old for old in before}
    return events + [unchanged.get(line) or read(line) for line in added]


def _amended(old: E, new: E) -> E:
    """It keeps its time unless it is given one, and a goal given no time keeps its marks too."""
    if new.clock != UNTIMED:
        return new
    if isinstance(old, Goal) and old.side is new.side and new.strength == "EV" and new.goalie:
        return replace(old, scorer=new.scorer, assists=new.assists)
    return replace(new, clock=old.clock)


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
