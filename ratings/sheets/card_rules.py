"""The rules in brief, for the card. The numbers and the house rules are the engine's own."""

from typing import NamedTuple

from ratings.engine import charts
from ratings.engine.fitted_tables import FITTED_PULLING, RALLY_WHEN_DOWN
from ratings.engine.overtime import Overtime
from ratings.engine.rules import Rules
from ratings.engine.switches import SWITCH_WORDS, Switch
from ratings.sheets.arc_text import DICE, PROCEDURE

_LOTS = " Among several P players, draw lots."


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


def fitted_reminders() -> tuple[Paragraph, ...]:
    chance = (
        "Two dice on the other goalie's card. If the man's SHOT is that or more, he scores. If "
        "not, a save and a loose puck."
    )
    goal = "Throw on the team's assist row, then pick by AS on the ARC card."
    rally = (
        f"Double SHOT for a team {RALLY_WHEN_DOWN} or more goals behind, in its last RALLY plays "
        "of the game. A pulled goalie adds SHOT once more."
    )
    call = "A throw beyond his row is a face-off only."
    return tuple(
        map(Paragraph, ("A chance", "A goal", "No call", "Rally"), (chance, goal, call, rally))
    )


def fitted_summary(rules: Rules) -> tuple[Paragraph, ...]:
    """The classic rules in brief, but for what the fitted game does otherwise."""
    assert rules.fitted is not None
    classic = dict(summary(rules))
    deck, card, *_ = arc_summary()
    *_, after_a_fight, thrown_out = PROCEDURE["After a penalty"]
    paragraphs = {
        "The clock": _clock(rules).replace("Penalty Chart", "Offender Chart"),
        "Face-offs": classic["Face-offs"]
        .replace("a Penalty Chart result", "a Penalty")
        .replace("a disallowed goal, ", ""),
        "Loose puck": classic["Loose puck"],
        "Lines": classic["Lines"],
        "Extra shifts": (
            "A man with EX also plays on line or pair 3, in that many periods counted from the "
            "last, and in overtime. His sheet shows where."
        ),
        "Goals": (
            "A chance for an empty position is a miss. After a goal, the team's assist row says "
            f"how many assists. {PROCEDURE['After a goal'][1]} A pulled goalie has no assist."
        ),
        "Empty net": (
            "Pull the goalie at a stoppage or with the puck. Against it a chance is a goal, and "
            "anything else a miss. He may return at any time, but after his team throws a "
            f"{charts.STRANDING_DIE}, not until it has the puck or play stops. To coach as the "
            f"computer does: 1 or {FITTED_PULLING.down} behind with PULL plays left, pull him "
            "once you have the puck, and leave him out."
        ),
        "PK throw": classic["PK throw"],
        "Penalties": (
            "The Offender Chart names a man, and his row of the Call Table says what he gets. "
            "Face off, call or no call."
        ),
        "Minor": _penalties(rules).removesuffix(_LOTS),
        "Coincident, or a fight": (
            "An opponent on the ice goes too, picked in column 1: by MI for "
            f"{rules.fitted.coincident.plays} plays, or in a fight by MA for "
            f"{rules.fitted.fight.plays}. Both positions stay empty, and a goal frees neither. If "
            f"the opponents are {charts.MOST_MEN_DOWN} men down, it is a minor."
        ),
        "Misconducts": f"{after_a_fight} {thrown_out}",
        card.title: card.words,
        deck.title: deck.words,
        "Ties": classic["Ties"],
        "House rules": classic.get("House rules", ""),
    }
    return tuple(Paragraph(title, words) for title, words in paragraphs.items() if words)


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
        f"face-off only.{_LOTS}"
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
