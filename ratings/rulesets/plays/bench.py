"""One team during a game: who is on, who is resting, who is in the box and who is in goal.

Times are counted in plays since the opening face-off.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from ratings.engine.bench import Bench
from ratings.engine.clock import PERIODS
from ratings.roster.model import Goalie, Roster, Skater
from ratings.rulesets.plays.charts import MUST_CHANGE_AFTER, POSITIONS, REST, TIRED_AFTER, Pick

Man = TypeVar("Man")


class Units:
    """The forward lines, or the defence pairs. They count from 1."""

    def __init__(self, men: list[list[Skater]]) -> None:
        self.men = men
        self.start_period(0)

    def start_period(self, now: int, first: int = 1) -> None:
        self.on = first
        self.since = now
        self.rested_at = dict.fromkeys(range(1, len(self.men) + 1), now)

    def rested(self, now: int) -> list[int]:
        """List the units that may come on, the next in rotation first."""
        count = len(self.men)
        following = ((self.on + step) % count + 1 for step in range(count - 1))
        return [unit for unit in following if self.rested_at[unit] <= now]

    def must_change(self, now: int) -> bool:
        return now - self.since >= MUST_CHANGE_AFTER and bool(self.rested(now))

    def send_on(self, unit: int, now: int) -> None:
        if unit != self.on:
            self.rested_at[self.on] = now + REST
            self.on, self.since = unit, now


@dataclass(frozen=True, slots=True)
class Sentence:
    player: Skater
    position: Pick
    until: int  # he comes out when this play has been resolved
    coincident: bool = False  # an opponent went with him, and no goal frees either


def third_unit(units: Sequence[Sequence[Man]], ex: Callable[[Man], int], period: int) -> list[Man]:
    """The third line or pair, joined for the last EX periods by those who have extra shifts.

    Each takes his own position in the last period, and one further on for each period earlier, so
    that no one man gives up all the time. If another such man is there, he takes the first free.
    """
    men, periods_after = list(units[-1]), max(PERIODS - period, 0)
    for unit in units[:-1]:
        for own, man in enumerate(unit):
            if ex(man) > periods_after and man not in men:
                free = [spot for spot, other in enumerate(men) if ex(other) <= periods_after]
                spot = (own + periods_after) % len(men)
                if free:
                    men[spot if spot in free else free[0]] = man
    return men


class Pulling(NamedTuple):
    """When the automatic coach pulls his goalie."""

    plays: int = 3  # with this many left, or fewer
    down: int = 1  # and behind by this many goals, or fewer
    after_losing_puck: bool = False  # whether he is left out then too


class PlaysBench(Bench):
    def __init__(self, roster: Roster, starter: Goalie) -> None:
        super().__init__(roster, starter)
        # A rule set may put its own in place of these four.
        self.pk, self.fca = roster.pk, roster.fca
        self.pulling = Pulling()
        self.extra_shifts: dict[str, int] = {}  # each EX that is not 0, by name

        self.period = 1
        self.lines, self.pairs = (
            Units([[roster.skater(name) for name in unit.names] for unit in units])
            for units in (roster.lines, roster.defense)
        )
        self.alternates = list(roster.alternates)
        self.box: list[Sentence] = []
        self.changed = False  # one change between two plays is all that a team gets
        self.stranded = False  # pulled, and for now not allowed back

    @property
    def dressed(self) -> list[Skater]:
        units = (*self.lines.men, *self.pairs.men)
        return list({man.name: man for unit in units for man in unit}.values())

    def unit(self, units: Units, number: int) -> list[Skater]:
        """The men of a line or pair in this period. Those with extra shifts join the third."""
        if number < len(units.men) or not self.extra_shifts:
            return list(units.men[number - 1])
        return third_unit(units.men, lambda man: self.extra_shifts.get(man.name, 0), self.period)

    def on_ice(self) -> dict[Pick, Skater]:
        """The skaters by position, in the order RW, C, LW, RD, LD. An empty one is left out."""
        men = self.unit(self.lines, self.lines.on) + self.unit(self.pairs, self.pairs.on)
        for sentence in self.box:
            # A double-shifter may have another position in this unit. The man whose
            # position is empty then covers for him.
            if sentence.player in men:
                his, empty = men.index(sentence.player), POSITIONS.index(sentence.position)
                men[his], men[empty] = men[empty], men[his]
        vacant = {sentence.position for sentence in self.box}
        return {spot: man for spot, man in zip(POSITIONS, men, strict=True) if spot not in vacant}

    def highest_rated(self) -> Skater | None:
        rated = (man for man in self.on_ice().values() if man.rating)
        return min(rated, key=lambda man: (-man.rating, man.ladder_order), default=None)

    def plays_on(self, now: int) -> int:
        """How long the longer-serving of the line and the pair has been on."""
        return now - min(self.lines.since, self.pairs.since)

    def tired(self, now: int) -> bool:
        return self.plays_on(now) > TIRED_AFTER

    def must_change(self, now: int) -> bool:
        return self.lines.must_change(now) or self.pairs.must_change(now)

    def substitute(self, alternate: Skater, replaced: Skater) -> None:
        for unit in (*self.lines.men, *self.pairs.men):
            unit[:] = [alternate if man is replaced else man for man in unit]
        self.alternates[self.alternates.index(alternate)] = replaced
