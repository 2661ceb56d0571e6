"""The statistics that games keep for a skater. Totals, tables and exports all follow this list."""

from typing import NamedTuple


class Stat(NamedTuple):
    key: str  # its field in a roster and in a source, and its key in JSON
    heading: str
    on_sheet: bool = False  # whether the roster sheet has it


SKATER_STATS = (
    Stat("gp", "GP"),
    Stat("g", "G", True),
    Stat("a", "A", True),
    Stat("pim", "PIM", True),
)
SKATER_KEYS = " ".join(stat.key for stat in SKATER_STATS)


def with_points(heading: str) -> list[Stat]:
    """List the statistics as a table has them, with points after the assists."""
    after = SKATER_KEYS.split().index("a") + 1
    return [*SKATER_STATS[:after], Stat("points", heading), *SKATER_STATS[after:]]
