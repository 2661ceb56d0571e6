"""The options that a game by hand takes, in a league or out of one."""

from enum import StrEnum
from typing import Annotated

from ratings.cli import options as opt
from ratings.engine.events import Side


class CoachName(StrEnum):
    HOME = "home"
    AWAY = "away"
    BOTH = "both"
    NONE = "none"

    @property
    def sides(self) -> tuple[Side, ...]:
        return tuple(side for side in Side if self in (side.name.lower(), CoachName.BOTH))


class DiceName(StrEnum):
    COMPUTER = "computer"
    REAL = "real"


CoachOption = Annotated[
    CoachName | None,
    opt.choice("--coach", help="Which team you coach."),
]
DiceOption = Annotated[
    DiceName | None,
    opt.choice("--dice", help="The computer throws, or you type real dice."),
]


def real_dice(dice: DiceName | None) -> bool | None:
    return None if dice is None else dice is DiceName.REAL
