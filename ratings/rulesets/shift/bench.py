"""One team during a shift game: its units, its coach's orders and its men in the box."""

from dataclasses import dataclass
from typing import NamedTuple

from ratings.engine.bench import Bench
from ratings.roster.model import Goalie, Roster, Skater
from ratings.rulesets.shift.numbers import goalie_numbers, skater_numbers, team_numbers
from ratings.rulesets.shift.tables import CENTRE, LEFT_DEFENCE, LEFT_WING, Rotation, Tactic
from ratings.rulesets.shift.units import lined_up, special_units

NEVER = 2**31  # a turn that no game reaches


@dataclass(frozen=True)
class OnIce:
    """The men on the ice, by the white die's positions. One of them may be empty."""

    names: tuple[str | None, ...]
    words: str  # which units they are

    def at(self, white: int) -> str | None:
        return self.names[white - 1] if white <= len(self.names) else None

    def attacker(self, white: int) -> str:
        """Give the man at that position, or the centre if nobody is there."""
        return self.at(white) or str(self.at(CENTRE))

    def from_(self, white: int) -> list[str]:
        """List the men, starting at that position and going round. A 6 starts at the first."""
        start = (white - 1) % len(self.names)
        return [name for name in (*self.names[start:], *self.names[:start]) if name]

    @property
    def men(self) -> tuple[str, ...]:
        return tuple(name for name in self.names if name)


class Due(NamedTuple):
    """One of the units of a kind, counting from 1."""

    kind: list[tuple[str, ...]]
    number: int

    def names(self, later: int = 0) -> tuple[str, ...]:
        return self.kind[(self.number - 1 + later) % len(self.kind)]


class ShiftBench(Bench):
    def __init__(self, roster: Roster, starter: Goalie) -> None:
        super().__init__(lined_up(roster), starter)
        roster = self.roster
        self.lines = [line.names for line in roster.lines]
        self.pairs = [pair.names for pair in roster.defense]
        places = [name for unit in roster.units for name in unit.names]
        self.power_play, self.penalty_kill = special_units(roster)(places)
        # Those who are dressed, in the order of the sheet.
        self.numbers = {name: skater_numbers(roster.skater(name), roster) for name in places}
        self.in_goal = {man.name: goalie_numbers(man, roster) for man in self.goalies}
        self.team = team_numbers(roster)
        self.tactic, self.rotation = Tactic.NORMAL, Rotation.USUAL
        self.back_at: dict[str, int] = {}  # the turn at which a man leaves the box
        self.beaten = 0  # the starter's goals against
        self.relieved = False

    @property
    def dressed(self) -> list[Skater]:
        return [
            self.roster.skater(name) for name in self.numbers if self.back_at.get(name) != NEVER
        ]

    def is_free(self, name: str, turn: int) -> bool:
        return self.back_at.get(name, 0) <= turn

    def sent_on(self, units: list[Due], turn: int, skaters: int = 5) -> list[str | None]:
        """Name the men of those units. A man in the box gives way to the next unit's man.

        If that one can't go either, the first free man on the sheet does.
        """
        names: list[str | None] = [name for unit in units for name in unit.names()]
        for position in (LEFT_WING, LEFT_DEFENCE)[: 5 - skaters]:
            names[position - 1] = None
        next_up = [name for unit in units for name in unit.names(later=1)]
        for place, name in enumerate(names):
            if name and not self.is_free(name, turn):
                men = (next_up[place], *self.numbers)
                free = (man for man in men if self.is_free(man, turn) and man not in names)
                names[place] = next(free, name)
        return names

    def playmakers(self, number: int, turn: int) -> list[str]:
        """List the men out of the box whose EX reaches the number, the highest first."""
        men = (name for name, his in self.numbers.items() if his.ex >= number)
        free = (name for name in men if self.is_free(name, turn))
        return sorted(free, key=lambda name: -self.numbers[name].ex)
