"""The parts of the card that every game of plays has. Its numbers are the referee's own."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from ratings.engine.charts import ChartRow, PrintedChart, by_die
from ratings.engine.clock import PLAYS_PER_PERIOD, SECONDS_PER_PLAY
from ratings.engine.rules import Rules
from ratings.engine.switches import Switch
from ratings.rulesets.plays import charts as plays
from ratings.rulesets.plays.charts import Chart, Charts, Pick, PlayRow, Situation
from ratings.rulesets.plays.coach import PK_THROW_FROM
from ratings.rulesets.plays.wording import PICK_NOTES, PICK_WORDS, PLAY_WORDS, SITUATION_WORDS
from ratings.rulesets.printed import Paragraph

LOOSE_PUCK = Paragraph("Loose puck", "One die each, nothing added. Higher takes it.")
LINES = Paragraph(
    "Lines",
    f"A line and its pair need {plays.REST} plays of rest, or an intermission. At a stoppage, one "
    f"that has been on for {plays.MUST_CHANGE_AFTER} plays must change if another is rested. After "
    f"more than {plays.TIRED_AFTER} it is tired. A change on the move gives the other team the "
    "puck. Substitutes come in at stoppages.",
)
PK_THROW_RULE = Paragraph(
    "PK throw",
    "A team with fewer men is shorthanded, and may throw one die in place of the Play Chart: at or "
    "under its PK it keeps the puck, or else is intercepted.",
)


def clock_rule(rules: Rules, penalty_chart: str) -> Paragraph:
    free = Switch.FREE_PENALTY_THROW in rules.switches
    penalty = "" if free else f"the first {penalty_chart} throw, "
    return Paragraph(
        "The clock",
        f"A period is {PLAYS_PER_PERIOD} plays of {SECONDS_PER_PLAY} seconds. Only these cost a "
        f"play: a Play Chart throw, a PK throw, {penalty}"
        "and a face-off's first tie. Finish a play once begun. A game may not end on Penalty: "
        "face off and throw once more.",
    )


def face_off_rule(stoppages: str) -> Paragraph:
    return Paragraph(
        "Face-offs",
        "One die each, plus FCA: +1 at home, −1 shorthanded, +1 with the goalie pulled. Higher "
        "takes the puck and throws on the Play Chart. On a tie, throw with nothing added until one "
        f"is higher. Face off to start a period and at each stoppage: {stoppages}.",
    )


def solitaire_rule(pulling: str) -> Paragraph:
    """Say how the automatic coach plays. `pulling` is when he pulls his goalie."""
    return Paragraph(
        "Solitaire",
        "To coach the other side, start each period with line 1 and pair 1, and go 1, 2, 3. "
        f"Change when you must, and on the move when defending after {plays.TIRED_AFTER} plays or "
        f"more. With PK {PK_THROW_FROM} or more, take the PK throw. {pulling}",
    )


def minor_words(rules: Rules) -> str:
    full = Switch.FULL_PENALTIES in rules.switches
    return (
        f"The man sits out the next {plays.PENALTY_PLAYS} plays, and his position stays empty. "
        f"A power-play goal frees {'nobody' if full else 'the man with least time left'}. "
        f"A penalty to an empty position, or to a team {plays.MOST_MEN_DOWN} men down, is a "
        "face-off only."
    )


def empty_net_words(against_it: str) -> str:
    return (
        f"Pull the goalie at a stoppage or with the puck. {against_it} He may return at any time, "
        f"but after his team throws a {plays.STRANDING_DIE}, not until it has the puck or play "
        "stops."
    )


def play_chart(charts: Charts) -> PrintedChart:
    return PrintedChart(Chart.PLAY, "one die", by_die(map(play_row_words, charts.play)))


def pick_rows(picks: Sequence[Pick]) -> tuple[ChartRow, ...]:
    return by_die((PICK_WORDS[pick], PICK_NOTES.get(pick, "")) for pick in picks)


def play_row_words(row: PlayRow) -> tuple[str, str]:
    def when(situations: Iterable[Situation]) -> str:
        return " or ".join(SITUATION_WORDS[situation] for situation in situations)

    # The engine takes the first exception that holds, so in print the last word goes to it.
    notes = []
    for result, run in groupby(row.exceptions, key=lambda exception: exception[1]):
        but = "But if" if result is row.result else "If"
        notes.append(f"{but} {when(one for one, _ in run)}, {PLAY_WORDS[result].lower()}")
    return PLAY_WORDS[row.result], ". ".join(reversed(notes))
