"""What the card of charts and rules says. It is all read from the `Rules` that the engine plays."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby

from ratings.arc.factors import NOTICE as ARC_NOTICE
from ratings.engine.charts import Chart, Pick, PlayRow, ScoringRow, Situation
from ratings.engine.fitted_tables import NO_CALL, in_turn
from ratings.engine.fitted_tables import NOTICE as FITTED_NOTICE
from ratings.engine.rules import Rules
from ratings.engine.wording import PICK_NOTES, PICK_WORDS, PLAY_WORDS, SHOT_WORDS, SITUATION_WORDS
from ratings.sheets.card_rules import (
    Paragraph,
    arc_summary,
    fitted_reminders,
    fitted_summary,
    summary,
)
from ratings.sheets.labels import rules_label
from ratings.sheets.tables import aligned, wrapped

NOTICE = (
    "After Proto Hockey (Carlson Games, 1975), independently of its publisher. "
    "Some points are this project's readings or house rules."
)
_DEBT = "Its Play Chart, clock, face-offs and line changes are after that game."


@dataclass(frozen=True)
class ChartRow:
    throw: str
    result: str
    note: str = ""


@dataclass(frozen=True)
class PrintedChart:
    title: str
    dice: str  # what is thrown
    rows: tuple[ChartRow, ...]


@dataclass(frozen=True)
class Face:
    """One side of the card: charts above, in the order that they are read, and rules below."""

    heading: str
    charts: tuple[PrintedChart, ...]
    rules: tuple[Paragraph, ...]
    notices: tuple[str, ...]


@dataclass(frozen=True)
class Card:
    faces: tuple[Face, ...]  # the classic game needs only the front
    about: str
    heading: str = "Charts and Rules"


def chart_card(rules: Rules) -> Card:
    charts = rules.charts
    play = _chart(Chart.PLAY, "one die", map(_play_row, charts.play))
    if rules.fitted is not None:
        return Card(_fitted_faces(rules, play), rules_label(rules, house=False))
    front = [
        play,
        _chart(Chart.PENALTY, "one die, against the defenders", _picks(charts.penalty)),
        _chart("Penalty: second throw", "one die", _picks(charts.penalty_again)),
        _chart(Chart.SCORING, "two dice, added", map(_scoring_row, charts.scoring), first=2),
        _chart("Credit Chart: goal", "one die", _picks(charts.goal)),
    ]
    if rules.arc is None:
        front.append(_chart("Credit Chart: assists", "one die, twice", _picks(charts.assist)))
    faces = [Face(Card.heading, tuple(front), summary(rules), (NOTICE,))]
    if rules.arc is not None:
        back = tuple(_in_order(title, rows) for title, rows in rules.arc.printed().items())
        faces.append(Face("ARC Tables", back, arc_summary(), (ARC_NOTICE,)))
    return Card(tuple(faces), rules_label(rules, house=False))


def _fitted_faces(rules: Rules, play: PrintedChart) -> tuple[Face, Face]:
    """Every chart is on the front, so that the card need not be turned over in play."""
    assert rules.arc is not None and rules.fitted is not None
    runs = [(one, len(list(run))) for one, run in groupby(rules.fitted.shots)]
    shots = [
        f"{PICK_WORDS[one]}: a chance" if isinstance(one, Pick) else SHOT_WORDS[one]
        for one, _ in runs
    ]
    calls = []
    for pen, row in enumerate(rules.fitted.calls):
        first, *rest = [" ".join(one) for one in row.printed() if one[1] != NO_CALL] or ["No call"]
        calls.append(ChartRow(str(pen), first, ", ".join(rest)))
    charts = (
        play,
        _in_order(Chart.SHOT, in_turn([count for _, count in runs], shots)),
        _chart(Chart.OFFENDER, "one die, against the defenders", _picks(rules.fitted.offenders)),
        PrintedChart(Chart.CALL, "his PEN; two dice, in order", tuple(calls)),
        _in_order(Chart.MISCONDUCT, rules.arc.printed()[Chart.MISCONDUCT]),
    )
    return (
        Face("Fitted Charts", charts, fitted_reminders(), (FITTED_NOTICE,)),
        Face("Fitted Rules", (), fitted_summary(rules), (FITTED_NOTICE, _DEBT, ARC_NOTICE)),
    )


def _in_order(title: str, rows: Iterable[tuple[str, str]]) -> PrintedChart:
    return PrintedChart(title, "two dice, read in order", tuple(ChartRow(*row) for row in rows))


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


def _chart(title: str, dice: str, rows: Iterable[tuple[str, str]], first: int = 1) -> PrintedChart:
    """Neighbouring throws with the same result share a row."""
    merged = []
    for (result, note), run in groupby(enumerate(rows, first), key=lambda pair: pair[1]):
        low, *more = (throw for throw, _ in run)
        merged.append(ChartRow(f"{low}–{more[-1]}" if more else str(low), result, note))
    return PrintedChart(str(title), dice, tuple(merged))


def _picks(picks: Sequence[Pick]) -> list[tuple[str, str]]:
    return [(PICK_WORDS[pick], PICK_NOTES.get(pick, "")) for pick in picks]


def _play_row(row: PlayRow) -> tuple[str, str]:
    def when(situations: Iterable[Situation]) -> str:
        return " or ".join(SITUATION_WORDS[situation] for situation in situations)

    # The engine takes the first exception that holds, so in print the last word goes to it.
    notes = []
    for result, run in groupby(row.exceptions, key=lambda exception: exception[1]):
        but = "But if" if result is row.result else "If"
        notes.append(f"{but} {when(one for one, _ in run)}, {PLAY_WORDS[result].lower()}")
    return PLAY_WORDS[row.result], ". ".join(reversed(notes))


def _scoring_row(row: ScoringRow) -> tuple[str, str]:
    graded = [(grade, row.against(grade)) for grade in ("X", "XX")]
    notes = [
        f"Against {' or '.join(grade for grade, _ in run)}, {SHOT_WORDS[shot].lower()}"
        for shot, run in groupby(graded, key=lambda pair: pair[1])
        if shot is not row.result
    ]
    return SHOT_WORDS[row.result], ". ".join(notes)
