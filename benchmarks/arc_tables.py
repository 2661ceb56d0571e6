"""What the ARC tables give over a season, beside the classic rules.

    python benchmarks/arc_tables.py [--season 1974-75] [--rounds 20] [--out output]

In a round, every team visits every other once, with the line-ups on the sheets.
"""

import argparse
from collections import Counter
from itertools import permutations
from pathlib import Path

from ratings.engine.boxscore import box_score
from ratings.engine.dice import seeded_dice
from ratings.roster.model import Roster
from ratings.rulesets.matchup import Matchup, make_rules
from ratings.store.library import Library
from scrapers.season import parse_season


def totals(rosters: list[Roster], name: str, rounds: int) -> Counter[str]:
    rules, counts = make_rules(name), Counter[str]()
    for number, (away, home) in enumerate([*permutations(rosters, 2)] * rounds):
        game = Matchup(away, home, rules).new_game().finish(seeded_dice(1, number))
        box, goalies = box_score(game.rink), {man.name for man in game.starters}
        assists = [man for goal in box.goals for man in goal.assists]
        counts.update(penalty.kind for penalty in box.penalties)
        counts.update(
            games=1,
            goals=len(box.goals),
            assists=len(assists),
            by_goalies=sum(man in goalies for man in assists),
            pim=sum(penalty.minutes for penalty in box.penalties),
        )
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--season", default="1974-75")
    parser.add_argument("--rounds", type=int, default=20)
    parser.add_argument("--out", type=Path, default=Path("output"))
    options = parser.parse_args()
    rosters = Library(options.out).rosters(parse_season(options.season))
    for name in ("classic", "arc"):
        found = totals(rosters, name, options.rounds)
        games, ejections = found["games"], found["game misconduct"]
        print(
            f"{name}: {games} games, {found['goals'] / games:.3f} goals a game, "
            f"{found['assists'] / found['goals']:.3f} assists a goal, "
            f"{found['by_goalies'] / found['assists']:.2%} of them to goalies, "
            f"{found['pim'] / games:.2f} PIM and {found['fighting major'] / 2 / games:.2f} fights "
            "a game"
            + (f", a game misconduct per {found['pim'] / ejections:.0f} PIM" if ejections else "")
        )


if __name__ == "__main__":
    main()
