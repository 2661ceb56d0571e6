"""What each of a shift coach's choices is worth, in the table of docs/rules/shift.md.

    python benchmarks/coaching.py FOLDER [SEASON]...

Every team is at home to every other for the last five turns. It makes one choice and keeps to it,
and the visitors play normally. The chances are worked out from the printed numbers, over every
throw, so there is no luck in them. Penalties are left out, and a tie is worth half a win.
"""

import sys
from collections import Counter
from collections.abc import Sequence
from itertools import permutations, product
from pathlib import Path
from statistics import fmean

from ratings.engine import moves
from ratings.engine.clock import PERIODS
from ratings.engine.events import Side
from ratings.roster.model import Roster
from ratings.rulesets.matchup import make_rules
from ratings.rulesets.shift import coach
from ratings.rulesets.shift.rink import ShiftRink
from ratings.rulesets.shift.tables import TURNS_PER_PERIOD, Rotation, Tactic, throws_reached
from ratings.rulesets.shift.turn import attack_of
from ratings.store.library import Library
from scrapers.season import parse_season

FACES = range(1, 7)
LEADS = {"One behind": -1, "Level": 0, "One ahead": 1}
CHOICES = {
    "Open up": moves.SetTactic(Tactic.OPEN_UP),
    "Sit back": moves.SetTactic(Tactic.SIT_BACK),
    "Short bench": moves.SetRotation(Rotation.SHORT_BENCH),
    "Checking line": moves.SetRotation(Rotation.CHECKING_LINE),
    "Pull the goalie for the last turn": moves.PullGoalie(),
}


def goal_chance(rink: ShiftRink, side: Side) -> float:
    ours, theirs, ice = rink.benches[side], rink.benches[side.other], rink.on_ice(side)
    through = 1 - sum(theirs.numbers[man].def_ for man in rink.on_ice(side.other).men) / 36
    through = 1 if ours.pulled else through
    added = rink.goalie_number(side.other)
    misses = {
        man: 1 - through * (theirs.pulled or throws_reached(ours.numbers[man].shot - added) / 36)
        for man in ice.men
    }
    total = 0.0
    for dice in product((1, 3, 5), FACES, FACES):  # a pass reads the black die in pairs
        missed = 1.0
        for chance in attack_of(rink, side, ice, *dice).chances:
            missed *= misses[chance.shooter]
        total += 1 - missed
    return total / 108


def margins(away: Roster, home: Roster, choice: moves.Choice) -> Counter[int]:
    """Give the chance of each change in the home team's lead."""
    rink = ShiftRink(make_rules("shift"), [(away, away.starter), (home, home.starter)])
    rink.period, chances = PERIODS, Counter({0: 1.0})
    for turn in range(coach.LATE_FROM, TURNS_PER_PERIOD):
        rink.turn = turn
        if choice != moves.PullGoalie() or turn == TURNS_PER_PERIOD - 1:
            coach.carry_out(rink, Side.HOME, choice)
        for side, step in ((Side.AWAY, -1), (Side.HOME, 1)):
            scores, before, chances = goal_chance(rink, side), chances, Counter()
            for lead, chance in before.items():
                chances[lead + step] += chance * scores
                chances[lead] += chance * (1 - scores)
    return chances


def worth(chances: Counter[int], lead: int) -> float:
    return sum(p * ((lead + more > 0) + (lead + more >= 0)) / 2 for more, p in chances.items())


def print_table(leagues: Sequence[Sequence[Roster]]) -> None:
    games = [game for rosters in leagues for game in permutations(rosters, 2)]
    usual = [margins(*game, moves.PlayOn()) for game in games]
    print(f"| Choice | {' | '.join(LEADS)} |\n|---|{'--:|' * len(LEADS)}")
    for name, choice in CHOICES.items():
        chosen, cells = [margins(*game, choice) for game in games], []
        for lead in LEADS.values():
            gains = [worth(a, lead) - worth(b, lead) for a, b in zip(chosen, usual, strict=True)]
            cells.append(f"{100 * fmean(gains):+.1f} ({fmean(gain > 0 for gain in gains):.0%})")
        print(f"| {name} | {' | '.join(cells)} |")


def main() -> None:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    library = Library(Path(sys.argv[1]))
    seasons = sys.argv[2:] or ["1974-75"]
    print_table([library.rosters(parse_season(season), "shift") for season in seasons])


if __name__ == "__main__":
    main()
