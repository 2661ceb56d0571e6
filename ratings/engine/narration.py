"""A game's events in words: the log that a player can check against the charts."""

from ratings.engine.charts import PERIODS
from ratings.engine.events import Event, Goal, LineChange, Penalty, PeriodStart, Remark, Thrown


def period_name(period: int) -> str:
    if period <= PERIODS:
        return ("First", "Second", "Third")[period - 1] + " period"
    return "Overtime" if period == PERIODS + 1 else f"Overtime {period - PERIODS}"


def goal_marks(goal: Goal) -> list[str]:
    """PP, SH and EN, as they apply."""
    return [goal.strength] * (goal.strength != "EV") + ["EN"] * (goal.goalie is None)


def goal_words(goal: Goal) -> str:
    return " ".join(
        [goal.scorer, f"({', '.join(goal.assists) or 'unassisted'})", *goal_marks(goal)]
    )


def penalty_words(penalty: Penalty) -> str:
    return f"{penalty.player} ({penalty.kind}, {penalty.minutes} min)"


def narrate(event: Event) -> str | None:
    """What happened, without the time or the team. None if its throw has said it all."""
    match event:
        case Thrown(chart=chart, dice=dice, result=result):
            return f"{chart} [{' '.join(map(str, dice))}] {result}"
        case Remark(text=text):
            return text
        case PeriodStart():
            return period_name(event.clock.period)
        case LineChange(line=line, pair=pair, on_the_move=on_the_move):
            return f"Line {line} and pair {pair} come on" + ", changing on the move" * on_the_move
        case Goal():
            return f"GOAL: {goal_words(event)}"
        case Penalty():
            return f"PENALTY: {penalty_words(event)}"
    return None
