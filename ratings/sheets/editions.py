"""What each rule set has on the roster sheet. A new rule set needs only an entry here."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from ratings.arc import factors
from ratings.engine.fitted_tables import NOTICE as FITTED_NOTICE
from ratings.roster.model import Goalie, Roster, Skater
from ratings.sheets import fitted_text
from ratings.sheets.tables import Cell

KEY = (
    "PK: penalty killing. FCA: face-offs. R: rating (4 to 1 for a scorer, P for penalties, "
    "X or XX for a goalie). Goalies' SVS: saves, SH: shutouts, G: games."
)


def classic_columns(man: Skater, roster: Roster) -> dict[str, Cell]:
    return {"R": f"{man.rating or ''}{'P' * man.p}"}


@dataclass(frozen=True)
class Edition:
    """Its ratings, each by its heading. Unlike figures, they are never left blank."""

    title: str = ""
    team: Callable[[Roster], Mapping[str, Cell]] = lambda one: {"PK": one.pk, "FCA": one.fca}
    skater: Callable[[Skater, Roster], Mapping[str, Cell]] = classic_columns
    goalie: Callable[[Goalie, Roster], Mapping[str, Cell]] = lambda man, _: {"R": man.rating or ""}
    goalie_cards: bool = False
    key: str = KEY
    traded: str = "figures with this team, rated on his whole season"
    notes: Callable[[Roster], list[str]] = lambda roster: []  # under the team
    notices: tuple[str, ...] = ()  # at the foot of the page


def arc_columns(man: Skater, roster: Roster) -> dict[str, Cell]:
    arc: dict[str, Cell] = {label: factors.factor_of(man, roster, label) for label in factors.KINDS}
    return {**classic_columns(man, roster), **arc}


def arc_notes(roster: Roster) -> list[str]:
    estimated = [man.name for man in roster.skaters if factors.factors_of(man, roster).estimated]
    counted = [man.name for man in roster.skaters if man.name not in estimated]
    if not estimated:
        return []
    if len(estimated) <= len(counted):
        return [f"MI, MA and GM are estimates for {', '.join(estimated)}."]
    return ["MI, MA and GM are estimates" + f", but for {', '.join(counted)}" * bool(counted) + "."]


ARC_KEY = f"AS: assists. MI: minors. MA: majors. GM: game misconducts. {factors.NOTICE}"
CLASSIC = Edition()
ARC = Edition("ARC", skater=arc_columns, notes=arc_notes, notices=(ARC_KEY,))
FITTED = Edition(
    "Fitted",
    fitted_text.team_columns,
    fitted_text.skater_columns,
    fitted_text.goalie_columns,
    goalie_cards=True,
    key=fitted_text.KEY,
    traded="figures and numbers with this team",
    notes=lambda roster: [*fitted_text.bench_notes(roster), *arc_notes(roster)],
    notices=(ARC_KEY, FITTED_NOTICE),
)
EDITIONS = {"classic": CLASSIC, "arc": ARC, "fitted": FITTED}  # by the name of the rule set
