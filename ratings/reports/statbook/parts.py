"""The parts of the stat book, of which a user may ask for one or all."""

from enum import StrEnum


class Part(StrEnum):
    SKATERS = "skaters"
    GOALIES = "goalies"
    TEAMS = "teams"
    STREAKS = "streaks"
