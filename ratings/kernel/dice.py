"""The dice of `engine.dice`, unpacked some way ahead."""

from typing import Any

import numpy as np

from ratings.engine import dice as plain
from ratings.engine.dice import DICE_PER_WORD
from ratings.kernel.jit import compiled, inlined, keep_apart
from ratings.kernel.structs import Array

GAMMA = np.uint64(plain.GAMMA)
FRACTION = np.uint64(2**60 - 1)
DICE_AHEAD = 128
# The fields that a rink needs for its dice.
DICE_FIELDS: dict[str, Any] = {
    "dice_state": np.uint64,
    "dice_used": np.uint32,
    "dice": (np.uint8, DICE_AHEAD),
}


@inlined
def mix(word: np.uint64) -> np.uint64:
    word = (word ^ word >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    word = (word ^ word >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return word ^ word >> np.uint64(31)


@compiled
def seed_dice(rink: Array, seed: np.uint64, stream: int) -> None:
    rink.dice_state = mix(mix(seed + GAMMA) + np.uint64(stream))
    rink.dice_used = DICE_AHEAD


@compiled
def _unpack(rink: Array) -> None:
    keep_apart()
    state = rink.dice_state
    for word in range(DICE_AHEAD // DICE_PER_WORD):
        state += GAMMA
        fraction = mix(state) >> np.uint64(4)
        for digit in range(DICE_PER_WORD):
            fraction = (fraction & FRACTION) * np.uint64(6)
            rink.dice[word * DICE_PER_WORD + digit] = (fraction >> np.uint64(60)) + np.uint64(1)
    rink.dice_state = state
    rink.dice_used = 0


@inlined
def die(rink: Array) -> int:
    if rink.dice_used == DICE_AHEAD:
        _unpack(rink)
    used = rink.dice_used
    rink.dice_used = used + 1
    return np.int64(rink.dice[used])  # type: ignore[return-value]  # signed, for subtraction


@compiled
def two_in_order(rink: Array) -> int:
    """Two dice read as 11 to 66, and given as 0 to 35."""
    first = die(rink)
    return 6 * (first - 1) + die(rink) - 1


@compiled
def draw_lots(rink: Array, positions: int) -> int:
    """Draw one of a set of positions, a bit for each. The die's faces are shared out evenly."""
    count, rest = 0, positions
    while rest:
        count, rest = count + 1, rest & (rest - 1)
    index = 0 if count == 1 else count
    while index >= count:
        index = (die(rink) - 1) // (6 // count)
    position = -1
    while index >= 0:
        position += 1
        index -= positions >> position & 1
    return position


@inlined
def four_dice(rink: Array, thrown: bool) -> tuple[Any, Any, Any, Any]:
    """Throw four dice, in a game that has thrown only fours so far.

    If not `thrown`, they are only looked at. Reading them anyway is quicker than a branch.
    """
    if rink.dice_used == DICE_AHEAD:
        _unpack(rink)
    used, dice = rink.dice_used, rink.dice
    rink.dice_used = used + 4 * thrown
    return (
        np.int64(dice[used]),
        np.int64(dice[used + 1]),
        np.int64(dice[used + 2]),
        np.int64(dice[used + 3]),
    )
