"""What the rounds played so far say that a number is worth."""

import numpy as np

from ratings.fit.arrays import Floats, Ints


class Yield:
    """How much of a figure a unit of some number yields, as measured over the rounds so far."""

    def __init__(self, guess: Floats) -> None:
        self.guess = guess
        self.seen, self.units = np.zeros_like(guess), np.zeros_like(guess)

    def add(self, seen: Ints | Floats, units: Floats, memory: float) -> None:
        self.seen = self.seen * memory + seen
        self.units = self.units * memory + units

    @property
    def rate(self) -> Floats:
        """Give the yield. The guess counts as a few observations, for those who have hardly any."""
        return (self.seen + 3) / (self.units + 3 / self.guess)
