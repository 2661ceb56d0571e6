"""Where the men who dress on one night play. Those on the sheet keep their places."""

from collections.abc import Collection, Sequence
from itertools import product

from ratings.rate.lineup import FEWEST_SKATERS, line_up
from ratings.roster.lineup import places_in, shape_of
from ratings.roster.model import Roster, Skater
from ratings.roster.positions import LINE_SPOTS, PAIR_SPOTS, positions_of
from ratings.season.workload import Workload


def fill_places(roster: Roster, dressed: Collection[int], load: Workload) -> list[int]:
    """Give each place of the line-up one of those who dress."""
    men, sheet = roster.skaters, places_in(roster, roster.units)
    first_pair = shape_of(roster).forwards
    lines, pairs = sheet[:first_pair], sheet[first_pair:]
    best_first = sorted(dressed, key=lambda n: (-load.claims[n], n))
    forwards = [n for n in best_first if n not in load.defence]
    defence = [n for n in best_first if n in load.defence]

    def cross_over(source: list[int], target: list[int], keep: int) -> None:
        """Move men across, sparing the best: first one who has played both ways, then a spare."""
        while len(source) > keep:
            mover = min(
                reversed(source),
                key=lambda n: (load.among_the_best(n), not _plays_both_ways(men[n]), n in sheet),
            )
            source.remove(mover)
            target.append(mover)

    cross_over(forwards, defence, len(set(lines)))
    cross_over(defence, forwards, len(set(pairs)))
    if len(forwards) < len(LINE_SPOTS) or len(defence) < len(PAIR_SPOTS):
        # So few that the sheet is no guide. If need be, a man plays more than he really did.
        recalled = sorted(set(sheet) - set(dressed), key=lambda n: -load.games[n])
        few = [*best_first, *recalled][: max(len(dressed), FEWEST_SKATERS)]
        new_lines, new_pairs = line_up([men[n] for n in few], None)
        return places_in(roster, [*new_lines, *new_pairs])
    return _fill(lines, LINE_SPOTS, forwards, men) + _fill(pairs, PAIR_SPOTS, defence, men)


def _fill(
    sheet: list[int], spots: Sequence[str], dressed: list[int], men: Sequence[Skater]
) -> list[int]:
    width = len(spots)
    absent = [n for n in dict.fromkeys(sheet) if n not in dressed]
    spare = [n for n in dressed if n not in sheet]
    stand_in: dict[int, int] = {}
    # The best fit goes first; among equals, the better man takes the higher line.
    swaps = list(product(absent, spare))
    swaps.sort(key=lambda swap: _misfit(men[swap[1]], spots[sheet.index(swap[0]) % width]))
    for missing, man in swaps:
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
    positions = positions_of(man)
    return "D" in positions and len(positions) > 1


def _misfit(man: Skater, spot: str) -> int:
    positions = positions_of(man) or ["F"]
    if spot in PAIR_SPOTS:
        return (0 if "D" in positions else 2) + (man.shoots not in (None, spot[0]))
    if spot in positions:
        return positions.index(spot) > 0
    wing = spot != "C"
    if "F" in positions or (wing and "W" in positions):
        return 1
    return 2 if wing and {"LW", "RW"} & set(positions) else 3
