"""What a league is made of. League files hold these, so a new field needs a default."""

from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from ratings.engine.rules import Rules
from ratings.hand.record import StoredRoster
from ratings.replay.bracket import BEST_OF
from ratings.replay.standings import Result


@dataclass(frozen=True, kw_only=True)
class Settings:
    name: str
    seed: int
    rules: Rules  # with the regular season's overtime
    schedule: str  # what kind it is, in words
    my_teams: tuple[str, ...] = ()
    sheet_lines: bool = False  # the sheet's line-up every night, not each man's real games
    playoff_teams: int | None = None  # None suits the size of the league
    best_of: int = BEST_OF


@dataclass(frozen=True, kw_only=True)
class Member:
    """A team of the league, and where to look for later edits to it."""

    roster: StoredRoster  # with its code and division in this league
    file: str  # relative to the output folder if it is inside it
    # Teams of one season share a pool, in which a player's id means one man.
    pool: str


class Slot(NamedTuple):
    """What a result is filed under. A playoff result counts only while the bracket has its slot."""

    round: int  # 0 is the regular season
    game: int  # of the season, or of the series
    away: str
    home: str


@dataclass(frozen=True, slots=True)
class Fixture:
    """A game, played or to come."""

    number: int  # what the user calls it
    day: int  # of play, from 1
    date: date | None
    slot: Slot
    result: Result | None = None
    in_progress: bool = False  # begun by hand
    stage: str = ""  # in the playoffs, as in `Final, game 3`

    @property
    def away(self) -> str:
        return self.slot.away

    @property
    def home(self) -> str:
        return self.slot.home

    @property
    def teams(self) -> tuple[str, str]:
        return self.away, self.home

    @property
    def playoff(self) -> bool:
        return self.slot.round > 0

    @property
    def when(self) -> str:
        return self.stage or (self.date.isoformat() if self.date else f"Day {self.day}")

    @property
    def final_score(self) -> tuple[int, int] | None:
        """As the papers give it: a shootout adds one to the winner's."""
        if (game := self.result) is None:
            return None
        won = game.shootout_winner
        return game.away_goals + (won == self.away), game.home_goals + (won == self.home)

    @property
    def decided(self) -> str:
        """SO, OT or nothing."""
        if self.result is None:
            return ""
        return "SO" if self.result.shootout_winner else "OT" * self.result.overtime

    def __str__(self) -> str:
        if (score := self.final_score) is None:
            return f"Game {self.number} ({self.when}): {self.away} at {self.home}"
        words = f"{self.away} {score[0]} at {self.home} {score[1]} {self.decided}"
        return f"Game {self.number} ({self.when}): {words.rstrip()}"
