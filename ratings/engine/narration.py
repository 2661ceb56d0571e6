"""A game's events in words: the log that a player can check against the charts."""

from ratings.engine.clock import period_name
from ratings.engine.events import Event, Goal, LineChange, Penalty, PeriodStart, Remark, Thrown


def goal_marks(goal: Goal) -> list[str]:
    """List PP, SH and EN, as they apply to a goal."""
    marks: list[str] = [] if goal.strength == "EV" else [goal.strength]
    return marks if goal.goalie else [*marks, "EN"]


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
            how = ", changing on the move" if on_the_move else ""
            return f"Line {line} and pair {pair} come on{how}"
        case Goal():
            return f"GOAL: {goal_words(event)}"
        case Penalty():
            return f"PENALTY: {penalty_words(event)}"
    return None
