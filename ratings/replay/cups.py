"""The playoffs after each of many runs. The first run's are the games of `play_bracket`."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np

from ratings.bulk.simulator import Simulator
from ratings.engine.events import Side
from ratings.engine.rules import Rules
from ratings.replay.bracket import Seeding, home_ice, next_round, wins_needed
from ratings.replay.playoffs import PlayoffFormat, later_seed, playoff_rules
from ratings.roster.model import Roster

_BATCH = 1000  # brackets whose rounds are played together


class Cups:
    """Give it each run's standings, then `finish`."""

    def __init__(
        self, rosters: Sequence[Roster], rules: Rules, seed: int, playoffs: PlayoffFormat
    ) -> None:
        self.qualified: Counter[str] = Counter()
        self.champions: Counter[str] = Counter()
        self._rosters, self._rules, self._seed = rosters, playoff_rules(rules), seed
        self._seeding = Seeding(rosters, playoffs.teams)
        self._at_home = np.array(home_ice(playoffs.best_of))
        self._fields: list[list[str]] = []
        self._rounds_played = 0

    def add(self, standings: Iterable[Sequence[int]]) -> None:
        for order in standings:
            self._fields.append(self._seeding.seeds([self._rosters[n].team for n in order]))
            if len(self._fields) == _BATCH:
                self.finish()

    def finish(self) -> None:
        fields, self._fields = self._fields, []
        self.qualified.update(team for field in fields for team in field)
        while fields and len(fields[0]) > 1:
            rounds = [next_round(alive) for alive in fields]
            high_won = iter(self._play([pair for pairs in rounds for pair in pairs]))
            for alive, pairs in zip(fields, rounds, strict=True):
                for high, low in pairs:
                    alive.remove(low if next(high_won) else high)
        self.champions.update(alive[0] for alive in fields)

    def _play(self, pairs: Sequence[tuple[str, str]]) -> list[bool]:
        """Whether the higher seed takes each series. Playing all its games names the same team."""
        index = {roster.team: n for n, roster in enumerate(self._rosters)}
        teams = np.array([(index[high], index[low]) for high, low in pairs])[:, None, :]
        fixtures = np.where(self._at_home[:, None], teams[..., ::-1], teams)
        seed = later_seed(self._seed, self._rounds_played)
        self._rounds_played += 1
        (chunk,) = Simulator(self._rosters, fixtures, self._rules).play(1, seed)
        games: Any = chunk.games
        wins = (games["winner"].reshape(len(pairs), -1) == Side.HOME) == self._at_home
        return list(wins.sum(axis=1) >= wins_needed(len(self._at_home)))
