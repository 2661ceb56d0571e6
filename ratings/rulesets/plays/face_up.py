"""The charts of the run of play as they stand for one throw, with each exception already taken."""

from collections.abc import Collection, Sequence

from ratings.engine.charts import ChartRow, PrintedChart, by_die, one_die
from ratings.rulesets.plays.charts import Chart, Play, PlayRow, Situation
from ratings.rulesets.plays.printed import play_row_words
from ratings.rulesets.plays.wording import PLAY_WORDS, SITUATION_WORDS

_MOST_APART = 99  # further than any two totals of a contest


def play_chart(rows: Sequence[PlayRow], situations: Collection[Situation]) -> list[PrintedChart]:
    def words(row: PlayRow) -> tuple[str, str]:
        result, why = row.under(situations)
        return (PLAY_WORDS[result], f"({SITUATION_WORDS[why]})") if why else play_row_words(row)

    return [PrintedChart(Chart.PLAY, "one die", by_die(map(words, rows)))]


def pk_chart(pk: int) -> list[PrintedChart]:
    results = (PLAY_WORDS[Play.KEEP if die <= pk else Play.INTERCEPTED] for die in range(1, 7))
    return one_die(Chart.PK, results, f"one die, with PK {pk}")


def contest_chart(
    chart: Chart, teams: Sequence[str], bonuses: tuple[int, int], on_tie: str
) -> list[PrintedChart]:
    """Make the chart of one die against another. It is read by how far the visitors lead."""
    added = (f", {team} {bonus:+}" for team, bonus in zip(teams, bonuses, strict=True) if bonus)
    rows = (
        ChartRow(f"{teams[0]} higher", f"{teams[0]} has the puck", throws=range(1, _MOST_APART)),
        ChartRow(f"{teams[1]} higher", f"{teams[1]} has the puck", throws=range(-_MOST_APART, 0)),
        ChartRow("Level", f"Tied, {on_tie}", throws=range(1)),
    )

    def lead(dice: Sequence[int]) -> int:
        return dice[0] + bonuses[0] - dice[1] - bonuses[1]

    return [PrintedChart(chart, "one die each" + "".join(added), rows, reading=lead)]
