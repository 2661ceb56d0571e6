"""When a traded man is with a team. No source gives the day, so his games mark the place."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from math import ceil

from ratings.roster.model import Goalie, Roster, Skater


def moved_on(man: Skater | Goalie, team: str) -> bool:
    """Whether he finished the season with another team."""
    return man.traded is not None and team in man.traded.teams.split()[:-1]


@dataclass(frozen=True)
class Stints:
    team: str
    league: Sequence[Roster]
    facing: Sequence[Collection[str]]  # for each of the team's games, ids that the opponents dress

    def absence(self, man: Skater | Goalie) -> list[int]:
        """For each game, how many games it lies outside his stint: 0 while he is here."""
        count = len(self.facing)
        if not man.traded:
            return [0] * count
        first, stop = (ceil(count * share) for share in self._stint(man))
        return [
            count if man.id in opponents else max(first - game, game + 1 - stop, 0)
            for game, opponents in enumerate(self.facing)
        ]

    def _stint(self, man: Skater | Goalie) -> tuple[float, float]:
        """Give the beginning and end of his time here, as shares of the season."""
        teams = man.traded.teams.split() if man.traded else []
        whole = (man.traded or man).gp or 0
        if self.team not in teams or not man.gp or whole <= man.gp:
            return 0, 1
        known = {
            roster.team: other.gp
            for roster in self.league
            if roster.team in teams
            for other in (roster.skaters if isinstance(man, Skater) else roster.goalies)
            if other.id == man.id
        }
        elsewhere = whole - man.gp
        earlier = teams[: teams.index(self.team)]
        before = sum(known.get(code) or elsewhere / (len(teams) - 1) for code in earlier)
        before = min(before, elsewhere)
        return before / whole, (before + man.gp) / whole
