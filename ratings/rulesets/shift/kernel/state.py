"""What the compiled shift game reads and writes.

A man is his index among all the skaters, and a place is his index in a line-up: the lines, the
pairs, and then the special units. Who is on the ice is one word, with a place in each byte.
"""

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
PAIRS, POWER_PLAY, PENALTY_KILL = FULL_BENCH.forwards, PLACES, PLACES + 10
EMPTY = PLACES + 18  # the place after the last. Its man is one whose numbers reach nothing
SHORT_HANDED, EVEN, ON_POWER_PLAY = 0, 1, 2  # a strength is the advantage plus one
NEITHER = 2  # as the side that is short-handed
MOST_LEAD = 3  # the automatic coach sees no difference beyond this
BOX_TURNS = 16  # more than any man misses, unless he is ejected

# A cell of a row is its saves, with these added.
CHANCE, PASS = 8, 16
SAVES = CHANCE - 1

SKATER = struct(
    row=(np.int8, 8),  # by the die
    shot=(np.uint8, 3),  # by his team's strength
    stop=(np.uint8, 3),  # DEF or PK, by the strength of the team with the chance
    as_=np.int8,
    ex=np.int8,
    pen=np.int8,
    rough=np.int8,
    unused=(np.uint8, 14),  # a size of 32 is the quickest to index
)
GOALIE = struct("save", row=(np.int8, 8))
LINEUP = struct(
    "team starter backup two_assists any_assists " + " ".join(TeamNumbers._fields),
    men=(np.uint32, EMPTY + 2),  # by place
    same=(np.int64, EMPTY + 1),  # for each place, a bit for every place that its man has
    by_ex=(np.uint8, PLACES),  # the places of its lines and pairs, the highest EX first
)
# The first five are of the goalie now in the net. `out` and `ejected` have a bit for each place.
TALLY = struct(
    "goalie since saves beaten empty_net "
    "goals all_saves pp_goals sh_goals penalties pim times_short relieved pulled out ejected",
    box=(np.int64, BOX_TURNS),  # the places that miss each of the coming turns, round and round
)
BENCH = struct(
    "save number ice",  # the goalie's with the rink's, and then with the tactics too
    lineup=LINEUP,
    tally=TALLY,
    scramble=(np.int8, 8),
    goals_at_relief=(np.int64, 2),  # by side
    scorers=SCORERS,
)
# The men due for one team in one turn: their word, that of the next units, and a bit for each.
DUE = struct("ice next_up places unused")
# What one row of the Trouble Chart gives a man. He misses no turns only if he is ejected.
SENTENCE = struct("penalties minutes missed power_play")


class Men(NamedTuple):
    skaters: Array
    goalies: Array
    totals: Array  # the skaters'
    goalie_totals: Array
