"""Where the men who dress on one night play. Those on the sheet keep their places."""

from collections.abc import Collection, Sequence

from ratings.rate.lineup import FEWEST_SKATERS, line_up
from ratings.replay.workload import Workload
from ratings.roster.model import Line, Pair, Roster, Skater

_LINE, _PAIR = ("RW", "C", "LW"), ("RD", "LD")
FORWARD_PLACES = 9


def places_in(roster: Roster, units: Sequence[Line | Pair]) -> list[int]:
    """Each place's man, as his index in `skaters`."""
    index = {man.name: n for n, man in enumerate(roster.skaters)}
    return [index[name] for unit in units for name in unit.names]


def sheet_places(roster: Roster) -> list[int]:
    return places_in(roster, [*roster.lines, *roster.defense])


def fill_places(roster: Roster, dressed: Collection[int], load: Workload) -> list[int]:
    """RW, C, LW of lines 1 to 3, then RD, LD of pairs 1 to 3."""
    men, sheet = roster.skaters, sheet_places(roster)
    lines, pairs = sheet[:FORWARD_PLACES], sheet[FORWARD_PLACES:]
    best_first = sorted(dressed, key=lambda n: (-load.claims[n], n))
    forwards = [n for n in best_first if n not in load.defence]
    defence = [n for n in best_first if n in load.defence]

    def cross_over(source: list[int], target: list[int], keep: int) -> None:
        """Not one of the best: one who has played both ways, or else the least of the spares."""
        while len(source) > keep:
            mover = min(
                reversed(source),
                key=lambda n: (load.among_the_best(n), not _plays_both_ways(men[n]), n in sheet),
            )
            source.remove(mover)
            target.append(mover)

    cross_over(forwards, defence, len(set(lines)))
    cross_over(defence, forwards, len(set(pairs)))
    if len(forwards) < len(_LINE) or len(defence) < len(_PAIR):
        # So few that the sheet is no guide. If need be, a man plays more than he really did.
        recalled = sorted(set(sheet) - set(dressed), key=lambda n: -load.games[n])
        few = [*best_first, *recalled][: max(len(dressed), FEWEST_SKATERS)]
        new_lines, new_pairs = line_up([men[n] for n in few], None)
        return places_in(roster, [*new_lines, *new_pairs])
    return _fill(lines, _LINE, forwards, men) + _fill(pairs, _PAIR, defence, men)


def _fill(
    sheet: list[int], spots: Sequence[str], dressed: list[int], men: Sequence[Skater]
) -> list[int]:
    width = len(spots)
    absent = [n for n in dict.fromkeys(sheet) if n not in dressed]
    spare = [n for n in dressed if n not in sheet]
    stand_in: dict[int, int] = {}
    # The best fit goes first; among equals, the better man takes the higher line.
    for missing, man in sorted(
        ((missing, man) for missing in absent for man in spare),
        key=lambda pair: _misfit(men[pair[1]], spots[sheet.index(pair[0]) % width]),
    ):
        if missing not in stand_in and man not in stand_in.values():
            stand_in[missing] = man
    places = [stand_in.get(n, n) for n in sheet]
    for place, n in enumerate(places):
        if n not in dressed:  # nobody is left to stand in, so somebody takes a second shift
            unit = places[place - place % width :][:width]
            column = places[place % width :: width]
            places[place] = min(
                (man for man in dressed if man not in unit),
                key=lambda man: (man not in column, places.count(man)),
            )
    return places


def _plays_both_ways(man: Skater) -> bool:
    positions = (man.pos or "").split("/")
    return "D" in positions and len(positions) > 1


def _misfit(man: Skater, spot: str) -> int:
    positions = (man.pos or "F").split("/")
    if spot in _PAIR:
        return 2 * ("D" not in positions) + (man.shoots not in (None, spot[0]))
    if spot in positions:
        return positions.index(spot) > 0
    wing = spot != "C"
    if "F" in positions or (wing and "W" in positions):
        return 1
    return 2 if wing and {"LW", "RW"} & set(positions) else 3
