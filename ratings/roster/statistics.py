"""The statistics that games keep for a skater. Totals, tables and exports all follow this list."""

from typing import NamedTuple


class Stat(NamedTuple):
    key: str  # its field in a roster and in a source, and its key in JSON
    heading: str
    on_sheet: bool = False  # whether the roster sheet has it
    signed: bool = False  # whether it is written as +3


# Every game keeps these.
BASIC_STATS = (
    Stat("gp", "GP"),
    Stat("g", "G", True),
    Stat("a", "A", True),
    Stat("pim", "PIM", True),
)
# A rule set's `keeps` says which of these its games keep.
FURTHER_STATS = (
    Stat("ppg", "PPG"),
    Stat("shg", "SHG"),
    Stat("gwg", "GWG"),
    Stat("shots", "Shots"),
    Stat("plus_minus", "+/-", signed=True),
)
SKATER_STATS = (*BASIC_STATS, *FURTHER_STATS)
SKATER_KEYS = " ".join(stat.key for stat in SKATER_STATS)

FURTHER_KEYS = frozenset(stat.key for stat in FURTHER_STATS)
KINDS_OF_GOAL = frozenset({"ppg", "shg", "gwg"})  # a list of the goals is enough to give these


def with_points(heading: str) -> list[Stat]:
    """List the basic statistics as a table has them, with points after the assists."""
    after = SKATER_KEYS.split().index("a") + 1
    return [*BASIC_STATS[:after], Stat("points", heading), *BASIC_STATS[after:]]
