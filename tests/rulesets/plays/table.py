"""A game on scripted dice."""

from ratings.engine.events import Side, Thrown
from ratings.engine.moves import Decision, PlayOn
from ratings.rulesets.matchup import make_rules
from tests.teams import new_game, plain_team

AWAY, HOME = Side.AWAY, Side.HOME
AWAY_WINS, HOME_WINS = (6, 1), (1, 6)
SHOOT, KEEP, INTERCEPTED, PENALTY = 2, 3, 5, 6


def automatic(game):
    return game.advice()


def idle(game):
    """A coach who does only what he must."""
    return PlayOn() if PlayOn() in game.choices() else game.advice()


class Table:
    """Coaches are asked only when the next dice are given, so that a test can step in first."""

    def __init__(self, away=None, home=None, *, switches=(), overtime=None, coach=idle, **game):
        rules = make_rules("classic", switches, overtime)
        self.game = new_game(away or plain_team("A"), home or plain_team("H"), rules, **game)
        self.rink = self.game.rink
        self.away, self.home = self.rink.benches
        self.coach = coach

    @property
    def waiting_for(self):
        """The chart of the next throw, or None if the game is over."""
        while isinstance(self.game.need, Decision):
            self.game.answer(self.coach(self.game))
        return self.game.need and self.game.need.chart

    def throw(self, *throws):
        for dice in throws:
            assert self.waiting_for, "the game is over"
            self.game.answer(dice if isinstance(dice, tuple) else (dice,))
        return self

    def keep(self, plays):
        return self.throw(*[KEEP] * plays)

    def run_to(self, period, play):
        """Nothing happens until then. The visitors win every face-off."""
        while self.rink.clock < (period, play) or self.rink.stopped:
            self.throw(AWAY_WINS if self.rink.stopped else KEEP)
        return self

    def score(self):
        """The team with the puck scores through its centre, unassisted."""
        return self.throw(SHOOT, (1, 2), 2, 2, 2)

    def choices(self, side):
        while self.game.need.side is not side:
            self.game.answer(self.coach(self.game))
        return self.game.choices()

    def choose(self, side, choice):
        self.choices(side)
        self.game.answer(choice)
        return self

    def events(self, kind):
        return [event for event in self.rink.events if isinstance(event, kind)]

    @property
    def last_result(self):
        return self.events(Thrown)[-1].result

    def names(self, side):
        return [man.name for man in self.rink.benches[side].on_ice().values()]


def attacking(*teams, **options):
    """The visitors have won the opening face-off."""
    return Table(*teams, **options).throw(AWAY_WINS)


def power_play(*teams, puck=AWAY, **options):
    """The home team's right defenceman is off, and two plays are gone."""
    return attacking(*teams, **options).throw(PENALTY, 1, AWAY_WINS if puck is AWAY else HOME_WINS)
