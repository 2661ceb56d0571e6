"""The ARC cards, procedure and tables in words, for the terminal and for the printed pages."""

from collections.abc import Sequence
from fractions import Fraction

from ratings.arc.chances import exact_chances, fair_chances
from ratings.arc.deck import LAST_CARD, Card, Deck
from ratings.arc.factors import NOTICE, Label
from ratings.arc.procedure import Man, Step, column_for
from ratings.engine.arc_situation import Outcome
from ratings.engine.arc_tables import GAME_MISCONDUCT_MINUTES, ArcTables
from ratings.engine.charts import Chart
from ratings.sheets.tables import Cell, Column, Table, table_text, wrapped

DICE = "Throw two dice of different colours and read them in order, as 11 to 66."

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
        f"Throw on the {Chart.ARC_ASSISTS}. A goalie who has been pulled gets no assist.",
        "Use the AS factors of the skaters on the ice, without the scorer: column 1 if one assist "
        "goes to a skater, column 2 if two do.",
    ),
    "After a penalty": (
        f"The other team throws on the {Chart.RETALIATION}, unless it is two men down. If it "
        "retaliates, pick its man from those on the ice in column 1, by MI or MA.",
        "Both men serve the time shown, in place of the first minor, and leave their positions "
        "empty. It gives no power play, and a goal frees neither.",
        f"After a fight, throw on the {Chart.MISCONDUCT}. Pick from that team's men who were on "
        "the ice, the fighter too, by GM in column 1. For a second man, go round again on the "
        "same card without the first.",
        f"A man thrown out is charged {GAME_MISCONDUCT_MINUTES} minutes, which nobody serves. "
        "An alternate takes his place. With none, the man in his position on the next line or "
        "pair double-shifts. If nobody can, he stays.",
    ),
}

WHY_RANGES_DIP = (
    "A range is not a man's chance, since he may be picked without a throw. So a higher factor "
    "can have a shorter range in column 2: it leaves the best passer his share."
)

OUTCOMES = {"AS": "Assists", "MI": "Minor", "MA": "Fighting major", "GM": "Thrown out"}


def card_text(card: Card) -> str:
    columns = [Column(heading, left=True) for heading in ("Factor", "Column 1", "Column 2")]
    notes = ("Column 1 picks one man, and column 2 two. A is automatic.", WHY_RANGES_DIP, NOTICE)
    return table_text(Table(f"ARC card {card.number}", columns, card.rows(), notes))


def rules_text(tables: ArcTables) -> str:
    lines = [DICE]
    for heading, steps in PROCEDURE.items():
        lines += ["", heading]
        for number, step in enumerate(steps, 1):
            lines += wrapped(f"{number}. {step}", "   ")
    columns = [Column("Dice", left=True), Column("Result", left=True)]
    printed = (Table(chart, columns, rows) for chart, rows in tables.printed().items())
    return "\n".join([*lines, "", table_text(*printed), *wrapped(NOTICE)])


def step_text(step: Step) -> str:
    dice = f"[{''.join(map(str, step.dice))}]" if step.dice else ""
    return "\n".join(wrapped(f"{dice:<5}{step.text}", " " * 5))


def outcome_text(label: Label, outcome: Outcome) -> str:
    names = [f"{man.name} ({man.factor})" for man in outcome.men] + ["the goalie"] * outcome.goalie
    return f"{OUTCOMES[label]}: {', '.join(names) or 'none'}"


def chances_table(deck: Deck, label: Label, men: Sequence[Man], awards: int) -> Table:
    factors = [man.factor for man in men]
    exact = exact_chances(deck, factors, awards, column_for(label, awards))
    columns = [Column("Man", left=True), Column(label), Column("Chance", spec=".1%")]
    columns += [Column("Exactly"), Column("In proportion", spec=".1%")]
    rows: list[list[Cell]] = [
        [man.name, man.factor, float(chance), _fraction(chance), float(fair)]
        for man, chance, fair in zip(men, exact, fair_chances(factors, awards), strict=True)
    ]
    return Table(
        f"Chances when {'one man is' if awards == 1 else f'{awards} men are'} picked", columns, rows
    )


def _fraction(chance: Fraction) -> str:
    return str(chance) if chance.denominator < 10**12 else "(too long to print)"
