"""Everything that a game is played under. It is plain data, so that a save can hold all of it."""

from dataclasses import dataclass

from ratings.engine.overtime import Overtime
from ratings.engine.switches import Switch


@dataclass(frozen=True)
class Rules:
    """Each rule set subclasses this, to add its own tables."""

    name: str
    switches: tuple[Switch, ...]
    overtime: Overtime | None
