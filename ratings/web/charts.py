"""Which chart or card lies face up, and which of its rows was just thrown."""

from collections.abc import Sequence
from dataclasses import dataclass

from ratings.arc.deck import Card, cell_words
from ratings.arc.factors import NOTICE
from ratings.engine.charts import ChartRow, PrintedChart, in_order
from ratings.engine.events import CardDrawn, Event, Thrown
from ratings.engine.moves import Throw
from ratings.engine.rules import Rules
from ratings.hand.game import HandGame
from ratings.rulesets.arc.tables import ArcChart
from ratings.sheets.card import chart_card

_ON_A_CARD = (ArcChart.CARD, ArcChart.ORDER)


@dataclass(frozen=True)
class FaceUp:
    chart: PrintedChart
    lit: ChartRow | None = None
    card: Card | None = None  # the whole ARC card, of which `chart` has these men's rows
    notice: str = ""


def chart_in_view(game: HandGame, coming: Throw | None) -> FaceUp:
    """Give the last throw's chart. If it had none, as a face-off hasn't, give the next throw's."""
    rules, events = game.save.rules, game.rink.events
    last = next((one for one in reversed(events) if isinstance(one, Thrown | CardDrawn)), None)
    if isinstance(last, CardDrawn) or (last and last.chart in _ON_A_CARD):
        return _arc_card(events, last)
    if last and (chart := _printed(rules, last)):
        return FaceUp(chart, chart.row_for(last.dice))
    return FaceUp((coming and _printed(rules, coming)) or chart_card(rules).faces[0].charts[0])


def _printed(rules: Rules, throw: Throw | Thrown) -> PrintedChart | None:
    if throw.row:  # a man's or a team's own
        rows = (row._replace(result=row.result[:1].upper() + row.result[1:]) for row in throw.row)
        return in_order(throw.chart, rows)
    charts = (one for face in chart_card(rules).faces for one in face.charts)
    return next((one for one in charts if throw.chart == (one.name or one.title)), None)


def _arc_card(events: Sequence[Event], last: Thrown | CardDrawn) -> FaceUp:
    drawn = next(event for event in reversed(events) if isinstance(event, CardDrawn))
    card = drawn.card
    rows = {
        name: ChartRow(cell_words(card.cell(factor, drawn.column)), name, f"{drawn.label} {factor}")
        for name, factor in sorted(drawn.men, key=lambda man: man[1])
    }
    lit = rows.get(last.man) if isinstance(last, Thrown) else None
    about = f"column {drawn.column}, lowest factor first"
    chart = PrintedChart(f"ARC card {card.number}", about, tuple(rows.values()))
    return FaceUp(chart, lit, card, NOTICE)
