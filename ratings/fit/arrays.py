"""A fit keeps its figures in arrays, with the men of every roster end to end."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]


def added_up(whose: Ints, figures: Floats, count: int = 0) -> Floats:
    """The total for each index in `whose`."""
    return np.bincount(whose.ravel(), figures.ravel(), count).astype(float)
