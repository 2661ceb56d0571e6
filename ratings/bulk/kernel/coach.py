"""The automatic coach of `engine.coach`."""

from ratings.bulk.kernel.jit import compiled, inlined
from ratings.bulk.kernel.state import UNITS, Bench, Rink
from ratings.engine.charts import MUST_CHANGE_AFTER, REST, TIRED_AFTER
from ratings.engine.coach import PK_THROW_FROM


@compiled
def start_period(rink: Rink, bench: Bench) -> None:
    bench.unit, bench.since = 0, rink.now
    for unit in range(UNITS):
        bench.rested_at[unit] = rink.now


@inlined
def _rotate(bench: Bench, now: int) -> None:
    """Send on the next unit that is rested, if there is one."""
    unit = bench.unit
    for _ in range(UNITS - 1):
        unit = unit + 1 if unit + 1 < UNITS else 0
        if bench.rested_at[unit] <= now:
            bench.rested_at[bench.unit] = now + REST
            bench.unit, bench.since = unit, now
            return


@compiled
def return_goalie(rink: Rink, bench: Bench) -> None:
    if bench.pulled:
        bench.tally.empty_net_plays += rink.now - bench.pulled_at
    bench.pulled = bench.stranded = False


@inlined
def _trails_by_one(bench: Bench, other: Bench) -> bool:
    trails: bool = other.tally.goals - bench.tally.goals == 1
    return trails


@inlined
def at_stoppage(rink: Rink, bench: Bench, other: Bench) -> None:
    if bench.pulled:
        bench.stranded = False
        if not _trails_by_one(bench, other):
            return_goalie(rink, bench)
    if rink.now - bench.since >= MUST_CHANGE_AFTER:
        _rotate(bench, rink.now)


@compiled
def _mind_the_nets(rink: Rink, attackers: Bench, defenders: Bench) -> None:
    if not defenders.stranded:
        return_goalie(rink, defenders)
    attackers.stranded = False
    if not _trails_by_one(attackers, defenders):
        return_goalie(rink, attackers)
    elif not attackers.pulled:
        attackers.pulled, attackers.pulled_at = True, rink.now


@inlined
def between_plays(rink: Rink, attackers: Bench, defenders: Bench) -> None:
    if rink.now - defenders.since >= TIRED_AFTER:
        _rotate(defenders, rink.now)
    if rink.now >= rink.pull_from:
        _mind_the_nets(rink, attackers, defenders)


@inlined
def wants_pk_throw(rink: Rink, attackers: Bench, defenders: Bench) -> bool:
    wants: bool = (
        (attackers.down > defenders.down) & (attackers.pk >= PK_THROW_FROM) & (rink.now < rink.end)
    )
    return wants
