"""One team's turn: its saves, its chances and its goal."""

from ratings.kernel.dice import four_dice
from ratings.kernel.endings import note_scorer
from ratings.kernel.jit import compiled, inlined, keep_apart
from ratings.rulesets.shift.coach import HOOK_GOALS
from ratings.rulesets.shift.kernel import state
from ratings.rulesets.shift.kernel.ice import attacker, man_at, place_at
from ratings.rulesets.shift.kernel.state import EMPTY, ON_POWER_PLAY, SHORT_HANDED, Bench, Men, Rink
from ratings.rulesets.shift.tables import CENTRE

NO_GOAL = -1


@inlined
def attack(
    rink: Rink,
    ours: Bench,
    theirs: Bench,
    men: Men,
    strength: int,
    black: int,
    white: int,
    die: int,
) -> int:
    """Give NO_GOAL, or how many plays into the team's minute the goal came."""
    reading = rink.tables.readings[
        rink.three_a_side, ours.tally.pulled & 1, strength & 3, white, die
    ]
    man = attacker(ours, black if reading.scramble else white)
    his, in_front = men.skaters[man].row[die], theirs.scramble[die]
    cell = (in_front if reading.scramble else his) & reading.kept | reading.added
    saves = cell & state.SAVES & theirs.tally.pulled - 1
    men.totals[man].shots += saves
    theirs.tally.saves += saves
    while cell > state.SAVES:
        passing = not cell & state.CHANCE
        cell -= state.PASS if passing else state.CHANCE
        forward = attacker(ours, black + 1 >> 1)
        shooter = forward if passing else man
        late = _chance(rink, theirs, men, strength, shooter)
        if late != NO_GOAL:
            _goal(rink, ours, theirs, men, strength, shooter, man)
            return late
    return NO_GOAL


@inlined
def _chance(rink: Rink, theirs: Bench, men: Men, strength: int, man: int) -> int:
    black, white, blue, red = four_dice(rink)
    through = black > men.skaters[man_at(theirs, white)].stop[strength & 3]
    number = rink.tables.numbers[blue, red] + theirs.number
    scores = through & (number <= men.skaters[man].shot[strength & 3])
    men.totals[man].shots += through
    theirs.tally.saves += through ^ scores
    return 1 - (white & 1) if scores else NO_GOAL


@compiled
def _goal(
    rink: Rink, ours: Bench, theirs: Bench, men: Men, strength: int, scorer: int, named: int
) -> None:
    keep_apart()
    his, tally = men.totals[scorer], ours.tally
    note_scorer(ours.scorers, tally.goals, scorer)
    his.g += 1
    his.ppg += strength == ON_POWER_PLAY
    his.shg += strength == SHORT_HANDED
    tally.goals += 1
    tally.pp_goals += strength == ON_POWER_PLAY
    tally.sh_goals += strength == SHORT_HANDED
    theirs.tally.beaten += 1 - theirs.tally.pulled
    rink.hooks |= theirs.tally.beaten >= HOOK_GOALS
    counts = strength != ON_POWER_PLAY
    for position in range(1, 6):
        plus = counts & (place_at(ours.ice, position) != EMPTY)
        minus = counts & (place_at(theirs.ice, position) != EMPTY)
        men.totals[man_at(ours, position if plus else CENTRE)].plus_minus += plus
        men.totals[man_at(theirs, position if minus else CENTRE)].plus_minus -= minus
    _assists(rink, ours, men, scorer, named)


@inlined
def _assists(rink: Rink, bench: Bench, men: Men, scorer: int, named: int) -> None:
    """Credit the assists. The scorer stands for "nobody yet", and `named` is the turn's man."""
    black, white, blue, red = four_dice(rink)
    reading, number, lineup = 6 * black + white - 7, rink.tables.numbers[blue, red], bench.lineup
    first, second = named, scorer
    assisted = (reading < lineup.any_assists) | (first != scorer)
    for index in range(state.PLACES):
        place = lineup.by_ex[index]
        man = lineup.men[place]
        if men.skaters[man].ex < number or second != scorer:
            break
        if man != first and not bench.tally.out >> place & 1:
            second = scorer if first == scorer else man
            first = man if first == scorer else first

    # The positions in line for an assist, a bit for each: all of them, and those that reach.
    mates = reach = 0
    for position in range(1, 6):
        man = man_at(bench, position)
        new = (man != scorer) & (man != first) & (man != second)
        mates |= (new & (place_at(bench.ice, position) != EMPTY)) << position
        reach |= (new & (men.skaters[man].as_ >= number)) << position
    one = rink.tables.first[white, (reach if reach else mates) & 63]
    mates, reach = mates & ~(1 << one), reach & ~(1 << one)
    other = rink.tables.first[white, (reach if reach else mates) & 63]
    next_up, after = attacker(bench, one), attacker(bench, other)
    second = second if second != scorer else next_up if first != scorer else after
    men.totals[first if first != scorer else next_up].a += assisted
    men.totals[second].a += reading < lineup.two_assists
