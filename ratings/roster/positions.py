"""Where a skater plays, from the `pos` in his roster."""

from ratings.roster.model import Skater

LINE_SPOTS = ("RW", "C", "LW")
PAIR_SPOTS = ("RD", "LD")


def positions_of(man: Skater) -> list[str]:
    """List his positions, the main one first. A defenceman is a D, whichever his side."""
    return ["D" if pos in PAIR_SPOTS else pos for pos in man.pos.split("/")] if man.pos else []


def is_defenceman(man: Skater) -> bool:
    return positions_of(man)[:1] == ["D"]
