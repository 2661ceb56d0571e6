"""The state of a game: the clock, the two benches, and all that has happened."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from ratings.engine.bench import Bench
from ratings.engine.clock import PLAYS_PER_PERIOD, Clock, minutes_and_seconds
from ratings.engine.events import Event, PeriodStart, Remark, Side
from ratings.roster.model import Skater


@dataclass(frozen=True)
class Shift:
    """A forward line or a defence pair on the ice."""

    number: int
    plays: int  # how long it has been on
    men: dict[str, Skater | None]  # by position. None is a place left empty by a penalty


@dataclass(frozen=True)
class Boxed:
    name: str
    plays_left: int

    @property
    def time_left(self) -> str:
        return minutes_and_seconds(self.plays_left)


@dataclass(frozen=True)
class Ice:
    """How one team stands at this moment, for a scoreboard."""

    ratings: dict[str, int]  # the team's, by their headings
    has_puck: bool
    advantage: int  # over zero is a power play, and under it shorthanded
    tired: bool
    line: Shift
    pair: Shift
    box: tuple[Boxed, ...]


class Rink(ABC):
    benches: tuple[Bench, Bench]

    def __init__(self) -> None:
        self.events: list[Event] = []
        self.period = 1
        self.length = PLAYS_PER_PERIOD  # of this period
        self.play = 0  # in this period, counting the one under way
        self.now = 0  # the same, since the opening face-off

    @abstractmethod
    def ice(self, side: Side) -> Ice:
        """Say who is on the ice for that team, and who is in the box."""

    @property
    def clock(self) -> Clock:
        return Clock(self.period, self.play)

    @property
    def plays_left(self) -> int:
        return self.length - self.play

    def lead(self, side: Side) -> int:
        return self.benches[side].goals - self.benches[side.other].goals

    @property
    def tied(self) -> bool:
        return self.lead(Side.HOME) == 0

    def remark(self, side: Side | None, text: str) -> None:
        self.events.append(Remark(self.clock, side, text))

    def start_period(self, period: int, length: int) -> None:
        self.period, self.length, self.play = period, length, 0
        self.events.append(PeriodStart(self.clock, None))
        for bench in self.benches:
            bench.pulled = False

    def begin_play(self) -> None:
        """Count a play, unless the clock has stopped at the end of the period."""
        if self.plays_left:
            self.play += 1
            self.now += 1
            for bench in self.benches:
                if not bench.pulled:
                    bench.plays_in_goal[bench.goalie.name] += 1
