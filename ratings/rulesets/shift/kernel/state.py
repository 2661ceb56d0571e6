"""What the compiled shift game reads and writes. A man is his index among all the skaters."""

from typing import Any, NamedTuple, TypeAlias

import numpy as np

from ratings.kernel.endings import SCORERS
from ratings.kernel.structs import Array, struct
from ratings.roster.lineup import FULL_BENCH
from ratings.rulesets.shift.numbers import TeamNumbers

Rink: TypeAlias = Any
Bench: TypeAlias = Any

PLACES = len(FULL_BENCH.places)
# Where each kind of unit begins among a line-up's places.
PAIRS, POWER_PLAY, PENALTY_KILL, ALL_PLACES = FULL_BENCH.forwards, PLACES, PLACES + 10, PLACES + 18
EMPTY = ALL_PLACES  # the place after the last, which holds nobody
SHORT_HANDED, EVEN, ON_POWER_PLAY = 0, 1, 2  # a strength is the advantage plus one
MOST_LEAD = 3  # the automatic coach sees no difference beyond this

# A cell of a row is its saves, with these added.
CHANCE, PASS = 8, 16
SAVES = CHANCE - 1

SKATER = struct(
    row=(np.uint8, 8),  # by the die
    shot=(np.uint8, 3),  # by his team's strength
    stop=(np.uint8, 3),  # DEF or PK, by the strength of the team with the chance
    as_=np.uint8,
    ex=np.uint8,
    pen=np.uint8,
    rough=np.uint8,
)
GOALIE = struct("save", row=(np.uint8, 8))
LINEUP = struct(
    "team starter backup two_assists any_assists " + " ".join(TeamNumbers._fields),
    places=(np.int32, ALL_PLACES + 2),
    by_ex=(np.uint8, PLACES),  # the places of its lines and pairs, the highest EX first
)
# What the goalie now in the net has done, and what the team has.
_STINT = "goalie since saves beaten empty_net"
_TALLY = "goals shots pp_goals sh_goals penalties pim times_short"
TALLY = struct(f"{_STINT} {_TALLY} relieved pulled boxed clear_from")
BENCH = struct(
    "save number",  # the goalie's with the rink's, and then with the tactics too
    lineup=LINEUP,
    tally=TALLY,
    scramble=(np.uint8, 8),
    ice=(np.int32, 8),  # by the white die
    box=(struct("man back_at"), PLACES),  # the first `boxed` of these
    scorers=SCORERS,
    goals_at_relief=(np.int64, 2),  # by side
)
# What one row of the Trouble Chart gives a man.
SENTENCE = struct("penalties minutes missed power_play")


class Men(NamedTuple):
    skaters: Array
    goalies: Array
    totals: Array  # the skaters'
    goalie_totals: Array
