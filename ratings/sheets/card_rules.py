"""The rules in brief, for the card. The numbers and the house rules are the engine's own."""

from typing import NamedTuple

from ratings.engine import charts
from ratings.engine.overtime import Overtime
from ratings.engine.rules import Rules
from ratings.engine.switches import SWITCH_WORDS, Switch
from ratings.sheets.arc_text import DICE, PROCEDURE


class Paragraph(NamedTuple):
    title: str
    words: str


def summary(rules: Rules) -> tuple[Paragraph, ...]:
    paragraphs = {
        "The clock": _clock(rules),
        "Face-offs": (
            "One die each, plus FCA: +1 at home, −1 shorthanded, +1 with the goalie pulled. "
            "Higher takes the puck and throws on the Play Chart. On a tie, throw with nothing "
            "added until one is higher. Face off to start a period and at each stoppage: a goal, "
            "a disallowed goal, a catch, a Penalty Chart result, a tied loose puck."
        ),
        "Loose puck": "One die each, nothing added. Higher takes it.",
        "Lines": (
            f"A line and its pair need {charts.REST} plays of rest, or an intermission. At a "
            f"stoppage, one that has been on for {charts.MUST_CHANGE_AFTER} plays must change if "
            f"another is rested. After more than {charts.TIRED_AFTER} it is tired. A change on the "
            "move gives the other team the puck. Substitutes come in at stoppages."
        ),
        "Penalties": _penalties(rules),
        "PK throw": (
            "A team with fewer men is shorthanded, and may throw one die in place of the Play "
            "Chart: at or under its PK it keeps the puck, or else is intercepted."
        ),
        "Goals": _goals(rules),
        "Empty net": (
            "Pull the goalie at a stoppage or with the puck. Any shot not missed or blocked then "
            "scores: throw until there is a scorer. He may return at any time, but after his team "
            f"throws a {charts.STRANDING_DIE}, not until it has the puck or play stops."
        ),
        "Ties": _ties(rules.overtime),
        "House rules": " ".join(f"{SWITCH_WORDS[switch]}." for switch in rules.switches),
    }
    return tuple(Paragraph(title, words) for title, words in paragraphs.items() if words)


def arc_summary() -> tuple[Paragraph, ...]:
    deck = Paragraph("The deck", f"The command “ratings arc print” makes the cards. {DICE}")
    return (deck, *(Paragraph(title, " ".join(steps)) for title, steps in PROCEDURE.items()))


def _clock(rules: Rules) -> str:
    free = Switch.FREE_PENALTY_THROW in rules.switches
    return (
        f"A period is {charts.PLAYS_PER_PERIOD} plays of {charts.SECONDS_PER_PLAY} seconds. "
        "Only these cost a play: a Play Chart throw, a PK throw, "
        + "the first Penalty Chart throw, "
        * (not free)
        + "and a face-off's first tie. Finish a play once begun. A game may not end on Penalty: "
        "face off and throw once more."
    )


def _penalties(rules: Rules) -> str:
    full = Switch.FULL_PENALTIES in rules.switches
    return (
        f"The man sits out the next {charts.PENALTY_PLAYS} plays, and his position stays empty. "
        f"A power-play goal frees {'nobody' if full else 'the man with least time left'}. "
        f"A penalty to an empty position, or to a team {charts.MOST_MEN_DOWN} men down, is a "
        "face-off only. Among several P players, draw lots."
    )


def _goals(rules: Rules) -> str:
    assists = (
        "For the assists, turn to the ARC Tables."
        if rules.arc
        else "An assist to the scorer, an empty position or a man who has one is lost."
    )
    return (
        "A goal that falls to an empty position is disallowed. A disallowed goal is a save. "
        f"{assists} Of equal ratings, the man with more points is higher."
    )


def _ties(overtime: Overtime | None) -> str:
    if overtime is None:
        return "A tie stands."
    shootout = (
        f" Shootout: {charts.SHOOTOUT_MEN} men each, then one each until settled. "
        f"One die, and {charts.SHOOTOUT_SCORES_FROM} or more scores."
    )
    return f"Overtime is {overtime}." + shootout * overtime.shootout
