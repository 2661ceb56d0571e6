"""Minors, majors and game misconducts a game, estimated from penalty minutes a game.

`python -m ratings.arc.fit_curves` makes the slopes, from figures in Rob Vollman's Hockey Abstract.
"""

from dataclasses import dataclass
from itertools import pairwise
from math import inf

# Penalty minutes a game at which a curve may bend. The last stretch runs on without end.
BENDS = (0.0, 0.4, 0.8, 1.6, inf)
# Few men in the fitted seasons took more minutes a game than this.
WELL_KNOWN_UP_TO = 3.5


def stretches(minutes: float) -> list[float]:
    """How much of `minutes` falls between each bend and the next."""
    return [max(0.0, min(minutes, high) - low) for low, high in pairwise(BENDS)]


@dataclass(frozen=True, slots=True)
class Curve:
    """Straight lines joined end to end. No slope is negative, so more minutes never give less."""

    slopes: tuple[float, ...]

    def __call__(self, minutes: float) -> float:
        total = 0.0  # not sum(), whose rounding differs between versions of Python
        for slope, stretch in zip(self.slopes, stretches(minutes), strict=True):
            total += slope * stretch
        return total


CURVES = {
    "minors": Curve((0.46216, 0.30329, 0.06046, 0.01899)),
    "majors": Curve((0.01132, 0.04543, 0.1303, 0.11905)),
    "game_misconducts": Curve((1e-05, 0.00509, 0.00395, 0.00526)),
}
