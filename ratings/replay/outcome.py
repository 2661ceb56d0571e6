"""What a replay gave. Every figure is a mean for one run, and a chance is a share of the runs."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from ratings.engine.rules import Rules
from ratings.replay.playoffs import Bracket
from ratings.replay.schedule import Schedule
from ratings.replay.standings import Result
from ratings.roster.model import Goalie, Roster, Skater


class Range(NamedTuple):
    """Nine runs in ten fell from `low` to `high`."""

    least: int
    low: int
    high: int
    most: int


@dataclass(frozen=True)
class TeamSeason:
    roster: Roster
    gp: float
    w: float
    l: float
    t: float
    otl: float  # losses that earned a point; not in `l`
    pts: float
    gf: float
    ga: float
    shots: float
    pim: float
    power_plays: float
    pp_goals: float
    pts_range: Range
    first: float  # in the league
    first_in_division: float | None  # None for a team that is in none
    playoffs: float | None  # None if none were played
    champion: float | None


@dataclass(frozen=True)
class SkaterSeason:
    """One man with one team."""

    roster: Roster
    man: Skater
    gp: float
    g: float
    a: float
    pim: float

    @property
    def pts(self) -> float:
        return self.g + self.a


@dataclass(frozen=True)
class GoalieSeason:
    roster: Roster
    man: Goalie
    gp: float
    w: float
    l: float
    t: float
    min: float
    ga: float
    saves: float
    shutouts: float
    a: float


Stay = TypeVar("Stay", SkaterSeason, GoalieSeason)


@dataclass(frozen=True)
class Player(Generic[Stay]):
    """One man with all his teams."""

    stays: Sequence[Stay]

    @property
    def name(self) -> str:
        return self.stays[0].man.name

    @property
    def teams(self) -> str:
        return "/".join(stay.roster.team for stay in self.stays)

    def replayed(self, figure: str) -> float:
        return float(sum(getattr(stay, figure) for stay in self.stays))

    def real(self, figure: str) -> float | None:
        figures = [getattr(stay.man, figure) for stay in self.stays]
        return None if None in figures else sum(figures)


@dataclass(frozen=True)
class Scorer(Player[SkaterSeason]):
    pts_range: Range
    titles: float  # he led the league in points, alone or not


@dataclass(frozen=True)
class Keeper(Player[GoalieSeason]):
    @property
    def gaa(self) -> float | None:
        minutes = self.replayed("min")
        return 60 * self.replayed("ga") / minutes if minutes else None

    @property
    def real_gaa(self) -> float | None:
        minutes, goals, man = self.real("min"), self.real("ga"), self.stays[0].man
        return 60 * goals / minutes if minutes and goals is not None else (man.traded or man).gaa


@dataclass(frozen=True)
class Replay:
    rules: Rules
    schedule: Schedule
    runs: int
    seed: int
    sheet: bool  # the sheets' line-ups played every night
    teams: Sequence[TeamSeason]  # best first
    scorers: Sequence[Scorer]  # most points first
    keepers: Sequence[Keeper]  # lowest average first
    home_share: float  # of the points
    results: Sequence[Result]  # of the first run, in the schedule's order
    bracket: Bracket | None  # only after a single run
    notes: Sequence[str]

    @property
    def rosters(self) -> list[Roster]:
        return [team.roster for team in self.teams]

    @property
    def skaters(self) -> list[SkaterSeason]:
        return [stay for scorer in self.scorers for stay in scorer.stays]

    @property
    def goalies(self) -> list[GoalieSeason]:
        return [stay for keeper in self.keepers for stay in keeper.stays]
