"""What the compiled game of plays reads and writes, and how it is set up."""

from collections.abc import Callable, Mapping
from itertools import product
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from ratings.engine.switches import Switch
from ratings.kernel.dice import DICE_FIELDS
from ratings.kernel.endings import OVERTIME, SCORERS, overtime_struct
from ratings.kernel.lineups import Lineups
from ratings.kernel.runs import Kernel, Numbers
from ratings.kernel.structs import Array, check_range, code, packed, struct
from ratings.roster.lineup import SHEET
from ratings.roster.positions import LINE_SPOTS, PAIR_SPOTS
from ratings.rulesets.plays.bench import Pulling
from ratings.rulesets.plays.charts import MOST_MEN_DOWN, Charts, Play, PlaysRules, situations
from ratings.rulesets.plays.kernel.codes import PK_THROW

Rink: TypeAlias = Any
Bench: TypeAlias = Any

# The automatic coach changes a line and its pair together, so there must be as many of each.
UNITS = SHEET.lines
FORWARDS, DEFENCEMEN = len(LINE_SPOTS), len(PAIR_SPOTS)  # in a unit
ON_ICE = FORWARDS + DEFENCEMEN
FIRST_PAIR, PLACES = SHEET.forwards, len(SHEET.places)
NEVER = 2**62

SENTENCE = struct("man position until coincident")
# What a team has done in this game. `saves` are its goalie's, and `beaten` his goals against.
TALLY = struct(
    "goals pp_goals sh_goals penalties pim power_plays saves beaten goalie_assists empty_net_plays"
)


class Men(NamedTuple):
    """Every roster's skaters, end to end. A man is his index in these."""

    numbers: Array
    totals: Array  # results.SKATER_TOTALS
    alternates: Array  # a row for each line-up


def plays_kernel(
    rules: PlaysRules,
    pulling: Pulling,
    tables: Array,
    numbers: Numbers,
    limits: Mapping[str, range],
    play_fixture: Callable[..., None],
) -> Kernel:
    """Set up a rule set's kernel. `limits` are those of the numbers that index its `tables`."""
    its, his = (" ".join(part.dtype.names or ()) for part in (numbers.teams, numbers.goalies))
    # One count of `changes` in this period says who is on, and they have been on `since` a play.
    bench = struct(
        f"side lineup team goalie {its} {his} changes since down pulled pulled_at stranded joined",
        places=(np.int64, PLACES),
        ice=(np.int64, ON_ICE),  # by position, as `look_at_ice` last found them
        third=(np.int64, ON_ICE),  # the third unit, while men with extra shifts have `joined` it
        box=(SENTENCE, MOST_MEN_DOWN),  # the first `down` of these
        called_up=(np.int64, 2),  # how many alternates have come in: forwards, defencemen
        tally=TALLY,
    )
    shared = packed(
        free_penalty_throw=Switch.FREE_PENALTY_THROW in rules.switches,
        full_penalties=Switch.FULL_PENALTIES in rules.switches,
        pull_when_down=pulling.down,
        pull_after_losing_puck=pulling.after_losing_puck,
        play=_play_table(rules.charts),
    )
    # `now` counts plays since the opening face-off, and the period is over when it reaches `end`.
    fields = struct(
        "period now end next_release pull_from",
        **DICE_FIELDS,
        benches=(bench, 2),
        scorers=(SCORERS, 2),  # by side. They are not on a bench, which is copied for every game
        factors=(np.int64, ON_ICE),  # by position, for a draw among the men; 0 is not in it
        chosen=(np.int64, ON_ICE),  # the positions that a draw picked, in order
        overtime=OVERTIME,
        rules=shared.dtype,
        tables=tables.dtype,
    )
    rink: Array = np.zeros(1, fields)
    rink["overtime"] = overtime_struct(rules.overtime)
    rink["rules"], rink["tables"] = shared, tables

    def dress(numbers: Numbers, lineups: Lineups) -> tuple[Array, ...]:
        columns = {name: part[name] for part in numbers for name in part.dtype.names or ()}
        for name, allowed in {"pk": range(7), **limits}.items():
            check_range(columns[name], allowed.start, allowed.stop, f"number for {name}")
        benches = np.zeros(len(lineups.team), bench)
        benches["lineup"], benches["places"] = np.arange(len(benches)), lineups.places
        for whose, names in (("team", its), ("goalie", his)):
            benches[whose] = getattr(lineups, whose)
            for name in names.split():
                benches[name] = columns[name][benches[whose]]
        return benches, numbers.skaters.copy(), lineups.alternates

    return Kernel(rules.name, play_fixture, numbers, rink, dress)


def _play_table(charts: Charts) -> Array:
    """Index the Play Chart by column, tired attackers, tired defenders and the die."""
    table = np.zeros((PK_THROW + 7, 2, 2, 8), np.uint8)
    for advantage, attackers, defenders in product((-1, 0, 1), (0, 1), (0, 1)):
        holds = situations(advantage, bool(attackers), bool(defenders))
        for die, row in enumerate(charts.play, 1):
            result = next(
                (instead for when, instead in row.exceptions if when in holds), row.result
            )
            table[1 + advantage, attackers, defenders, die] = code(result)
    for pk, die in product(range(7), range(1, 7)):
        table[PK_THROW + pk, ..., die] = code(Play.KEEP if die <= pk else Play.INTERCEPTED)
    return table
