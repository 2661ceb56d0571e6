"""Time the everyday commands as whole processes, as a user meets them.

    RATINGS_DATABANK=FOLDER python benchmarks/commands.py

Memory is read with `os.wait4`, so this runs on Linux and macOS.
"""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from statistics import median

RATINGS = (sys.executable, "-m", "ratings")


def measure(command: Sequence[str], folder: str) -> tuple[float, float]:
    """Seconds, and the most memory used, in MB."""
    start = time.perf_counter()
    quiet = subprocess.DEVNULL
    process = subprocess.Popen(command, cwd=folder, stdout=quiet, stderr=quiet)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"Failed: {' '.join(command)}")
    peak = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    return time.perf_counter() - start, peak


def report(command: Sequence[str], runs: int, built: str | None = None) -> None:
    """Each run has an empty folder, unless one with a built season is given."""
    results = []
    for _ in range(runs):
        with tempfile.TemporaryDirectory() as empty:
            results.append(measure(command, built or empty))
    seconds, memory = median(one[0] for one in results), max(one[1] for one in results)
    print(f"{' '.join(command[2:]):<36}{seconds:6.2f} s {memory:5.0f} MB")


def main() -> None:
    build = (*RATINGS, "build", "--season", "1974-75")
    with tempfile.TemporaryDirectory() as built:
        measure(build, built)
        report((*RATINGS, "--help"), 7)
        report((*RATINGS, "play", "PHI", "BUF", "--seed", "1"), 7, built)
        report((sys.executable, "-c", "import pandas"), 7)
        report(build, 7)
        report((*RATINGS, "build", "--all"), 3)
        report((*RATINGS, "sheets"), 7, built)


if __name__ == "__main__":
    main()
