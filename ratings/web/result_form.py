"""The form for a game played on the table. Its lists of names become the scorer's shorthand."""

from dataclasses import dataclass, replace
from typing import ClassVar, NamedTuple

from ratings.engine.charts import PERIODS
from ratings.engine.events import Event, Goal, Penalty, Side
from ratings.engine.narration import goal_marks
from ratings.engine.overtime import Overtime
from ratings.league.book import Book
from ratings.league.entry import Entry, entry_of
from ratings.league.model import Fixture
from ratings.sheets.boxscore import period_label
from ratings.web.forms import Fields
from scrapers.errors import UserError

MOST_OVERTIMES = 6


# In a row a man is his team's code, a space and his name, which is how the shorthand begins.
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
        """Empty, or for a game that is recorded, filled in for correcting."""
        teams, report = book.matchup(game), book.report(game) if game.result else None
        men = {}
        for side, code in zip(Side, game.teams, strict=True):
            roster = book.rosters[code]
            names = [man.name for man in roster.skaters] + [man.name for man in roster.goalies]
            if report:  # some may have been traded since
                names += [*report.teams[side].skaters, report.teams[side].goalie_of_record]
            men[code] = sorted(set(names), key=lambda name: (name.split()[1:], name))
        form = cls(
            game, teams.rules.overtime, men, tuple(man.name for man in teams.new_game().starters)
        )
        if report is None:
            return form
        return replace(
            form,
            starters=tuple(team.goalie_of_record for team in report.teams),
            correcting=True,
            score=tuple(map(str, game.final_score or ())),
            ending=entry_of(book, game).score.partition(" ")[2],
            goals=tuple(_goal_row(goal, game) for goal in report.goals),
            penalties=tuple(_penalty_row(call, game) for call in report.penalties),
        )

    @property
    def periods(self) -> list[str]:
        extra = 0 if not self.overtime else MOST_OVERTIMES if self.overtime.until_settled else 1
        return [period_label(period) for period in range(1, PERIODS + extra + 1)]

    @property
    def endings(self) -> list[str]:
        return self.periods[PERIODS:] + ["SO"] * bool(self.overtime and self.overtime.shootout)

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
        if not all(goals.isdecimal() for goals in self.score):
            raise UserError("Give each team's goals as a number.")
        return Entry(
            score=f"{'-'.join(self.score)} {self.ending}",
            goals=[self._goal_line(row) for row in self.goals],
            penalties=[
                _line(row.penalty_period, row.penalty_time, row.offender, row.minutes)
                for row in self.penalties
            ],
            goalies=(self.goalies[0] or None, self.goalies[1] or None),
        )

    def _goal_line(self, row: GoalRow) -> str:
        code = next((code for code in self.men if row.scorer.startswith(f"{code} ")), "")
        assists = [man for man in (row.first_assist, row.second_assist) if man]
        if row.scorer and (
            stranger := next((man for man in assists if not man.startswith(f"{code} ")), None)
        ):
            raise UserError(f"{stranger} can't assist on a goal by {row.scorer}.")
        names = ", ".join(man.removeprefix(f"{code} ") for man in assists) or "unassisted"
        return _line(row.goal_period, row.goal_time, row.scorer, f"({names}) {row.marks}")


def _line(period: str, time: str, man: str, rest: str) -> str:
    if not man:
        raise UserError(
            "A goal or penalty has no player. Choose one, or clear the rest of its row."
        )
    if time.strip() and not period:
        raise UserError(f"Choose the period for {man}'s time of {time}.")
    return " ".join(f"{period} {time.replace('.', ':')} {man} {rest}".split())


def _when(event: Event) -> tuple[str, str]:
    period, play = event.clock
    return period_label(period) * bool(period), event.clock.time * bool(play)


def _goal_row(goal: Goal, game: Fixture) -> GoalRow:
    men = [f"{game.teams[goal.side or 0]} {name}" for name in (goal.scorer, *goal.assists)]
    scorer, first, second = (*men, "", "")[:3]
    return GoalRow(*_when(goal), scorer, first, second, " ".join(goal_marks(goal)))


def _penalty_row(call: Penalty, game: Fixture) -> PenaltyRow:
    return PenaltyRow(
        *_when(call), f"{game.teams[call.side or 0]} {call.player}", str(call.minutes)
    )
