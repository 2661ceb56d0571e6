"""The shift game's charts. The referee, the kernel and the printed card all read these."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from math import ceil, log
from typing import NamedTuple

from ratings.arc.deck import THROWS
from ratings.engine.clock import PERIODS
from ratings.engine.events import Side
from ratings.engine.rules import Rules

NOTICE = "The shift game is this project's own."
COLOURS = ("black", "white", "blue", "red")  # blue is the visitors' die, and red the home team's
FACES = range(1, 7)
PLAYS_PER_TURN, TURNS_PER_PERIOD = 6, 10
TURNS = PERIODS * TURNS_PER_PERIOD

# The white die names a position. Units of four have no left wing, and those of three no left D.
POSITIONS = ("RW", "C", "LW", "RD", "LD")
CENTRE, LEFT_WING, LEFT_DEFENCE, SCRAMBLE = 2, 3, 5, 6
CHECKING_LINE = 3
WHISTLE_FACES = 2  # the black die's lowest are on the visitors, and its highest on the home team

POINT = 1.05  # each point of a number makes its event this much likelier
LOWEST_NUMBER = 10


class ShiftChart(StrEnum):
    TURN = "Turn"
    CHANCE = "Chance"
    ASSISTS = "Assists"
    WHISTLE = "Whistle"
    TROUBLE = "Trouble"


class Tactic(StrEnum):
    NORMAL = "normal"
    OPEN_UP = "open-up"
    SIT_BACK = "sit-back"


class Rotation(StrEnum):
    USUAL = "usual"
    SHORT_BENCH = "short-bench"
    CHECKING_LINE = "checking-line"


TACTIC_WORDS = {
    Tactic.NORMAL: "Play normally",
    Tactic.OPEN_UP: "Open up",
    Tactic.SIT_BACK: "Sit back",
}
ROTATION_WORDS = {
    Rotation.USUAL: "Roll the lines",
    Rotation.SHORT_BENCH: "Shorten the bench",
    Rotation.CHECKING_LINE: "Match the checking line",
}


class Adds(NamedTuple):
    """What a coach's choice adds to the number of his own goalie, and to that of the other."""

    own: int
    other: int


class Call(NamedTuple):
    kind: str
    minutes: int
    power_play: bool = False


class Trouble(NamedTuple):
    """A row of the Trouble Chart: what the man gets, and what whoever answers him gets."""

    throws: int
    his: tuple[Call, ...]
    answer: tuple[Call, ...] = ()


class Cell(NamedTuple):
    """What one face of his team's die gives a man."""

    saves: int
    chance: bool = False
    pass_: bool = False

    def __str__(self) -> str:
        return f"{self.saves or ''}{'★' * self.chance}{'→' * self.pass_}" or "–"


GAME_MISCONDUCT = Call("game misconduct", 10)
_MISCONDUCT, _FIGHT = Call("misconduct", 10), Call("fighting", 5)
_ROUGHING = Call("roughing", 2)


@dataclass(frozen=True)
class Tables:
    numbers: tuple[int, ...]  # the Number Chart, for 11 to 66
    # Which unit is due in each turn, counting from 1. Overtime goes as the first period does.
    visitors_lines: tuple[int, ...]  # the two teams' differ, so that every line meets every other
    home_lines: tuple[int, ...]
    pairs: tuple[int, ...]
    power_play: tuple[int, ...]
    penalty_kill: tuple[int, ...]
    tactics: dict[Tactic, Adds]
    tired: int  # what a short bench adds to its own goalie's number
    minors: tuple[tuple[str, str], ...]  # by the black die, for an odd and an even white one
    answered: tuple[Trouble, ...]
    unanswered: tuple[Trouble, ...]

    def due(self, side: Side, turn: int, rotation: Rotation = Rotation.USUAL) -> tuple[int, int]:
        """Give the line and the pair that a team sends on, at that place in the tables."""
        line, pair = (self.visitors_lines, self.home_lines)[side][turn], self.pairs[turn]
        if rotation is Rotation.SHORT_BENCH:
            return (line - 1) % 2 + 1, (pair - 1) % 2 + 1
        if rotation is Rotation.CHECKING_LINE and self.visitors_lines[turn] == 1:
            return CHECKING_LINE, pair
        if rotation is Rotation.CHECKING_LINE and line == CHECKING_LINE:
            return 1, pair
        return line, pair


@dataclass(frozen=True)
class ShiftRules(Rules):
    shift: Tables


@cache
def shift_tables() -> Tables:
    def by_turn(*periods: str) -> tuple[int, ...]:
        return tuple(map(int, "".join(periods)))

    return Tables(
        numbers=tuple(map(number_for, range(1, THROWS + 1))),
        visitors_lines=by_turn("1234123412", "3142132413", "2341423121"),
        home_lines=by_turn("1324213142", "1243213143", "4123412321"),
        pairs=by_turn("1231231231", "2132121321", "1231231321"),
        power_play=by_turn("1121121121") * PERIODS,
        penalty_kill=by_turn("1211212112") * PERIODS,
        tactics={
            Tactic.NORMAL: Adds(0, 0),
            Tactic.OPEN_UP: Adds(-7, -5),
            Tactic.SIT_BACK: Adds(6, 8),
        },
        tired=-2,
        minors=(
            ("hooking", "holding"),
            ("tripping", "delay of game"),
            ("interference", "hooking"),
            ("slashing", "tripping"),
            ("high-sticking", "elbowing"),
            ("cross-checking", "boarding"),
        ),
        answered=(
            Trouble(10, (_ROUGHING,), (_ROUGHING,)),
            Trouble(12, (_FIGHT,), (_FIGHT,)),
            Trouble(3, (_ROUGHING, _FIGHT), (_ROUGHING, _FIGHT)),
            Trouble(3, (Call("instigating", 2, True), _FIGHT), (_FIGHT,)),
            Trouble(2, (_ROUGHING, _MISCONDUCT), (_ROUGHING, _MISCONDUCT)),
            Trouble(3, (_FIGHT, _MISCONDUCT), (_FIGHT,)),
            Trouble(3, (_FIGHT, GAME_MISCONDUCT), (_FIGHT,)),
        ),
        unanswered=(
            Trouble(12, (Call("roughing", 2, True),)),
            Trouble(12, (Call("charging", 2, True),)),
            Trouble(4, (Call("unsportsmanlike conduct", 2, True), _MISCONDUCT)),
            Trouble(8, (_MISCONDUCT,)),
        ),
    )


def points_for(ratio: float) -> float:
    """Give the points that make an event so many times likelier."""
    return log(ratio) / log(POINT)


def number_for(throws: float) -> int:
    """Give the number that reaches so many of the Number Chart's 36 throws."""
    return round(LOWEST_NUMBER + points_for(throws))


def throws_reached(number: int) -> int:
    return sum(on_chart <= number for on_chart in shift_tables().numbers)


def turns_in(plays: int) -> int:
    """Count the turns of a period. Five minutes of overtime are three short ones."""
    return ceil(plays / PLAYS_PER_TURN)


def grid_turn(period: int, turn: int) -> int:
    """Give the place in the tables of a period's turn, both of them counting from 0."""
    return (period - 1) * TURNS_PER_PERIOD + turn if period <= PERIODS else turn % TURNS_PER_PERIOD


@cache
def row_of(saves: int, chances: int = 0, passes: int = 0) -> tuple[Cell, ...]:
    """Lay out a row: the saves evenly, chances from 6 downward and passes from 1 upward."""
    return tuple(
        Cell((saves + 6 - die) // 6, die > 6 - chances, die <= passes) for die in range(1, 7)
    )


def assist_counts(assists: int) -> tuple[int, int]:
    """Of 36 goals with so many assists in all, count those with two, and those with any."""
    unassisted = max(round(THROWS * (1 - assists / (2 * THROWS)) ** 1.6), THROWS - assists, 0)
    return assists - (THROWS - unassisted), THROWS - unassisted


def trouble_row(chart: tuple[Trouble, ...], throw: int) -> Trouble:
    """Find the row of a throw, given as 0 to 35."""
    return [row for row in chart for _ in range(row.throws)][throw]


def turns_missed(calls: tuple[Call, ...]) -> int | None:
    """Count the turns that a man sits out, or give None for the rest of the game."""
    if GAME_MISCONDUCT in calls:
        return None
    return ceil(sum(call.minutes for call in calls) / 2)
