"""The card of charts and rules, and its plain text."""

from collections.abc import Sequence
from dataclasses import dataclass

from ratings.engine.rules import Rules
from ratings.formats.tables import aligned, wrapped
from ratings.rulesets.printed import Face
from ratings.rulesets.registry import ruleset
from ratings.sheets.labels import rules_label


@dataclass(frozen=True)
class Card:
    faces: Sequence[Face]
    about: str
    heading: str = "Charts and Rules"


def chart_card(rules: Rules) -> Card:
    return Card(ruleset(rules.name).card(rules), rules_label(rules, house=False))


def card_text(card: Card) -> str:
    lines = []
    for face in card.faces:
        lines += [f"{face.heading.upper()}  ({card.about})", ""]
        for chart in face.charts:
            lines.append(f"{chart.title.upper()} ({chart.dice})")
            throws = aligned([[row.throw.replace("–", "-")] for row in chart.rows], [False])
            for throw, row in zip(throws, chart.rows, strict=True):
                words = ". ".join(filter(None, (row.result, row.note)))
                lines += wrapped(f"  {throw}  {words}", " " * (len(throw) + 4))
            lines.append("")
        for text in (*(f"{title.upper()}. {words}" for title, words in face.rules), *face.notices):
            lines += [*wrapped(text), ""]
    return "\n".join(lines)
