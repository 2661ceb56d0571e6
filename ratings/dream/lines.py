"""Where a dream team's skaters play. They come best first, with translated figures."""

from collections.abc import Sequence

from ratings.rate.bands import BAND_GAMES
from ratings.rate.lineup import line_up
from ratings.roster.lineup import FULL_BENCH, SHEET
from ratings.roster.model import Line, Pair, Skater
from ratings.roster.positions import LINE_SPOTS, is_defenceman, misfit

_SCALED = ("g", "a", "ppg", "ppa", "shg", "pim")


def by_position(forwards: Sequence[Skater], lines: int) -> list[int]:
    """Put first those who fit on so many lines in their own positions. Give their indexes."""
    room, placed, rest = dict.fromkeys(LINE_SPOTS, lines), [], []
    for n, man in enumerate(forwards):
        fits = [(misfit(man, spot), -free, spot) for spot, free in room.items() if free]
        if fits and min(fits)[0] <= 1:
            room[min(fits)[-1]] -= 1
            placed.append(n)
        else:
            rest.append(n)
    return placed + rest


def lined_up(skaters: Sequence[Skater]) -> tuple[list[Skater], list[Line], list[Pair]]:
    """Make the 1975 sheet's lines, and give the men as a rule set should pick its units from them.

    Places go by games played. So those who are to dress get a full season, and the spares a game.
    """
    forwards, defence = ([m for m in skaters if is_defenceman(m) is back] for back in (False, True))
    forwards, defence = forwards[: FULL_BENCH.forwards], defence[: FULL_BENCH.defencemen]
    dressing = {man.name for man in (*forwards, *defence)}
    men = {man.name: _regular(man) if man.name in dressing else _spare(man) for man in skaters}
    on_sheet = [forwards[n] for n in by_position(forwards, SHEET.lines)[: SHEET.forwards]] + defence
    if len(on_sheet) < len(SHEET.places):
        on_sheet = list(skaters)
    return list(men.values()), *line_up([men[man.name] for man in on_sheet], BAND_GAMES)


def _regular(man: Skater) -> Skater:
    """He is credited with half of what he would have done in the games that he missed."""
    return _over(man, BAND_GAMES, 2 * BAND_GAMES / (BAND_GAMES + (man.gp or BAND_GAMES)))


def _spare(man: Skater) -> Skater:
    return _over(man, 1, 1 / BAND_GAMES).model_copy(update={"rating": 0, "p": False})


def _over(man: Skater, games: int, scale: float) -> Skater:
    figures = {key: round(his * scale) for key in _SCALED if (his := getattr(man, key)) is not None}
    return man.model_copy(update=figures | {"gp": games})
