"""Which chart or card lies face up, and which of its rows was just thrown."""

from collections.abc import Sequence
from dataclasses import dataclass

from ratings.arc.deck import Card, cell_words
from ratings.arc.factors import NOTICE
from ratings.engine.charts import Chart
from ratings.engine.events import CardDrawn, Event, Thrown
from ratings.engine.needs import Throw
from ratings.engine.rules import Rules
from ratings.hand.game import HandGame
from ratings.sheets.card import ChartRow, PrintedChart, chart_card

_TITLES = {
    Chart.PENALTY_AGAIN: "Penalty: second throw",
    Chart.GOAL: "Credit Chart: goal",
    Chart.ASSIST: "Credit Chart: assists",
}
_ON_A_CARD = (Chart.ARC_CARD, Chart.ARC_ORDER)


@dataclass(frozen=True)
class FaceUp:
    chart: PrintedChart
    lit: ChartRow | None = None
    card: Card | None = None  # the whole ARC card, of which `chart` has these men's rows
    notice: str = ""


def chart_in_view(game: HandGame, coming: Throw | None) -> FaceUp:
    """That of the last throw. After one that has no chart, such as a face-off, the next."""
    rules, events = game.record.rules, game.rink.events
    last = next((one for one in reversed(events) if isinstance(one, Thrown | CardDrawn)), None)
    if isinstance(last, CardDrawn) or (last and last.chart in _ON_A_CARD):
        return _arc_card(rules, events, last)
    if last and (chart := _printed(rules, last)):
        return FaceUp(chart, _row_thrown(chart, last))
    return FaceUp((coming and _printed(rules, coming)) or chart_card(rules).faces[0].charts[0])


def _printed(rules: Rules, throw: Throw | Thrown) -> PrintedChart | None:
    if throw.row:  # a man's or a team's own
        rows = (ChartRow(throws, words[:1].upper() + words[1:]) for throws, words in throw.row)
        return PrintedChart(throw.chart, "two dice, read in order", tuple(rows))
    charts = (one for face in chart_card(rules).faces for one in face.charts)
    return next((one for one in charts if one.title == _TITLES.get(throw.chart, throw.chart)), None)


def _row_thrown(chart: PrintedChart, thrown: Thrown) -> ChartRow | None:
    dice = thrown.dice
    reading = sum(dice) if thrown.chart is Chart.SCORING else int("".join(map(str, dice)))
    for row in chart.rows:
        low, _, high = row.throw.partition("–")
        if int(low) <= reading <= int(high or low):
            return row
    return None


def _arc_card(rules: Rules, events: Sequence[Event], last: Thrown | CardDrawn) -> FaceUp:
    assert rules.arc
    drawn = next(event for event in reversed(events) if isinstance(event, CardDrawn))
    card = rules.arc.deck.card(drawn.card)
    rows = {
        f"{name} ({factor})": ChartRow(
            cell_words(card.cell(factor, drawn.column)), name, f"{drawn.label} {factor}"
        )
        for name, factor in sorted(drawn.men, key=lambda man: man[1])
    }
    words = last.result if isinstance(last, Thrown) else ""
    lit = next((row for man, row in rows.items() if words.startswith(man)), None)
    about = f"column {drawn.column}, lowest factor first"
    return FaceUp(
        PrintedChart(f"ARC card {card.number}", about, (*rows.values(),)), lit, card, NOTICE
    )
