"""The shift game's card: every chart on the front, and the rules on the back."""

from ratings.engine.charts import ChartRow, PrintedChart, by_die
from ratings.rulesets.printed import Face, Paragraph, closing_paragraphs
from ratings.rulesets.shift import coach
from ratings.rulesets.shift.face_up import by_decades, trouble_rows
from ratings.rulesets.shift.tables import NOTICE, POSITIONS, ShiftRules, Tactic

_ROUND = "Start at the white die's position and go round (a 6 starts at RW)"
_THROWS = (
    Paragraph(
        "1. The turn",
        "White names a position on both teams. The visitors read the blue die along that man's "
        "row, and the home team the red. A figure is saves to tally. ★ is a chance for him. → is a "
        "pass: a chance for the forward named by the black die (1–2 RW, 3–4 C, 5–6 LW). The "
        "visitors go first, and a goal ends a team's turn. A white 6 is a scramble: read the row "
        "of the other team's goalie.",
    ),
    Paragraph(
        "2. A chance",
        "White names a defender, who stops it if black is his DEF or less. A 6 names nobody. "
        "Otherwise take the blue and red number, and add the goalie's. If the shooter's SHOT "
        "reaches that, he scores. If not, tally a save.",
    ),
    Paragraph(
        "3. Assists",
        "Black and white, in order, on the team's assist row say how many. A passer always has the "
        f"first. {_ROUND}: first come the men whose AS reaches the blue and red number, and then "
        "the others.",
    ),
    Paragraph(
        "4. A whistle",
        "It ends a turn whose black die was 1–2 (on the visitors) or 5–6 (on the home team). It "
        "falls on the line and pair that are due, even after a power play. Take "
        f"the blue and red number, and add that team's whistle number. {_ROUND}: the first man "
        "whose PEN reaches it is called, if any does. If black is his ROUGH or less, throw for "
        "trouble. Otherwise it is a minor.",
    ),
    Paragraph(
        "5. Trouble",
        f"{_ROUND}: the first opponent whose ROUGH reaches the black die answers him.",
    ),
    Paragraph(
        "A power play",
        "It is the turn after a minor, or after any call marked PP. The man named has his row's "
        "saves and always one chance, with PP against PK. The short-handed team has only a chance "
        "on its own 6, with SH against DEF. Where white names nobody, the centre attacks.",
    ),
)


def shift_card(rules: ShiftRules) -> list[Face]:
    tables = rules.shift
    positions = [*((position, "") for position in POSITIONS), ("Scramble, or nobody", "")]
    minors = (
        ChartRow(str(die), f"{odd.capitalize()} / {even}", "", range(die, die + 1))
        for die, (odd, even) in enumerate(tables.minors, 1)
    )
    both = "blue and red, in order"
    charts = [
        PrintedChart("Number Chart", "blue die down, red die across", by_decades(tables)),
        PrintedChart("Positions", "the white die", by_die(positions)),
        PrintedChart("Minors", "the black die; white odd / even", tuple(minors)),
        PrintedChart("Trouble, answered", both, trouble_rows(tables.answered)),
        PrintedChart("Trouble, not answered", both, trouble_rows(tables.unanswered)),
    ]
    return [
        Face("Shift Charts", charts, _THROWS, (NOTICE,)),
        Face("Shift Rules", (), _rules(rules), (NOTICE,)),
    ]


def _rules(rules: ShiftRules) -> list[Paragraph]:
    tables = rules.shift
    opened, sat_back = tables.tactics[Tactic.OPEN_UP], tables.tactics[Tactic.SIT_BACK]
    tired = tables.tired
    return [
        Paragraph(
            "The game",
            "Three periods of ten turns, each two minutes long. Every throw is four dice: black, "
            "white, blue and red. The game sheet says which line, pair and special unit is due.",
        ),
        Paragraph(
            "Before the game",
            "The home team's sheet gives the rink. A goalie's number is his SAVE plus the rink's "
            "HOME or VISITORS. A team's whistle number is the rink's WHISTLE less the other "
            "team's DRAW. Write all four on the game sheet.",
        ),
        Paragraph(
            "The score sheet",
            "The visitors score at 0:20 into a turn and the home team at 1:20, or 20 seconds later "
            "if the chance's white die was even. Penalties are timed at the turn's end. Plus/minus "
            "counts on every goal but one on a power play. A scramble's shots belong to the "
            "position of the black die, or on a 6 to the centre.",
        ),
        Paragraph(
            "EX",
            "A dressed man whose EX reaches the number comes next after a passer, even from the "
            "bench, but not from the box. Of two such men, the higher EX comes first.",
        ),
        Paragraph(
            "The box",
            "A man misses a turn for each 2 minutes, rounded up. A game misconduct ends his night. "
            "The same position's man on the next unit takes his place, or if he can't, the first "
            "free man on the sheet.",
        ),
        Paragraph(
            "Tactics",
            f"Choose before any turn. Open up: your goalie's number {opened.own:+}, and theirs "
            f"{opened.other:+}. Sit back: yours {sat_back.own:+}, and theirs {sat_back.other:+}.",
        ),
        Paragraph(
            "Lines",
            "Short bench: lines 1 and 2 take the turns of 3 and 4, pair 1 those of pair 3, and "
            f"your goalie's number is {tired:+}. Checking line, for the home team only: line 3 "
            "goes on in the visitors' line 1's turns, and line 1 takes line 3's other turns.",
        ),
        Paragraph(
            "Goalies",
            "You may relieve yours once. Or pull him, for one turn at even strength: the man named "
            "then always has a chance, and a white 6 names the centre. Against an empty net there "
            "are no saves, and a chance that is not stopped is a goal.",
        ),
        Paragraph(
            "Solitaire",
            f"From turn {coach.LATE_FROM + 1} of the third period, open up if behind and sit "
            "back if ahead. Where an overtime loser gets a point, sit back from its turn "
            f"{coach.CAUTIOUS_FROM + 1} if level. Where he gets none, sit back in five minutes of "
            "overtime. Relieve a "
            f"goalie who has let in {coach.HOOK_GOALS} and is {coach.HOOK_BEHIND} behind, if no "
            "more than HOOK turns are gone. Pull him in the last LATE turns, if behind by PULL or "
            "fewer.",
        ),
        Paragraph(
            "Overtime",
            "Units go as in the first period, and five minutes are three turns. Except in the "
            "playoffs, a side has the rink's SKATERS. Four play without the LW, and three without "
            "the LD too. When white names an empty position, the centre reads his row and always "
            "has a chance.",
        ),
        *closing_paragraphs(rules),
    ]
