"""One team's turn: its saves, its chances and its goal."""

from ratings.kernel.dice import four_dice
from ratings.kernel.endings import note_scorer
from ratings.kernel.jit import compiled, inlined, keep_apart
from ratings.kernel.lineups import NOBODY
from ratings.rulesets.shift.kernel import state
from ratings.rulesets.shift.kernel.ice import attacker, going_round, is_free
from ratings.rulesets.shift.kernel.state import EVEN, ON_POWER_PLAY, SHORT_HANDED, Bench, Men, Rink
from ratings.rulesets.shift.tables import SCRAMBLE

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
    pressing = (strength == ON_POWER_PLAY) | (ours.tally.pulled != 0)
    scramble = (white == SCRAMBLE) & (strength == EVEN) & (not pressing)
    man = attacker(ours, black if scramble else white)
    cell = theirs.scramble[die] if scramble else men.skaters[man].row[die]
    if strength == SHORT_HANDED:
        cell = state.CHANCE * (die == 6)
    elif strength == ON_POWER_PLAY:
        cell = cell & state.SAVES | state.CHANCE
    else:
        cell |= state.CHANCE * (pressing | (ours.ice[white] == NOBODY) & (not scramble))
    _count_shots(ours, theirs, men, man, (cell & state.SAVES) * (1 - theirs.tally.pulled))
    while cell > state.SAVES:
        passing = not cell & state.CHANCE
        cell -= state.PASS if passing else state.CHANCE
        shooter = attacker(ours, (black + 1) // 2) if passing else man
        late = _chance(rink, ours, theirs, men, strength, shooter)
        if late != NO_GOAL:
            _goal(rink, ours, theirs, men, strength, shooter, NOBODY if shooter == man else man)
            return late
    return NO_GOAL


@inlined
def _count_shots(ours: Bench, theirs: Bench, men: Men, man: int, saves: int) -> None:
    men.totals[man].shots += saves
    ours.tally.shots += saves
    theirs.tally.saves += saves


@inlined
def _chance(rink: Rink, ours: Bench, theirs: Bench, men: Men, strength: int, man: int) -> int:
    black, white, blue, red = four_dice(rink)
    defender = theirs.ice[white]
    through = (defender == NOBODY) | (black > men.skaters[max(defender, 0)].stop[strength])
    number = rink.tables.numbers[6 * blue + red - 7] + theirs.number
    beats = (number <= men.skaters[man].shot[strength]) | (theirs.tally.pulled != 0)
    _count_shots(ours, theirs, men, man, through & (not beats))
    return 1 - white % 2 if through & beats else NO_GOAL


@compiled
def _goal(
    rink: Rink, ours: Bench, theirs: Bench, men: Men, strength: int, man: int, passer: int
) -> None:
    keep_apart()
    his, tally = men.totals[man], ours.tally
    note_scorer(ours.scorers, tally.goals, man)
    his.g += 1
    his.shots += 1
    his.ppg += strength == ON_POWER_PLAY
    his.shg += strength == SHORT_HANDED
    tally.goals += 1
    tally.shots += 1
    tally.pp_goals += strength == ON_POWER_PLAY
    tally.sh_goals += strength == SHORT_HANDED
    theirs.tally.beaten += 1 - theirs.tally.pulled
    counts = strength != ON_POWER_PLAY
    for position in range(1, 6):
        plus, minus = ours.ice[position], theirs.ice[position]
        men.totals[max(plus, 0)].plus_minus += counts & (plus != NOBODY)
        men.totals[max(minus, 0)].plus_minus -= counts & (minus != NOBODY)
    _assists(rink, ours, men, man, passer)


@inlined
def _assists(rink: Rink, bench: Bench, men: Men, scorer: int, passer: int) -> None:
    black, white, blue, red = four_dice(rink)
    reading, number = 6 * black + white - 7, rink.tables.numbers[6 * blue + red - 7]
    lineup, order = bench.lineup, rink.order
    assisted = (reading < lineup.any_assists) | (passer != NOBODY)
    count = 1 * assisted + (reading < lineup.two_assists)
    first, second = passer, NOBODY
    for index in range(state.PLACES):
        man = lineup.places[lineup.by_ex[index]]
        if second != NOBODY or men.skaters[man].ex < number:
            break
        if man != scorer and man != first and is_free(rink, bench, man):
            second = NOBODY if first == NOBODY else man
            first = man if first == NOBODY else first
    order[0], order[1], found = first, second, 1 * (first != NOBODY) + (second != NOBODY)
    # Each man is written down, but kept only if he belongs there: that needs no branch.
    for reaches in (True, False):
        for step in range(5):
            man = bench.ice[going_round(white, step)]
            new = (man != NOBODY) & (man != scorer) & (man != first) & (man != second)
            order[found] = man
            found += new & ((men.skaters[max(man, 0)].as_ >= number) == reaches)
    for place in range(2):
        men.totals[max(order[place], 0)].a += place < count
