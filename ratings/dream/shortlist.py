"""Who could make the best team of many seasons. Judging everyone would be most of the wait."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import ceil

from scrapers.model import SeasonStats, SkaterStats

# The places at each position, which the seasons share. A few seasons have room for everyone.
_PLACES = 500


def shortlist(seasons: Sequence[SeasonStats]) -> set[str]:
    """Give the ids of the men who were ever among a season's leaders at their position."""
    return {who for stats in seasons for who in _leaders(stats, ceil(_PLACES / len(seasons)))}


def _leaders(stats: SeasonStats, places: int) -> Iterator[str]:
    by_position: dict[str, list[SkaterStats]] = defaultdict(list)
    for man in stats.skaters:
        by_position["".join(man.positions[:1])].append(man)
    for position, men in by_position.items():
        men.sort(key=lambda man: -(man.g or 0) - (man.a or 0))
        # There are two defencemen for each winger, and points say less about them.
        yield from (man.id for man in men[: places * (2 if position == "D" else 1)])
    yield from (man.id for man in sorted(stats.goalies, key=lambda man: -(man.w or 0))[:places])
