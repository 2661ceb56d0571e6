"""Each man's figures in each game of a single replay."""

from collections import defaultdict
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from ratings.roster.model import Roster

if TYPE_CHECKING:
    from ratings.bulk.simulator import Simulator


class Who(NamedTuple):
    team: str
    name: str
    goalie: bool


Outings = dict[Who, dict[int, dict[str, int]]]  # his figures, by the game's place in the schedule


def outings_of(simulator: "Simulator", rosters: Sequence[Roster], seed: int) -> Outings:
    """Play the first run again, a game at a time, since the simulator keeps only totals."""
    skaters = [Who(team.team, man.name, False) for team in rosters for man in team.skaters]
    goalies = [Who(team.team, man.name, True) for team in rosters for man in team.goalies]
    outings: Outings = defaultdict(dict)

    def add(index: int, men: Sequence[Who], totals: Any, first: str, second: str) -> None:
        (played,) = totals["gp"].nonzero()
        figures = (totals[key][played].tolist() for key in (first, second))
        for man, one, other in zip(played.tolist(), *figures, strict=True):
            outings[men[man]][index] = {first: one, second: other}

    for index, game in enumerate(simulator.game_by_game(seed)):
        add(index, skaters, game.skaters, "g", "a")
        add(index, goalies, game.goalies, "saves", "ga")
    return outings
