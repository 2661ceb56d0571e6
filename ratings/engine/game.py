"""A game is waiting for dice, waiting for a coach, or over.

Its `history` of throws and choices, given again to a new game, brings that to the same point.
That is all there is to undo and to saving.
"""

from collections.abc import Iterable
from itertools import islice

from ratings.engine.arc import ArcReferee
from ratings.engine.bench import Bench
from ratings.engine.classic import ClassicReferee
from ratings.engine.coaching import legal_choices
from ratings.engine.dice import Dice
from ratings.engine.fitted import FittedReferee
from ratings.engine.flow import Referee
from ratings.engine.needs import Answer, Choice, Decision, Need, Throw
from ratings.engine.rink import Rink
from ratings.engine.rules import Rules, RuleSet
from ratings.roster.model import Goalie, Roster
from scrapers.errors import UserError

REFEREES: dict[RuleSet, type[Referee]] = {
    RuleSet.CLASSIC: ClassicReferee,
    RuleSet.ARC: ArcReferee,
    RuleSet.FITTED: FittedReferee,
}


class IllegalMove(UserError):
    """The game is not waiting for that. It is left as it was."""


class Game:
    def __init__(
        self,
        away: Roster,
        home: Roster,
        rules: Rules,
        starters: tuple[Goalie | None, Goalie | None] = (None, None),
        history: Iterable[Answer] = (),
    ) -> None:
        self.rules = rules
        self.starters = (starters[0] or away.starter, starters[1] or home.starter)
        self.rink = Rink(Bench(away, self.starters[0]), Bench(home, self.starters[1]))
        self.history: list[Answer] = []
        self._referee = REFEREES[rules.name](self.rink, rules)
        self._steps = self._referee.game()
        self.need: Need | None = next(self._steps)  # None once the game is over
        for answer in history:
            self.answer(answer)

    def choices(self) -> list[Choice]:
        return list(legal_choices(self.rink, self._decision()))

    def advice(self) -> Choice:
        """The automatic coach's choice."""
        return self._referee.advice(self._decision())

    def answer(self, answer: Answer) -> None:
        """Give the dice or the choice that the game is waiting for."""
        if isinstance(answer, tuple):
            if not isinstance(self.need, Throw):
                raise IllegalMove("The game is not waiting for dice.")
            if len(answer) != self.need.count or not all(1 <= die <= 6 for die in answer):
                dice = "one die" if self.need.count == 1 else "two dice"
                raise IllegalMove(f"{self.need.chart} takes {dice}, from 1 to 6.")
        elif answer not in legal_choices(self.rink, self._decision()):
            raise IllegalMove("The rules don't allow that now.")
        self.history.append(answer)
        try:
            self.need = self._steps.send(answer)
        except StopIteration:
            self.need = None

    def step(self, dice: Dice) -> None:
        """Throw what is needed, or let the automatic coach choose."""
        if isinstance(self.need, Throw):
            self.answer(tuple(islice(dice, self.need.count)))
        else:
            self.answer(self.advice())

    def finish(self, dice: Dice) -> "Game":
        while self.need is not None:
            self.step(dice)
        return self

    def _decision(self) -> Decision:
        if not isinstance(self.need, Decision):
            raise IllegalMove("The game is not waiting for a coach.")
        return self.need
