"""One team's turn: its saves, its chances and its goal."""

from ratings.kernel.dice import four_dice
from ratings.kernel.endings import note_scorer
from ratings.kernel.jit import compiled, inlined, keep_apart
from ratings.kernel.structs import Array
from ratings.rulesets.shift.coach import HOOK_GOALS
from ratings.rulesets.shift.kernel import state
from ratings.rulesets.shift.kernel.ice import byte_at, skater_at
from ratings.rulesets.shift.kernel.state import EMPTY, IN_FRONT, Bench, Rink
from ratings.rulesets.shift.tables import CENTRE

NO_GOAL = -1


@inlined
def attack(rink: Rink, side: int, totals: Array, black: int, white: int, die: int) -> int:
    """Give NO_GOAL, or how many plays into the team's minute the goal came."""
    ours, theirs = rink.benches[side], rink.benches[1 - side]
    places, named = ours.lineup.places, ours.on.named
    place = byte_at(named, white)
    cell = places[place].row[die - 1 & 7] | byte_at(ours.on.added, white)
    in_scramble = byte_at(named, CENTRE if black == 6 else black)
    man = places[in_scramble if place == IN_FRONT else place].man
    saves = cell & state.SAVES & theirs.tally.pulled - 1
    totals[man].shots += saves
    theirs.tally.in_goal.saves += saves
    forward = byte_at(named, black + 1 >> 1)
    shooter = places[forward ^ (forward ^ place) * (cell & state.CHANCE != 0)]
    scores = _chance(rink, ours, theirs, totals, shooter, cell > state.SAVES)
    if not scores | (cell >= state.CHANCE + state.PASS):
        return NO_GOAL
    if not scores:
        shooter = places[forward]
        scores = _chance(rink, ours, theirs, totals, shooter, True)
    return _goal(rink, side, totals, shooter.man, man) if scores else NO_GOAL


@inlined
def _chance(
    rink: Rink, ours: Bench, theirs: Bench, totals: Array, shooter: Array, real: bool
) -> bool:
    """Play a chance. One that is not `real` is worked out too, and comes to nothing."""
    black, white, blue, red = four_dice(rink, real)
    through = black * real > skater_at(theirs, white).stop & ours.tally.pulled - 1
    scores: bool = through & (rink.tables.numbers[blue, red] + theirs.number <= shooter.shot)
    totals[shooter.man].shots += through
    theirs.tally.in_goal.saves += through ^ scores
    return scores


@compiled
def _goal(rink: Rink, side: int, totals: Array, scorer: int, named: int) -> int:
    keep_apart()
    ours, theirs = rink.benches[side & 1], rink.benches[1 - side & 1]
    his, tally = totals[scorer], ours.tally
    on_power_play, short_handed = rink.short == 1 - side, rink.short == side
    note_scorer(ours.scorers, tally.goals, scorer)
    his.g += 1
    his.ppg += on_power_play
    his.shg += short_handed
    tally.goals += 1
    tally.pp_goals += on_power_play
    tally.sh_goals += short_handed
    theirs.tally.in_goal.beaten += 1 - theirs.tally.pulled
    rink.hooks |= (theirs.tally.in_goal.beaten >= HOOK_GOALS) & (
        rink.turns_played < theirs.lineup.hook
    )
    if not on_power_play:
        for position in range(1, 6):
            plus, minus = byte_at(ours.on.ice, position), byte_at(theirs.on.ice, position)
            totals[ours.lineup.places[plus].man].plus_minus += plus != EMPTY
            totals[theirs.lineup.places[minus].man].plus_minus -= minus != EMPTY
    return _assists(rink, ours, totals, scorer, named)


@inlined
def _assists(rink: Rink, bench: Bench, totals: Array, scorer: int, named: int) -> int:
    """Credit the assists, and time the goal. Here the scorer stands for "nobody yet"."""
    black, white, blue, red = four_dice(rink, True)
    reading, number, lineup = 6 * black + white - 7, rink.tables.numbers[blue, red], bench.lineup
    first, second = named, scorer
    assisted = (reading < lineup.any_assists) | (first != scorer)
    for index in range(state.PLACES):
        place = lineup.by_ex[index]
        man = lineup.places[place].man
        if lineup.places[place].ex < number or second != scorer:
            break
        if man != first and not bench.tally.out >> place & 1:
            second = scorer if first == scorer else man
            first = man if first == scorer else first

    # The positions in line for an assist, a bit for each: all of them, and those that reach.
    mates = reach = 0
    for position in range(1, 6):
        his = skater_at(bench, position)
        mates |= ((his.man != scorer) & (his.man != first) & (his.as_ >= 0)) << position
        reach |= (his.as_ >= number) << position
    one = _first_in_line(rink, white, mates, reach)
    mates &= ~(1 << one)
    other = _first_in_line(rink, white, mates, reach)
    next_up, after = skater_at(bench, one).man, skater_at(bench, other).man
    second = second if second != scorer else next_up if first != scorer else after
    totals[first if first != scorer else next_up].a += assisted
    totals[second].a += reading < lineup.two_assists
    late: int = 1 - (white & 1)
    return late


@inlined
def _first_in_line(rink: Rink, white: int, mates: int, reach: int) -> int:
    """Give the first position among those that reach, or if none does, among all."""
    reach &= mates
    position: int = rink.tables.first[white, (reach | mates * (reach == 0)) & 63]
    return position
