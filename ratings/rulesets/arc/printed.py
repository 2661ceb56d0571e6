"""The ARC game in print: its factors on the roster sheet, its procedure and its card."""

from collections.abc import Iterable
from dataclasses import replace

from ratings.arc.deck import LAST_CARD
from ratings.arc.factors import KINDS, NOTICE, Label, factor_of, factors_of
from ratings.roster.model import Roster, Skater
from ratings.rulesets.arc.tables import GAME_MISCONDUCT_MINUTES, ArcChart, ArcRules
from ratings.rulesets.classic.printed import CLASSIC_EDITION, front_face, rating_column
from ratings.rulesets.printed import Columns, Face, Paragraph

DICE = "Throw two dice of different colours and read them in order, as 11 to 66."
WHO_ASSISTS = (
    "Use the AS factors of the skaters on the ice, without the scorer: column 1 if one assist "
    "goes to a skater, column 2 if two do."
)
AFTER_A_FIGHT = (
    f"After a fight, throw on the {ArcChart.MISCONDUCT}. Pick from that team's men who were on "
    "the ice, the fighter too, by GM in column 1. For a second man, go round again on the "
    "same card without the first.",
    f"A man thrown out is charged {GAME_MISCONDUCT_MINUTES} minutes, which nobody serves. "
    "An alternate takes his place. With none, the man in his position on the next line or "
    "pair double-shifts. If nobody can, he stays.",
)
PROCEDURE = {
    "Using a card": (
        "Add up the men's factors and take the card with that number. While the sum is over "
        f"{LAST_CARD}, halve every factor, rounding up. A lone man needs no card.",
        "Stay in one column. A man whose cell is A is picked at once.",
        "The others throw once each, lowest factor first. Inside his range a man is picked; "
        "outside it he is out of the running.",
        "Equal factors: one die says who is next, counting RW, C, LW, RD, LD. Two men get three "
        "faces each, three get two, and more get one. On a spare face, throw again.",
        "When the men left equal the picks left, they are picked without a throw. "
        "Stop when no pick is left.",
    ),
    "After a goal": (
        f"Throw on the {ArcChart.ASSISTS}. A goalie who has been pulled gets no assist.",
        WHO_ASSISTS,
    ),
    "After a penalty": (
        f"The other team throws on the {ArcChart.RETALIATION}, unless it is two men down. If it "
        "retaliates, pick its man from those on the ice in column 1, by MI or MA.",
        "Both men serve the time shown, in place of the first minor, and leave their positions "
        "empty. It gives no power play, and a goal frees neither.",
        *AFTER_A_FIGHT,
    ),
}
WHY_RANGES_DIP = (
    "A range is not a man's chance, since he may be picked without a throw. So a higher factor "
    "can have a shorter range in column 2: it leaves the best passer his share."
)

ARC_KEY = f"AS: assists. MI: minors. MA: majors. GM: game misconducts. {NOTICE}"
THE_DECK = Paragraph("The deck", f"Its cards come with the kit, and as a booklet. {DICE}")


def factor_columns(man: Skater, roster: Roster, labels: Iterable[Label]) -> Columns:
    return {label: factor_of(man, roster, label) for label in labels}


def estimate_notes(roster: Roster) -> list[str]:
    """Say whose MI, MA and GM come from penalty minutes, by naming the fewer."""
    estimated = [man.name for man in roster.skaters if factors_of(man, roster).estimated]
    counted = [man.name for man in roster.skaters if man.name not in estimated]
    if not counted:
        return ["MI, MA and GM are estimates."]
    if len(estimated) > len(counted):
        return [f"MI, MA and GM are estimates, but for {', '.join(counted)}."]
    return [f"MI, MA and GM are estimates for {', '.join(estimated)}."] if estimated else []


ARC_EDITION = replace(
    CLASSIC_EDITION,
    heading="ARC Rosters",
    skater=lambda man, roster: {**rating_column(man, roster), **factor_columns(man, roster, KINDS)},
    notes=estimate_notes,
    notices=(ARC_KEY,),
)


def arc_card(rules: ArcRules) -> list[Face]:
    steps = [Paragraph(title, " ".join(steps)) for title, steps in PROCEDURE.items()]
    return [
        front_face(rules, "For the assists, turn to the ARC Tables."),
        Face("ARC Tables", rules.arc.printed(), [THE_DECK, *steps], (NOTICE,)),
    ]
