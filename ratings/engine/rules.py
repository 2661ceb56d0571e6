"""Everything that a game is played under. It is plain data, so that a save can hold all of it."""

from dataclasses import dataclass, replace
from enum import StrEnum

from ratings.engine.arc_tables import ArcTables, standard_tables
from ratings.engine.charts import CLASSIC_CHARTS, Charts, Pick, ScoringRow, Shot
from ratings.engine.fitted_tables import FittedTables, fitted_tables
from ratings.engine.overtime import Overtime
from ratings.engine.switches import Switch
from scrapers.errors import UserError


class RuleSet(StrEnum):
    CLASSIC = "classic"
    ARC = "arc"
    FITTED = "fitted"


@dataclass(frozen=True)
class Rules:
    """Make one with `make_rules`, which fits the charts to the switches."""

    name: RuleSet
    switches: tuple[Switch, ...]
    overtime: Overtime | None
    charts: Charts
    arc: ArcTables | None = None
    fitted: FittedTables | None = None


def make_rules(
    name: str = RuleSet.CLASSIC, switches: tuple[str, ...] = (), overtime: Overtime | None = None
) -> Rules:
    if name not in list(RuleSet):
        raise UserError(f"There are no rules named '{name}'. Choose from: {', '.join(RuleSet)}.")
    for switch in switches:
        if switch not in list(Switch):
            raise UserError(f"There is no house rule '{switch}'. Choose from: {', '.join(Switch)}.")
    chosen = tuple(switch for switch in Switch if switch in switches)
    if Switch.AGAIN_ON_4_TO_6 in chosen and Switch.AGAIN_ON_6 in chosen:
        raise UserError(
            f"{Switch.AGAIN_ON_4_TO_6} and {Switch.AGAIN_ON_6} are two readings of the same rows. "
            "Choose one."
        )
    arc = None if name == RuleSet.CLASSIC else standard_tables()
    fitted = _fitted_with(chosen) if name == RuleSet.FITTED else None
    return Rules(RuleSet(name), chosen, overtime, _charts_with(chosen), arc, fitted)


def _fitted_with(switches: tuple[Switch, ...]) -> FittedTables:
    for switch in (Switch.AGAIN_ON_4_TO_6, Switch.AGAIN_ON_6):
        if switch in switches:
            raise UserError(
                f"{switch} is a reading of the Penalty Chart, which the fitted game does not use."
            )
    return fitted_tables(rebounds=Switch.NO_REBOUND not in switches)


def _charts_with(switches: tuple[Switch, ...]) -> Charts:
    penalty = list(CLASSIC_CHARTS.penalty)
    again = list(CLASSIC_CHARTS.penalty_again)
    scoring = list(CLASSIC_CHARTS.scoring)
    if Switch.AGAIN_ON_4_TO_6 in switches:
        penalty[4 - 1], again[4 - 1] = Pick.AGAIN, Pick.FACE_OFF_OR_KEEP
    if Switch.AGAIN_ON_6 in switches:
        penalty[5 - 1] = Pick.FACE_OFF
    if Switch.NO_REBOUND in switches:
        scoring[10 - 2] = ScoringRow(Shot.SAVED)
    return replace(
        CLASSIC_CHARTS, penalty=tuple(penalty), penalty_again=tuple(again), scoring=tuple(scoring)
    )
