"""Invented games to play by hand."""

from ratings.engine.events import Side
from ratings.hand.game import HandGame
from ratings.rulesets.matchup import Matchup, make_rules
from tests.teams import plain_team


def teams(rules="classic", overtime=None, pk=3):
    star = {"C1": {"rating": 4}}
    away, home = plain_team("A", pk, men=star), plain_team("B", pk, men=star)
    return Matchup(away, home, make_rules(rules, (), overtime), (None, None))


def start(coached=(Side.HOME,), seed=1, real_dice=False, **more):
    return HandGame.start(teams(**more), coached, real_dice, seed)


def options(game):
    return [option for menu in game.turn().menus for option in menu.options]


def choose(game, side, choice):
    game.choose(next(o.key for o in options(game) if (o.side, o.choice) == (side, choice)))


def throw(game, *throws):
    """Real dice: 3 is one die and 61 is two."""
    for dice in throws:
        game.throw([int(die) for die in str(dice)])
