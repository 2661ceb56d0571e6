"""The playoffs after each of many runs. The first run's are the games of `play_bracket`."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np

from ratings.bulk.simulator import Simulator
from ratings.engine.events import Side
from ratings.engine.rules import Rules
from ratings.replay.playoffs import later_seed, playoff_rules
from ratings.roster.model import Roster
from ratings.season.bracket import Pairing, play_out
from ratings.season.playoff_format import PlayoffFormat, Seeding, wins_needed

_BATCH = 1000  # brackets whose rounds are played together


class Cups:
    """It counts playoff places and titles. `add` each run's standings, and then `finish`."""

    def __init__(
        self, rosters: Sequence[Roster], rules: Rules, seed: int, playoffs: PlayoffFormat
    ) -> None:
        self.qualified: Counter[str] = Counter()
        self.champions: Counter[str] = Counter()
        self._rosters, self._rules, self._seed = rosters, playoff_rules(rules), seed
        self._playoffs, self._seeding = playoffs, Seeding(rosters, playoffs.teams)
        self._fields: list[list[str]] = []
        self._rounds_played = 0

    def add(self, standings: Iterable[Sequence[str]]) -> None:
        for order in standings:
            self._fields.append(self._seeding.seeds(order))
            if len(self._fields) == _BATCH:
                self.finish()

    def finish(self) -> None:
        fields, self._fields = self._fields, []
        self.qualified.update(team for field in fields for team in field)
        self.champions.update(alive[0] for alive in play_out(fields, self._playoffs, self._play))

    def _play(self, pairings: Sequence[Pairing]) -> list[str]:
        """Give each series' winner. Playing all its games names the same team as stopping would."""
        index = {roster.team: n for n, roster in enumerate(self._rosters)}
        teams = np.array([(index[one.high], index[one.low]) for one in pairings])[:, None, :]
        at_home = np.array(pairings[0].home_ice)
        fixtures = np.where(at_home[:, None], teams[..., ::-1], teams)
        seed = later_seed(self._seed, self._rounds_played)
        self._rounds_played += 1
        (chunk,) = Simulator(self._rosters, fixtures, self._rules).play(1, seed)
        games: Any = chunk.games
        wins = (games["winner"].reshape(len(pairings), -1) == Side.HOME) == at_home
        high_won = wins.sum(axis=1) >= wins_needed(len(at_home))
        return [one.high if won else one.low for one, won in zip(pairings, high_won, strict=True)]
