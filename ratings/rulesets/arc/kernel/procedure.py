"""How an ARC card picks men: `arc.procedure`. A set of positions is a bit for each."""

from ratings.arc.deck import AUTOMATIC, LAST_CARD
from ratings.kernel.dice import draw_lots, two_in_order
from ratings.kernel.jit import compiled
from ratings.rulesets.plays.kernel.state import ON_ICE, Rink


@compiled
def _draw_card(rink: Rink) -> int:
    """Give the card's number. While the sum is beyond the last card, the factors are halved."""
    while True:
        card = 0
        for spot in range(ON_ICE):
            card += rink.factors[spot]
        if card <= LAST_CARD:
            return card
        for spot in range(ON_ICE):
            rink.factors[spot] = (rink.factors[spot] + 1) // 2


@compiled
def _lowest(rink: Rink, waiting: int) -> int:
    """Give those of the waiting positions that share the lowest factor."""
    lowest, equals = LAST_CARD + 1, 0
    for spot in range(ON_ICE):
        factor = rink.factors[spot] if waiting >> spot & 1 else LAST_CARD + 2
        equals = (equals if factor >= lowest else 0) | (factor <= lowest) << spot
        lowest = min(lowest, factor)
    return equals


@compiled
def pick(rink: Rink, awards: int, column: int) -> int:
    """Pick by `rink.factors`, leave the positions in `rink.chosen`, and say how many there are."""
    running = count = given = 0
    for spot in range(ON_ICE):
        rink.chosen[count] = spot
        running |= (rink.factors[spot] > 0) << spot
        count += rink.factors[spot] > 0
    if not awards or count <= awards:
        return min(count, awards)
    cells = rink.tables.cards[_draw_card(rink), column]
    # Two assists are given in one round of column 2. Game misconducts take a round each.
    while given < awards:
        wanted = given + column
        for spot in range(ON_ICE):
            if cells[rink.factors[spot]] == AUTOMATIC and running >> spot & 1 and given < wanted:
                rink.chosen[given] = spot
                given, running = given + 1, running ^ 1 << spot
        waiting, left = running, count - given
        while given < wanted and left > wanted - given:
            spot = draw_lots(rink, _lowest(rink, waiting))
            waiting, left = waiting ^ 1 << spot, left - 1
            if two_in_order(rink) < cells[rink.factors[spot]]:
                rink.chosen[given] = spot
                given, running = given + 1, running ^ 1 << spot
        for spot in range(ON_ICE):
            if given < wanted and waiting >> spot & 1:
                rink.chosen[given] = spot
                given, running = given + 1, running ^ 1 << spot
    return given
