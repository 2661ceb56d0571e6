"""Time a league's commands as whole processes, on a full season played game by game.

RATINGS_DATABANK=FOLDER python benchmarks/league.py
"""

import subprocess
import tempfile
import time
from statistics import median
from urllib.request import urlopen

from commands import RATINGS, measure, report

from ratings.reports.statbook.parts import Part

LEAGUE = (*RATINGS, "league")
SERVE = (*RATINGS, "serve", "--no-browser", "--port", "0")


def pages(folder: str) -> None:
    """Time each page of the stat book, as the first thing that a new server is asked for."""
    for part in Part:
        times = []
        for _ in range(5):
            with subprocess.Popen(SERVE, cwd=folder, stdout=subprocess.PIPE, text=True) as server:
                try:
                    assert server.stdout
                    address = server.stdout.readline().split()[-1].rstrip("/")
                    began = time.perf_counter()
                    with urlopen(f"{address}/leagues/timed/stats?part={part}") as reply:
                        reply.read()
                    times.append(time.perf_counter() - began)
                finally:
                    server.terminate()
        print(f"{f'The stat book page, {part}':<36}{median(times):6.2f} s")


def main() -> None:
    for season, rules in (("1974-75", "classic"), ("1974-75", "shift"), ("2017-18", "classic")):
        with tempfile.TemporaryDirectory() as folder:
            measure(
                (*LEAGUE, "new", "Timed", "--season", season, "--rules", rules, "--seed", "1"),
                folder,
            )
            seconds, _ = measure((*LEAGUE, "auto", "--to", "season"), folder)
            print(f"{season}, {rules}: the whole season is played in {seconds:.1f} s")
            report((*LEAGUE, "standings"), 7, folder)
            report((*LEAGUE, "leaders"), 7, folder)
            report((*LEAGUE, "stats"), 7, folder)
            pages(folder)


if __name__ == "__main__":
    main()
