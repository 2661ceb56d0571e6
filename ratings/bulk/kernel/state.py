"""What the compiled rules read and write. Records are passed as bare pointers, so cost nothing."""

from typing import Any, NamedTuple, TypeAlias

import numpy as np

from ratings.arc.deck import LAST_CARD, THROWS
from ratings.bulk.lineups import PLACES
from ratings.engine.charts import MOST_MEN_DOWN, POSITIONS
from ratings.roster.model import MOST_ASSISTS, MOST_PEN, MOST_SAVE

# Records of the dtypes below, whose fields a type checker can't see.
Rink: TypeAlias = Any
Bench: TypeAlias = Any
Array: TypeAlias = Any

UNITS = 3
FORWARDS, DEFENCEMEN = 3, 2  # in a unit
ON_ICE = len(POSITIONS)
FIRST_PAIR = UNITS * FORWARDS  # among a line-up's places
DICE_AHEAD = 128
NEVER = 2**62


def record(numbers: str = "", **others: Any) -> np.dtype[np.void]:
    """A dtype with a whole number for each word of `numbers`, and then the other fields."""
    return np.dtype([*((name, np.int64) for name in numbers.split()), *others.items()], align=True)


TEAM = record("pk fca assists rally pull")
# `ladder` is his place among his team's scorers, from 0. It settles equal ratings.
SKATER = record("rating ladder p defenceman as_ mi ma gm shot pen ex")
GOALIE = record("grade save")  # `grade` is an index in codes.GRADES

OVERTIME = record("plays sudden_death until_settled shootout")  # no plays: there is none

ASSIST_ROW = record("assists goalie_up_to")
RETALIATION_ROW = record("minutes plays fight")

# A row for each throw of two dice, and a cell for each card, column and factor.
ARC = record(
    assists=(ASSIST_ROW, THROWS),
    retaliation=(RETALIATION_ROW, THROWS),
    misconduct=(record("offenders retaliators"), THROWS),
    cards=(np.uint8, (LAST_CARD + 1, 3, LAST_CARD + 1)),
)

# The last index is the throw. The first is the goalie's SAVE, the team's ASSISTS or the man's PEN.
FITTED_TABLES = record(
    shots=(record("position result"), THROWS),
    needed=(np.uint8, (MOST_SAVE + 1, THROWS)),
    assists=(ASSIST_ROW, (MOST_ASSISTS + 1, THROWS)),
    offenders=(np.int64, 8),
    calls=(record("made", row=RETALIATION_ROW), (MOST_PEN + 1, THROWS)),
)

# The Rules as numbers. A chart's last index is the die, or the sum of two.
BOOK = record(
    "rule_set free_penalty_throw full_penalties pull_when_down stays_pulled",
    overtime=OVERTIME,
    play=(np.uint8, (10, 2, 2, 8)),  # by column, the attackers tired, the defenders tired
    scoring=(np.uint8, (4, 16)),  # by the goalie's grade, or EMPTY_NET
    penalty=(np.int64, 8),
    penalty_again=(np.int64, 8),
    goal=(np.int64, 8),
    assist=(np.int64, 8),
    arc=ARC,
    fitted=FITTED_TABLES,
)

SENTENCE = record("man position until coincident")

# What a team has done in this game. `saves` are its goalie's, and `beaten` his goals against.
TALLY = record(
    "goals pp_goals sh_goals penalties pim power_plays saves beaten goalie_assists empty_net_plays"
)

# The automatic coach changes a line and its pair together, so one count of `changes` in this period
# says who is on, and they have been on `since` the same play.
BENCH = record(
    "lineup team goalie pk fca assists rally pull grade save "
    "changes since down pulled pulled_at stranded joined",
    places=(np.int64, PLACES),
    ice=(np.int64, ON_ICE),  # by position, as `bench.look_at_ice` last found them
    third=(np.int64, ON_ICE),  # the third unit, while men with extra shifts have `joined` it
    box=(SENTENCE, MOST_MEN_DOWN),  # the first `down` of these
    called_up=(np.int64, 2),  # how many alternates have come in: forwards, defencemen
    tally=TALLY,
)

# `now` counts plays since the opening face-off, and the period is over when it reaches `end`.
RINK = record(
    "period now end next_release pull_from",
    dice_state=np.uint64,
    dice_used=np.uint32,
    dice=(np.uint8, DICE_AHEAD),
    benches=(BENCH, 2),
    factors=(np.int64, ON_ICE),  # by position, for a draw on the ARC cards; 0 is not in it
    chosen=(np.int64, ON_ICE),  # the positions that a draw picked, in order
    book=BOOK,
)


class Men(NamedTuple):
    """Every roster's skaters, end to end. A man is his index in these."""

    numbers: Array  # SKATER
    totals: Array  # results.SKATER_TOTALS
    alternates: Array  # a row for each line-up
