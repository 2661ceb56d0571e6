"""A throw in words, the same in the terminal and on the page."""

from ratings.engine.events import Thrown
from ratings.engine.moves import Throw


def whose_throw(throw: Throw | Thrown, codes: tuple[str, str]) -> str:
    """Give `for PHI` or `against BUF`, or nothing if both teams throw."""
    if throw.side is None:
        return ""
    return f"against {codes[throw.side.other]}" if throw.against else f"for {codes[throw.side]}"


def die_names(throw: Throw, codes: tuple[str, str]) -> list[str]:
    """Say which die is which, in the order that they are given."""
    if throw.colours:
        return [f"{colour.capitalize()} die" for colour in throw.colours]
    if throw.side is None:
        return [f"{code}’s die" for code in codes]
    if throw.count == 1:
        return ["The die"]
    return [f"{place} die" for place in ("First", "Second", "Third", "Fourth")[: throw.count]]
