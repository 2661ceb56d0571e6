"""Where a skater plays, from the `pos` and the figures in his roster."""

from ratings.roster.model import Skater, season_length

LINE_SPOTS = ("RW", "C", "LW")
PAIR_SPOTS = ("RD", "LD")
_USUAL_GAMES, _FULL_SEASON = 70, 80


def positions_of(man: Skater) -> list[str]:
    """List his positions, the main one first. A defenceman is a D, whichever his side."""
    return ["D" if pos in PAIR_SPOTS else pos for pos in man.pos.split("/")] if man.pos else []


def is_defenceman(man: Skater) -> bool:
    return positions_of(man)[:1] == ["D"]


def misfit(man: Skater, spot: str) -> int:
    """Rate how far he is from his own position in that spot, from 0 to 3."""
    positions = positions_of(man) or ["F"]
    if spot in PAIR_SPOTS:
        return (0 if "D" in positions else 2) + (man.shoots not in (None, spot[0]))
    if spot in positions:
        return positions.index(spot) > 0
    wing = spot != "C"
    if "F" in positions or (wing and "W" in positions):
        return 1
    return 2 if wing and {"LW", "RW"} & set(positions) else 3


def depth(man: Skater) -> float:
    """Judge how high on a team he plays: his points a game, and a little for being a regular."""
    if man.points is None:
        return 0.3 + 0.2 * man.rating
    games = (
        ((man.traded or man).gp or _USUAL_GAMES) * _FULL_SEASON / season_length(man, _FULL_SEASON)
    )
    # A few games' luck makes no star, so everyone is charged ten poor ones.
    return (man.judged_points + 1) / (games + 10) + 0.1 * min(games / _USUAL_GAMES, 1)
