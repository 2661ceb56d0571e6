"""What a rule set has printed, as plain data. `ratings.sheets` lays it out."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ratings.engine.charts import PrintedChart
from ratings.engine.referee import SHOOTOUT_MEN, SHOOTOUT_SCORES_FROM
from ratings.engine.rules import Rules
from ratings.engine.switches import SWITCH_WORDS
from ratings.roster.model import Goalie, Roster, Skater

Columns = Mapping[str, str | int]  # ratings, by their headings


class Paragraph(NamedTuple):
    title: str
    words: str


@dataclass(frozen=True)
class Face:
    """One side of the card: charts above, in the order that they are read, and rules below."""

    heading: str
    charts: Sequence[PrintedChart]
    rules: Sequence[Paragraph]
    notices: tuple[str, ...]


class GoalieCard(NamedTuple):
    name: str
    save: int
    rows: list[list[int]]
    use: str


class Badge(NamedTuple):
    """A rating that is shown beside a man's name during a game."""

    title: str
    text: str
    words: str = ""  # where there is room for more than `text`


@dataclass(frozen=True, kw_only=True)
class Edition:
    """What a rule set has on the roster sheet. Unlike figures, ratings are never left blank."""

    heading: str
    team: Callable[[Roster], Columns]
    skater: Callable[[Skater, Roster], Columns]
    goalie: Callable[[Goalie, Roster], Columns]
    key: str
    traded: str  # what a traded man's row holds
    goalie_card: Callable[[Goalie], GoalieCard] | None = None
    notes: Callable[[Roster], list[str]] = lambda roster: []  # under the team
    notices: tuple[str, ...] = ()  # at the foot of the page


def closing_paragraphs(rules: Rules) -> list[Paragraph]:
    """Say what becomes of a tie, and which house rules are in force."""
    ties = f"Overtime is {rules.overtime}." if rules.overtime else "A tie stands."
    if rules.overtime and rules.overtime.shootout:
        ties += (
            f" Shootout: {SHOOTOUT_MEN} men each, then one each until settled. "
            f"One die, and {SHOOTOUT_SCORES_FROM} or more scores."
        )
    paragraphs = [Paragraph("Ties", ties)]
    if rules.switches:
        words = " ".join(f"{SWITCH_WORDS[switch]}." for switch in rules.switches)
        paragraphs.append(Paragraph("House rules", words))
    return paragraphs
