"""The form for a game played on the table. It is read into an `Entry`."""

import re
from dataclasses import dataclass, replace
from typing import ClassVar, NamedTuple

from ratings.engine.clock import PERIODS, Clock, period_label
from ratings.engine.events import Event, Goal, Penalty, Side
from ratings.engine.narration import goal_marks
from ratings.engine.overtime import Overtime
from ratings.league.book import Book
from ratings.league.entry import Entry, Score, clock_at, given_goal, given_penalty
from ratings.league.model import Fixture
from ratings.web.forms import Fields
from scrapers.errors import UserError

MOST_OVERTIMES = 6


# In a row a man is his team's code, a space and his name.
class GoalRow(NamedTuple):
    goal_period: str = ""
    goal_time: str = ""
    scorer: str = ""
    first_assist: str = ""
    second_assist: str = ""
    marks: str = ""


class PenaltyRow(NamedTuple):
    penalty_period: str = ""
    penalty_time: str = ""
    offender: str = ""
    minutes: str = "2"


@dataclass(frozen=True)
class ResultForm:
    NO_GOAL: ClassVar = GoalRow()
    NO_PENALTY: ClassVar = PenaltyRow()

    fixture: Fixture
    overtime: Overtime | None
    men: dict[str, list[str]]  # each team's names, by its code
    starters: tuple[str, ...]  # the goalies, unless others are chosen
    correcting: bool = False
    score: tuple[str, ...] = ("", "")
    ending: str = ""
    goalies: tuple[str, ...] = ("", "")
    goals: tuple[GoalRow, ...] = ()
    penalties: tuple[PenaltyRow, ...] = ()

    @classmethod
    def of(cls, book: Book, game: Fixture) -> "ResultForm":
        """Make an empty form or, for a game that is recorded, one filled in for correcting."""
        teams, report = book.matchup(game), book.report(game) if game.result else None
        men = {}
        for side, code in zip(Side, game.teams, strict=True):
            roster = book.rosters[code]
            names = [man.name for man in roster.men]
            if report:  # some may have been traded since
                names += [*report.teams[side].skaters, report.teams[side].goalie_of_record]
            men[code] = sorted(set(names), key=lambda name: (name.split()[1:], name))
        form = cls(game, teams.rules.overtime, men, tuple(man.name for man in teams.goalies))
        if report is None:
            return form
        return replace(
            form,
            starters=tuple(team.goalie_of_record for team in report.teams),
            correcting=True,
            score=tuple(map(str, game.final_score or ())),
            ending=game.decided,
            goals=tuple(_goal_row(goal, game) for goal in report.goals),
            penalties=tuple(_penalty_row(call, game) for call in report.penalties),
        )

    @property
    def periods(self) -> list[str]:
        extra = 0 if not self.overtime else MOST_OVERTIMES if self.overtime.until_settled else 1
        return [period_label(period) for period in range(1, PERIODS + extra + 1)]

    @property
    def endings(self) -> list[str]:
        endings = self.periods[PERIODS:]
        return [*endings, "SO"] if self.overtime and self.overtime.shootout else endings

    def filled_from(self, fields: Fields) -> "ResultForm":
        goals = map(GoalRow, *map(fields.getlist, GoalRow._fields))
        penalties = map(PenaltyRow, *map(fields.getlist, PenaltyRow._fields))
        return replace(
            self,
            correcting="correcting" in fields,
            score=tuple(fields.get(f"{side}_goals", "").strip() for side in ("away", "home")),
            ending=fields.get("ending", ""),
            goalies=tuple(fields.get(f"{side}_goalie", "") for side in ("away", "home")),
            goals=tuple(row for row in goals if any(row)),
            penalties=tuple(row for row in penalties if any(row[:-1])),
        )

    def entry(self) -> Entry:
        if not all(goals.isdecimal() and len(goals) < 3 for goals in self.score):
            raise UserError("Give each team's goals as a number.")
        shootout = self.ending == "SO"
        overtimes = 1 if shootout else max(_period(self.ending) - PERIODS, 0)
        return Entry(
            score=Score(int(self.score[0]), int(self.score[1]), overtimes, shootout),
            goals=[self._goal(row) for row in self.goals],
            penalties=[self._penalty(row) for row in self.penalties],
            goalies=(self.goalies[0] or None, self.goalies[1] or None),
        )

    def _goal(self, row: GoalRow) -> Goal:
        side, scorer = self._man(row.scorer)
        assists = [self._man(man) for man in (row.first_assist, row.second_assist) if man]
        if stranger := next((name for his, name in assists if his is not side), None):
            raise UserError(f"{stranger} can't assist on a goal by {scorer}.")
        clock = _clock(row.goal_period, row.goal_time, scorer)
        return given_goal(clock, side, [scorer, *(name for _, name in assists)], row.marks.split())

    def _penalty(self, row: PenaltyRow) -> Penalty:
        side, man = self._man(row.offender)
        if not (row.minutes.isdecimal() and len(row.minutes) < 3):
            raise UserError(f"Give {man}'s minutes as a number.")
        clock = _clock(row.penalty_period, row.penalty_time, man)
        return given_penalty(clock, side, man, int(row.minutes))

    def _man(self, chosen: str) -> tuple[Side, str]:
        for side, code in zip(Side, self.fixture.teams, strict=True):
            for name in self.men[code]:
                if chosen == f"{code} {name}":
                    return side, name
        raise UserError(
            "A goal or penalty has no player. Choose one, or clear the rest of its row."
        )


def _period(label: str) -> int:
    """Give the number of the period with that label, or 0 for none."""
    return next((n for n in range(1, 100) if period_label(n) == label), 0)


def _clock(period: str, time: str, man: str) -> Clock:
    if not time.strip():
        return Clock(_period(period), 0)
    if not _period(period):
        raise UserError(f"Choose the period for {man}'s time of {time}.")
    if not (typed := re.fullmatch(r"\s*([0-9]{1,2})[:.]([0-5][0-9])\s*", time)):
        raise UserError(f"Give {man}'s time as minutes and seconds, like 12:40.")
    return clock_at(_period(period), int(typed[1]), int(typed[2]))


def _when(event: Event) -> tuple[str, str]:
    period, play = event.clock
    return period_label(period) if period else "", event.clock.time if play else ""


def _goal_row(goal: Goal, game: Fixture) -> GoalRow:
    men = [f"{game.teams[goal.side or 0]} {name}" for name in (goal.scorer, *goal.assists)]
    scorer, first, second = (*men, "", "")[:3]
    return GoalRow(*_when(goal), scorer, first, second, " ".join(goal_marks(goal)))


def _penalty_row(call: Penalty, game: Fixture) -> PenaltyRow:
    man = f"{game.teams[call.side or 0]} {call.player}"
    return PenaltyRow(*_when(call), man, str(call.minutes))
