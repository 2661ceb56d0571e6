"""Who is on the ice and who is in the box: the twin of `plays.bench` and `plays.rink`."""

from ratings.engine.clock import PLAYS_PER_MINUTE
from ratings.kernel.endings import note_scorer
from ratings.kernel.jit import compiled, inlined
from ratings.kernel.lineups import NOBODY
from ratings.rulesets.plays.charts import PENALTY_PLAYS
from ratings.rulesets.plays.kernel import state
from ratings.rulesets.plays.kernel.state import NEVER, ON_ICE, UNITS, Bench, Men, Rink


@compiled
def look_at_ice(bench: Bench) -> None:
    """Bring `bench.ice` up to date. Few plays need it, so it is not kept so."""
    ice, unit = bench.ice, bench.changes % UNITS
    for spot in range(state.FORWARDS):
        ice[spot] = bench.places[unit * state.FORWARDS + spot]
    for spot in range(state.DEFENCEMEN):
        ice[state.FORWARDS + spot] = bench.places[state.FIRST_PAIR + unit * state.DEFENCEMEN + spot]
    if bench.joined and unit == UNITS - 1:
        for spot in range(ON_ICE):
            ice[spot] = bench.third[spot]
    for seat in range(bench.down):
        # The man whose position is empty covers for a double-shifter in the box.
        sentence = bench.box[seat]
        for spot in range(ON_ICE):
            if ice[spot] == sentence.man:
                ice[spot], ice[sentence.position] = ice[sentence.position], ice[spot]
                break
    for seat in range(bench.down):
        ice[bench.box[seat].position] = NOBODY


@compiled
def charge(bench: Bench, men: Men, man: int, minutes: int) -> None:
    bench.tally.penalties += 1
    bench.tally.pim += minutes
    men.totals[man].pim += minutes


@compiled
def send_off(rink: Rink, bench: Bench, position: int, plays: int, coincident: bool) -> None:
    sentence = bench.box[bench.down]
    sentence.man = bench.ice[position]
    sentence.position = position
    sentence.until = rink.now + plays
    sentence.coincident = coincident
    bench.down += 1
    rink.next_release = min(rink.next_release, sentence.until)


@compiled
def _release(bench: Bench, seat: int) -> None:
    bench.down -= 1
    for later in range(seat, bench.down):
        bench.box[later] = bench.box[later + 1]


@compiled
def _release_after_goal(bench: Bench) -> None:
    """Free the man with least time left, unless an opponent went off with him."""
    first, soonest = 0, NEVER
    for seat in range(bench.down):
        sentence = bench.box[seat]
        if not sentence.coincident and sentence.until < soonest:
            first, soonest = seat, sentence.until
    _release(bench, first)


@compiled
def credit_goal(rink: Rink, attackers: Bench, defenders: Bench, men: Men, scorer: int) -> None:
    men.totals[scorer].g += 1
    men.totals[scorer].ppg += attackers.down < defenders.down
    men.totals[scorer].shg += attackers.down > defenders.down
    note_scorer(rink.scorers[attackers.side], attackers.tally.goals, scorer)
    attackers.tally.goals += 1
    defenders.tally.beaten += not defenders.pulled
    attackers.tally.sh_goals += attackers.down > defenders.down
    if attackers.down < defenders.down:
        attackers.tally.pp_goals += 1
        if not rink.rules.full_penalties:
            _release_after_goal(defenders)


@compiled
def _release_those_due(rink: Rink) -> None:
    rink.next_release = NEVER
    for side in range(2):
        bench = rink.benches[side]
        for seat in range(bench.down - 1, -1, -1):
            until = bench.box[seat].until
            if until <= rink.now:
                _release(bench, seat)
            else:
                rink.next_release = min(rink.next_release, until)


@inlined
def begin_play(rink: Rink) -> None:
    """Count a play, unless the clock has stopped at the end of the period."""
    rink.now += rink.now < rink.end


@inlined
def end_play(rink: Rink) -> None:
    if rink.now >= rink.next_release:
        _release_those_due(rink)


@compiled
def give_minor(rink: Rink, bench: Bench, other: Bench, men: Men, position: int) -> None:
    send_off(rink, bench, position, PENALTY_PLAYS, False)
    charge(bench, men, bench.ice[position], PENALTY_PLAYS // PLAYS_PER_MINUTE)
    other.tally.power_plays += 1
