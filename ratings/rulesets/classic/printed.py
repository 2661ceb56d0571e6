"""The 1975 game in print: its ratings on the roster sheet, and its card of charts and rules."""

from itertools import groupby

from ratings.engine.charts import PrintedChart, by_die
from ratings.roster.model import Goalie, Roster, Skater
from ratings.rulesets.plays import printed as plays
from ratings.rulesets.plays.bench import Pulling
from ratings.rulesets.plays.charts import Chart, PlaysRules, ScoringRow
from ratings.rulesets.plays.wording import SHOT_WORDS
from ratings.rulesets.printed import Badge, Columns, Edition, Face, Paragraph, closing_paragraphs

_NOTICE = (
    "After Proto Hockey (Carlson Games, 1975), independently of its publisher. "
    "Some points are this project's readings or house rules."
)


def rating_column(man: Skater, roster: Roster) -> Columns:
    return {"R": f"{man.rating or ''}{'P' if man.p else ''}"}


def rating_badges(man: Skater | Goalie) -> list[Badge]:
    badges = [Badge("Rating", str(man.rating))] if man.rating else []
    if isinstance(man, Skater) and man.p:
        badges.append(Badge("Takes penalties", "P"))
    return badges


CLASSIC_EDITION = Edition(
    heading="Rosters",
    team=lambda roster: {"PK": roster.pk, "FCA": roster.fca},
    skater=rating_column,
    goalie=lambda man, roster: {"R": man.rating or ""},
    key="PK: penalty killing. FCA: face-offs. R: rating (4 to 1 for a scorer, P for penalties, "
    "X or XX for a goalie). Goalies' SVS: saves, SH: shutouts, G: games.",
    traded="figures with this team, rated on his whole season",
)


def classic_card(rules: PlaysRules) -> list[Face]:
    rows = plays.pick_rows(rules.charts.assist)
    chart = PrintedChart("Credit Chart: assists", "one die, twice", rows, Chart.ASSIST)
    lost = "An assist to the scorer, an empty position or a man who has one is lost."
    return [front_face(rules, lost, chart)]


def front_face(rules: PlaysRules, assists: str, *more: PrintedChart) -> Face:
    """Set out the 1975 charts and rules. `assists` says how those are given."""
    charts, scoring = rules.charts, by_die(map(_scoring_row, rules.charts.scoring), first=2)
    penalty, again = plays.pick_rows(charts.penalty), plays.pick_rows(charts.penalty_again)
    printed = [
        plays.play_chart(charts),
        PrintedChart(Chart.PENALTY, "one die, against the defenders", penalty),
        PrintedChart("Penalty: second throw", "one die", again, Chart.PENALTY_AGAIN),
        PrintedChart(Chart.SCORING, "two dice, added", scoring, reading=sum),
        PrintedChart("Credit Chart: goal", "one die", plays.pick_rows(charts.goal), Chart.GOAL),
    ]
    goals = (
        "A goal that falls to an empty position is disallowed. A disallowed goal is a save. "
        f"{assists} Of equal ratings, the man with more points is higher."
    )
    stoppages = "a goal, a disallowed goal, a catch, a Penalty Chart result, a tied loose puck"
    unguarded = "Any shot not missed or blocked then scores: throw until there is a scorer."
    pulling = (
        f"One goal down in the game's last {Pulling().plays} plays, pull the goalie when you have "
        "the puck. Put him back when defending, or no longer one down."
    )
    paragraphs = [
        plays.clock_rule(rules, Chart.PENALTY),
        plays.face_off_rule(stoppages),
        plays.LOOSE_PUCK,
        plays.LINES,
        Paragraph("Penalties", f"{plays.minor_words(rules)} Among several P players, draw lots."),
        plays.PK_THROW_RULE,
        Paragraph("Goals", goals),
        Paragraph("Empty net", plays.empty_net_words(unguarded)),
        plays.solitaire_rule(pulling),
        *closing_paragraphs(rules),
    ]
    return Face("Charts and Rules", [*printed, *more], paragraphs, (_NOTICE,))


def _scoring_row(row: ScoringRow) -> tuple[str, str]:
    graded = [(grade, row.against(grade)) for grade in ("X", "XX")]
    notes = [
        f"Against {' or '.join(grade for grade, _ in run)}, {SHOT_WORDS[shot].lower()}"
        for shot, run in groupby(graded, key=lambda pair: pair[1])
        if shot is not row.result
    ]
    return SHOT_WORDS[row.result], ". ".join(notes)
