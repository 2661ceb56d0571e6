"""What is always on view: the score, the clock, who is on and for how long, and the box."""

from dataclasses import dataclass

from ratings.engine.charts import POSITIONS
from ratings.engine.events import Goal, Save, ShootoutAttempt, Side, minutes_and_seconds
from ratings.engine.narration import period_name
from ratings.engine.rink import Rink
from ratings.roster.model import Goalie, Roster, Skater


@dataclass(frozen=True)
class Shift:
    """A forward line or a defence pair on the ice."""

    number: int
    plays: int  # how long it has been on
    men: dict[str, Skater | None]  # by position. None is a place left empty by a penalty


@dataclass(frozen=True)
class Boxed:
    name: str
    plays_left: int

    @property
    def time_left(self) -> str:
        return minutes_and_seconds(self.plays_left)


@dataclass(frozen=True)
class TeamBoard:
    side: Side
    roster: Roster
    pk: int  # this and `fca` are the rule set's, which may not be the roster's
    fca: int
    goals: int
    shots: int
    shootout_goals: int | None  # None until there is a shootout
    has_puck: bool
    advantage: int  # over zero is a power play, and under it shorthanded
    tired: bool
    line: Shift
    pair: Shift
    goalie: Goalie
    pulled: bool
    box: tuple[Boxed, ...]
    ejected: tuple[str, ...]


@dataclass(frozen=True)
class Scoreboard:
    period: int
    period_name: str
    time: str  # gone in the period
    play: int
    plays_left: int
    teams: tuple[TeamBoard, TeamBoard]  # by Side


def scoreboard(rink: Rink, over: bool = False) -> Scoreboard:
    teams = (_team(rink, Side.AWAY, over), _team(rink, Side.HOME, over))
    name = period_name(rink.period)
    return Scoreboard(rink.period, name, rink.clock.time, rink.play, rink.plays_left, teams)


def _team(rink: Rink, side: Side, over: bool) -> TeamBoard:
    bench, on_ice = rink.benches[side], rink.benches[side].on_ice()
    line, pair = (
        Shift(units.on, rink.now - units.since, {str(spot): on_ice.get(spot) for spot in spots})
        for units, spots in ((bench.lines, POSITIONS[:3]), (bench.pairs, POSITIONS[3:]))
    )
    attempts = [event for event in rink.events if isinstance(event, ShootoutAttempt)]
    return TeamBoard(
        side=side,
        roster=bench.roster,
        pk=bench.pk,
        fca=bench.fca,
        goals=bench.goals,
        shots=sum(isinstance(event, Goal | Save) and event.side is side for event in rink.events),
        shootout_goals=sum(one.scored for one in attempts if one.side is side)
        if attempts
        else None,
        has_puck=rink.puck is side and not (over or rink.stopped or attempts),
        advantage=rink.advantage(side),
        tired=bench.tired(rink.now),
        line=line,
        pair=pair,
        goalie=bench.goalie,
        pulled=bench.pulled,
        box=tuple(Boxed(one.player.name, one.until - rink.now) for one in bench.box),
        ejected=tuple(man.name for man in bench.ejected),
    )
