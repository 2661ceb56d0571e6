"""What each rule set adds to the roster sheet. A new rule set needs only an entry here."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from ratings.arc import factors
from ratings.roster.model import Goalie, Roster, Skater
from ratings.sheets.tables import Cell


@dataclass(frozen=True)
class Edition:
    """More ratings, each by its heading. Unlike figures, they are never left blank."""

    title: str = ""
    team: Callable[[Roster], Mapping[str, Cell]] = lambda roster: {}
    skater: Callable[[Skater, Roster], Mapping[str, Cell]] = lambda man, roster: {}
    goalie: Callable[[Goalie, Roster], Mapping[str, Cell]] = lambda man, roster: {}
    notes: Callable[[Roster], list[str]] = lambda roster: []  # under the team
    notices: tuple[str, ...] = ()  # at the foot of the page


def arc_columns(man: Skater, roster: Roster) -> dict[str, Cell]:
    return {label: factors.factor_of(man, roster, label) for label in factors.KINDS}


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
EDITIONS = {"classic": CLASSIC, "arc": ARC, "fitted": ARC}  # by the name of the rule set
