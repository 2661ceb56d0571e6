"""Time a league's commands as whole processes, on a full season played game by game.

RATINGS_DATABANK=FOLDER python benchmarks/league.py
"""

import tempfile

from commands import RATINGS, measure, report

LEAGUE = (*RATINGS, "league")


def main() -> None:
    for season in ("1974-75", "2017-18"):
        with tempfile.TemporaryDirectory() as folder:
            measure((*LEAGUE, "new", "Timed", "--season", season, "--seed", "1"), folder)
            seconds, _ = measure((*LEAGUE, "auto", "--to", "season"), folder)
            print(f"{season}: the whole season is played in {seconds:.1f} s")
            report((*LEAGUE, "standings"), 7, folder)
            report((*LEAGUE, "leaders"), 7, folder)


if __name__ == "__main__":
    main()
