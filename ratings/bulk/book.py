"""Turn `Rules` into the kernel's tables, so that both simulators read the same charts."""

from itertools import product

import numpy as np

from ratings.bulk.kernel.codes import EMPTY_NET, GRADES, PK_THROW, code
from ratings.bulk.kernel.state import BOOK, Array
from ratings.bulk.lineups import NOBODY
from ratings.engine.arc_tables import ArcTables, row_for
from ratings.engine.bench import Pulling
from ratings.engine.charts import Charts, Pick, Play, Shot, Situation
from ratings.engine.fitted_tables import FITTED_PULLING, FittedTables, needed
from ratings.engine.rules import Rules, RuleSet
from ratings.engine.switches import Switch

# A rule set is added here when `kernel.referee` plays it. Until then it is refused.
MIRRORED = (RuleSet.CLASSIC, RuleSet.ARC, RuleSet.FITTED)


def book_of(rules: Rules) -> Array:
    if rules.name not in MIRRORED:
        raise NotImplementedError(f"the bulk simulator does not play the {rules.name} rules")
    book: Array = np.zeros((), BOOK)
    book["rule_set"] = code(rules.name)
    book["free_penalty_throw"] = Switch.FREE_PENALTY_THROW in rules.switches
    book["full_penalties"] = Switch.FULL_PENALTIES in rules.switches
    pulling = FITTED_PULLING if rules.fitted else Pulling()
    book["pull_when_down"], book["stays_pulled"] = pulling.down, pulling.stays
    if rules.overtime:
        _copy(rules.overtime, book["overtime"])
    _write_play_chart(rules.charts, book["play"])
    _write_scoring_chart(rules.charts, book["scoring"])
    for chart in ("penalty", "penalty_again", "goal", "assist"):
        book[chart][1:7] = [code(pick) for pick in getattr(rules.charts, chart)]
    if rules.arc:
        _write_arc(rules.arc, book["arc"])
    if rules.fitted:
        _write_fitted(rules.fitted, book["fitted"])
    return book


def _copy(source: object, record: Array) -> None:
    for field in record.dtype.names:
        record[field] = getattr(source, field)


def _write_play_chart(charts: Charts, table: Array) -> None:
    for advantage, attackers, defenders in product((-1, 0, 1), (0, 1), (0, 1)):
        holds = {
            Situation.SHORTHANDED: advantage < 0,
            Situation.POWER_PLAY: advantage > 0,
            Situation.ATTACKERS_TIRED: attackers,
            Situation.DEFENDERS_TIRED: defenders,
            Situation.BOTH_TIRED: attackers and defenders,
        }
        for die, row in enumerate(charts.play, 1):
            result = next((instead for when, instead in row.exceptions if holds[when]), row.result)
            table[1 + advantage, attackers, defenders, die] = code(result)
    for pk, die in product(range(7), range(1, 7)):
        table[PK_THROW + pk, ..., die] = code(Play.KEEP if die <= pk else Play.INTERCEPTED)


def _write_scoring_chart(charts: Charts, table: Array) -> None:
    for total, row in enumerate(charts.scoring, 2):
        table[: len(GRADES), total] = [code(row.against(grade)) for grade in GRADES]
        table[EMPTY_NET, total] = code(Shot.GOAL if row.result.on_goal else row.result)


def _write_arc(tables: ArcTables, arc: Array) -> None:
    for throw, dice in enumerate(product(range(1, 7), repeat=2)):
        for table in ("assists", "retaliation", "misconduct"):
            _copy(row_for(getattr(tables, table), dice), arc[table][throw])
    for card in tables.deck.cards:
        arc["cards"][card.number, 1:, 1 : card.number + 1] = card.columns


def _write_fitted(tables: FittedTables, fitted: Array) -> None:
    fitted["offenders"][1:7] = [code(pick) for pick in tables.offenders]
    saves = range(len(fitted["needed"]))
    for throw, dice in enumerate(product(range(1, 7), repeat=2)):
        shot = tables.shots[throw]
        fitted["shots"][throw] = (code(shot), 0) if isinstance(shot, Pick) else (NOBODY, code(shot))
        fitted["needed"][:, throw] = [needed(save, throw + 1) for save in saves]
        for number, rows in enumerate(tables.assists):
            _copy(row_for(rows, dice), fitted["assists"][number, throw])
        for pen, calls in enumerate(fitted["calls"]):
            if row := tables.call(pen, throw + 1):
                calls["made"][throw] = True
                _copy(row, calls["row"][throw])
