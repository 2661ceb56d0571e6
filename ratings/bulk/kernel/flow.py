"""The run of play that every rule set shares: `engine.flow`."""

from ratings.bulk.kernel import coach, fitted, referee
from ratings.bulk.kernel.bench import begin_play, end_play
from ratings.bulk.kernel.codes import (
    AWAY,
    EVEN_STRENGTH,
    FITTED,
    HOME,
    INTERCEPTED,
    PENALTY,
    PK_THROW,
    SHOOT,
)
from ratings.bulk.kernel.dice import die
from ratings.bulk.kernel.jit import compiled, inlined, merged
from ratings.bulk.kernel.state import NEVER, Bench, Men, Rink
from ratings.engine.charts import (
    PERIODS,
    PLAYS_PER_PERIOD,
    SHOOTOUT_MEN,
    SHOOTOUT_SCORES_FROM,
    STRANDING_DIE,
    TIRED_AFTER,
)


@inlined
def tied(rink: Rink) -> bool:
    level: bool = rink.benches[AWAY].tally.goals == rink.benches[HOME].tally.goals
    return level


@inlined
def _contest(rink: Rink) -> int:
    """One die each: by how much the home team's is the higher."""
    away = die(rink)
    return die(rink) - away


@inlined
def _stoppage(rink: Rink) -> int:
    """The coaches' changes and the face-off. Gives the side that wins it."""
    away, home = rink.benches[AWAY], rink.benches[HOME]
    coach.at_stoppage(rink, away, home)
    coach.at_stoppage(rink, home, away)
    margin = _contest(rink) + 1 + home.fca - away.fca + home.pulled - away.pulled
    margin += (away.down > home.down) - (home.down > away.down)
    if not margin:
        begin_play(rink)
        while not margin:
            margin = _contest(rink)
        end_play(rink)
    return HOME if margin > 0 else AWAY


@inlined
def _throw_for_play(rink: Rink, attackers: Bench, defenders: Bench) -> int:
    """The PK throw or the Play Chart, which share a table so that there is no `if` to guess."""
    thrown = die(rink)
    pk_throw = coach.wants_pk_throw(rink, attackers, defenders)
    if attackers.pulled:
        attackers.stranded = thrown == STRANDING_DIE and not pk_throw
    strength = EVEN_STRENGTH + (attackers.down < defenders.down) - (attackers.down > defenders.down)
    result: int = rink.book.play[
        strength + pk_throw * (PK_THROW + attackers.pk),
        int(rink.now - attackers.since > TIRED_AFTER),
        int(rink.now - defenders.since > TIRED_AFTER),
        thrown,
    ]
    return result


@inlined
def _calm_until(rink: Rink) -> int:
    """Before this play, or a stoppage, strength is even, nobody tires and no coach steps in.

    Most plays are such. They are quicker, since nothing about either team has to be looked up.
    """
    away, home = rink.benches[AWAY], rink.benches[HOME]
    tiring = min(away.since, home.since) + TIRED_AFTER
    until: int = min(tiring, rink.pull_from, rink.next_release) * (away.down == home.down)
    return until


@compiled
def _last_period(rink: Rink) -> bool:
    """Whether play ends with this period, as the score stands."""
    overtime = rink.book.overtime
    if rink.period < PERIODS:
        return False
    if not overtime.plays or not tied(rink):
        return True
    return bool(rink.period > PERIODS and not overtime.until_settled)


@merged
def _play_period(rink: Rink, men: Men, sudden_death: bool) -> None:
    puck, stopped, extra_throw, calm_until = AWAY, True, False, 0
    while rink.now < rink.end or extra_throw:
        if stopped:
            puck, stopped = _stoppage(rink), False
            calm_until = _calm_until(rink)
            continue  # a tied face-off may have used the last play
        attackers, defenders = rink.benches[puck], rink.benches[puck ^ 1]
        if rink.now < calm_until:
            result = rink.book.play[EVEN_STRENGTH, 0, 0, die(rink)]
        else:
            coach.between_plays(rink, attackers, defenders)
            result = _throw_for_play(rink, attackers, defenders)
        begin_play(rink)
        extra_throw = False
        if result == SHOOT:
            margin = _contest(rink) if referee.shoot(rink, attackers, defenders, men) else 0
            puck, stopped = HOME if margin > 0 else AWAY, margin == 0
        elif result == PENALTY:
            if not rink.book.free_penalty_throw and rink.now < rink.end:
                end_play(rink)
                begin_play(rink)
            stopped = referee.penalty(rink, attackers, defenders, men)
            extra_throw = rink.now == rink.end and _last_period(rink)
        else:
            puck ^= result == INTERCEPTED
        end_play(rink)
        if sudden_death and not tied(rink):
            return


@merged
def play_game(rink: Rink, men: Men) -> None:
    """Three periods and any overtime, but not the shootout."""
    overtime = rink.book.overtime
    rink.period, rink.now, rink.next_release = 0, 0, NEVER
    while not _last_period(rink):
        rink.period += 1
        extra = rink.period > PERIODS
        rink.end = rink.now + (overtime.plays if extra else PLAYS_PER_PERIOD)
        pull = max(rink.benches[AWAY].pull, rink.benches[HOME].pull)
        rink.pull_from = rink.end - pull if rink.period >= PERIODS else NEVER
        for side in range(2):
            coach.start_period(rink, rink.benches[side])
            if rink.book.rule_set == FITTED:
                fitted.give_extra_shifts(rink, rink.benches[side], men)
        _play_period(rink, men, extra and overtime.sudden_death != 0)
        for side in range(2):
            coach.return_goalie(rink, rink.benches[side])


@compiled
def shootout(rink: Rink) -> int:
    """The side that wins it. The visitors go first."""
    home_lead = attempt = 0
    while True:
        side, rounds = attempt % 2, max(SHOOTOUT_MEN, attempt // 2 + 1)
        if die(rink) >= SHOOTOUT_SCORES_FROM:
            home_lead += 1 if side == HOME else -1
        attempt += 1
        if home_lead > rounds - (attempt + 1) // 2:
            return HOME
        if -home_lead > rounds - attempt // 2:
            return AWAY
