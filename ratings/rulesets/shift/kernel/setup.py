"""Turn the shift game's tables, numbers and line-ups into what its kernel reads."""

from collections.abc import Sequence
from functools import cache
from itertools import product

import numpy as np

from ratings.engine.clock import PERIODS
from ratings.engine.events import Side
from ratings.kernel.dice import DICE_FIELDS
from ratings.kernel.endings import OVERTIME, overtime_struct
from ratings.kernel.lineups import NOBODY, Lineups
from ratings.kernel.runs import Numbers
from ratings.kernel.structs import Array, check_range, packed, struct
from ratings.roster.model import MOST_SAVES, MOST_SCRAMBLE, Roster
from ratings.rulesets.shift import tables as charts
from ratings.rulesets.shift.bench import NEVER
from ratings.rulesets.shift.coach import usual_tactic
from ratings.rulesets.shift.kernel import state
from ratings.rulesets.shift.kernel.state import (
    EMPTY,
    MOST_LEAD,
    PAIRS,
    PENALTY_KILL,
    PLACES,
    POWER_PLAY,
)
from ratings.rulesets.shift.tables import TURNS, TURNS_PER_PERIOD, Call, ShiftRules, Tables
from ratings.rulesets.shift.units import special_units


def blank_rink(rules: ShiftRules) -> Array:
    tables = rules.shift
    sentences = [
        [[_sentence(row.his), _sentence(row.answer)] for row in chart for _ in range(row.throws)]
        for chart in (tables.unanswered, tables.answered)
    ]
    shared = packed(
        numbers=tables.numbers,
        places=places_due(tables),
        next_up=places_due(tables, later=1),
        tactics=_tactics(rules),
        trouble=np.array(sentences, state.SENTENCE),
        minor=np.array(_sentence((Call("", 2, True),)), state.SENTENCE),
    )
    # `now` counts plays since the opening face-off, and `short` is the side that is a man down.
    fields = struct(
        "period now turns_played short skaters",
        **DICE_FIELDS,
        benches=(state.BENCH, 2),
        order=(np.int32, 8),  # the men in line for an assist
        blank=state.TALLY,
        overtime=OVERTIME,
        tables=shared.dtype,
    )
    rink: Array = np.zeros(1, fields)
    rink["overtime"], rink["tables"] = overtime_struct(rules.overtime), shared
    return rink


class Dresser:
    """It makes the kernel's arrays. Special units are slow to pick, so it keeps the last ones."""

    def __init__(self, rosters: Sequence[Roster]) -> None:
        self._rosters = rosters
        self._last: tuple[Lineups, Array] | None = None

    def __call__(self, numbers: Numbers, lineups: Lineups) -> tuple[Array, ...]:
        teams, skaters, goalies = numbers
        for name, most in {"chances": 6, "passes": 6, "saves": MOST_SAVES}.items():
            check_range(skaters[name], 0, most + 1, f"number for {name}")
        check_range(goalies["scramble"], 0, MOST_SCRAMBLE + 1, "number for scramble")
        check_range(teams["skaters"], 3, 6, "number for skaters")
        dressed = np.zeros(len(lineups.team), state.LINEUP)
        dressed["team"], dressed["starter"] = lineups.team, lineups.goalie
        dressed["backup"], dressed["places"] = lineups.backup, self.places(lineups)
        for name in teams.dtype.names or ():
            dressed[name] = teams[name][lineups.team]
        counts = np.array([charts.assist_counts(int(its)) for its in teams["assists"]])
        dressed["two_assists"], dressed["any_assists"] = counts[lineups.team].T
        dressed["by_ex"] = np.argsort(-skaters["ex"][lineups.places], kind="stable")
        return dressed, _skaters(skaters), _goalies(goalies)

    def places(self, lineups: Lineups) -> Array:
        """Give the man in every place of each line-up, the special units' included."""
        last = self._last
        if last is None or last[0] is not lineups:
            last = self._last = lineups, self._with_special_units(lineups)
        return last[1]

    def _with_special_units(self, lineups: Lineups) -> Array:
        if lineups.places.shape[1] != PLACES:
            raise ValueError("a line-up is not one of the shift game's")
        names = [man.name for roster in self._rosters for man in roster.skaters]
        pickers = [special_units(roster) for roster in self._rosters]

        @cache
        def all_places(team: int, men: tuple[int, ...]) -> list[int]:
            index = {names[man]: man for man in men}
            special = pickers[team]([names[man] for man in men])
            units = (*special.power_play, *special.penalty_kill)
            return [*men, *(index[name] for unit in units for name in unit), NOBODY, NOBODY]

        places = map(tuple, lineups.places.tolist())
        return np.array(list(map(all_places, lineups.team.tolist(), places)), np.int32)


def _skaters(numbers: Array) -> Array:
    men = np.zeros(len(numbers), state.SKATER)
    men["row"] = _rows()[numbers["saves"], numbers["chances"], numbers["passes"]]
    men["shot"] = np.column_stack([numbers[name] for name in ("sh", "shot", "pp")])
    men["stop"] = np.column_stack([numbers[name] for name in ("def_", "def_", "pk")])
    for name in ("as_", "ex", "pen", "rough"):
        men[name] = numbers[name]
    return men


def _goalies(numbers: Array) -> Array:
    men = np.zeros(len(numbers), state.GOALIE)
    men["save"], men["row"] = numbers["save"], _rows()[numbers["scramble"], 0, 0]
    return men


@cache
def _rows() -> Array:
    """Lay out every row that there can be, by its saves, chances and passes."""
    rows = np.zeros((MOST_SCRAMBLE + 1, 7, 7, 8), np.uint8)
    for row in product(*map(range, rows.shape[:3])):
        rows[row][1:7] = [
            cell.saves + state.CHANCE * cell.chance + state.PASS * cell.pass_
            for cell in charts.row_of(*row)
        ]
    return rows


def places_due(tables: Tables, later: int = 0) -> Array:
    """Give the place at each face of the white die, by side, strength and turn.

    With `later`, it is the same position's place on the next unit of its kind.
    """

    def unit(first: int, end: int, width: int, number: int) -> list[int]:
        start = first + width * (number - 1 + later) % (end - first)
        return list(range(start, start + width))

    places = np.full((2, 3, TURNS, 8), EMPTY, np.uint8)
    for side, turn in product(Side, range(TURNS)):
        line, pair = tables.due(side, turn)
        wing, centre, *defence = unit(PENALTY_KILL, EMPTY, 4, tables.penalty_kill[turn])
        places[side, :, turn, 1:6] = [
            [wing, centre, EMPTY, *defence],
            unit(0, PAIRS, 3, line) + unit(PAIRS, POWER_PLAY, 2, pair),
            unit(POWER_PLAY, PENALTY_KILL, 5, tables.power_play[turn]),
        ]
    return places


def _tactics(rules: ShiftRules) -> Array:
    """Give what the two automatic coaches add to a goalie's number, by period, turn and lead."""
    adds = np.zeros((PERIODS + 2, TURNS_PER_PERIOD, 2 * MOST_LEAD + 1), np.int8)
    for period, turn, column in product(*map(range, adds.shape)):
        ours, theirs = (
            rules.shift.tactics[usual_tactic(period, turn, lead, rules.overtime)]
            for lead in (column - MOST_LEAD, MOST_LEAD - column)
        )
        adds[period, turn, column] = ours.own + theirs.other
    return adds


def _sentence(calls: tuple[Call, ...]) -> tuple[int, ...]:
    missed = charts.turns_missed(calls)
    minutes, power_play = sum(call.minutes for call in calls), any(c.power_play for c in calls)
    return len(calls), minutes, NEVER if missed is None else missed, power_play
