"""The time of a game. Every rule set records it in plays, whatever it counts at the table."""

from typing import NamedTuple

SECONDS_PER_PLAY = 20
PLAYS_PER_PERIOD = 60
PERIODS = 3
PLAYS_PER_MINUTE = 60 // SECONDS_PER_PLAY


def minutes_and_seconds(plays: int) -> str:
    minutes, seconds = divmod(plays * SECONDS_PER_PLAY, 60)
    return f"{minutes}:{seconds:02d}"


class Clock(NamedTuple):
    """`play` counts the play under way, so what happens in one is timed at its end."""

    period: int
    play: int

    @property
    def time(self) -> str:
        return minutes_and_seconds(self.play)


def period_name(period: int) -> str:
    if period <= PERIODS:
        return ("First", "Second", "Third")[period - 1] + " period"
    return "Overtime" if period == PERIODS + 1 else f"Overtime {period - PERIODS}"


def period_label(period: int) -> str:
    """Abbreviate a period as 1, 2, 3, OT, 2OT and so on."""
    extra = period - PERIODS
    return str(period) if extra < 1 else f"{extra if extra > 1 else ''}OT"
