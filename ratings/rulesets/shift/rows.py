"""What each face of the white die gives a team in one turn, as a scoreboard shows it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ratings.engine.rink import Named
from ratings.rulesets.shift.bench import OnIce
from ratings.rulesets.shift.numbers import SkaterNumbers
from ratings.rulesets.shift.tables import FACES, POSITIONS, SCRAMBLE, Cell, row_of


class Rows(NamedTuple):
    ice: OnIce
    numbers: Mapping[str, SkaterNumbers]
    advantage: int
    pressing: Sequence[bool]  # by the white die
    scramble: int  # the other goalie's
    empty_net: bool  # the other team's

    def faces(self) -> tuple[Named, ...]:
        return tuple(map(self._face, FACES))

    def _face(self, white: int) -> Named:
        name, spot = self.ice.at(white), (*POSITIONS, "")[white - 1]
        cells = (cell._replace(saves=0) if self.empty_net else cell for cell in self._row(white))
        row = tuple(map(str, cells))
        if name is None:
            note = "Scramble" if self._scrambles(white) else "The centre"
            return Named(white, spot, None, row, {}, note)
        his = self.numbers[name]
        shot = {0: {"SHOT": his.shot}, 1: {"PP": his.pp}, -1: {"SH": his.sh}}[self.advantage]
        stop = {"PK": his.pk} if self.advantage < 0 else {"DEF": his.def_}
        return Named(white, spot, name, row, shot | stop | {"AS": his.as_})

    def _scrambles(self, white: int) -> bool:
        return white == SCRAMBLE and not self.advantage and not self.pressing[white - 1]

    def _row(self, white: int) -> Sequence[Cell]:
        if self.advantage < 0:
            return [Cell(0, chance=die == 6) for die in FACES]
        if self._scrambles(white):
            return row_of(self.scramble)
        row = self.numbers[self.ice.attacker(white)].row
        if self.pressing[white - 1]:
            return [Cell(cell.saves, True, cell.pass_ and not self.advantage) for cell in row]
        return row
