"""Time replays, odds and fits as whole warm commands, and show that memory stays flat.

    RATINGS_DATABANK=FOLDER python benchmarks/replay.py

The targets: 1,000 replays of 1974-75 in 5 s, and under 500 MB however many are asked for.
For the shift game they are 2.5 s, a fit in 5 s, and 300 MB.
"""

import tempfile

from commands import RATINGS, measure, report

from ratings.rulesets.registry import RuleSetName


def main() -> None:
    replay = (*RATINGS, "replay", "--runs")
    with tempfile.TemporaryDirectory() as built:
        measure((*RATINGS, "build", "--season", "1974-75"), built)
        for rules in RuleSetName:  # each compiles its own kernel, if that is still to do
            measure((*replay, "1", "--rules", rules), built)
        report((*RATINGS, "series", "BUF", "PHI"), 5, built)
        report((*RATINGS, "odds", "BUF", "PHI"), 5, built)
        report((*replay, "1"), 5, built)
        report((*replay, "1000"), 5, built)
        report((*replay, "1000", "--rules", "arc"), 3, built)
        report((*replay, "1000", "--rules", "shift"), 5, built)
        report((*replay, "1000", "--playoffs"), 3, built)
        report((*replay, "1000", "--format", "html"), 3, built)
        for season in ("1974-75", "2017-18"):
            report((*RATINGS, "fit", "--season", season), 1)
            report((*RATINGS, "fit", "--season", season, "--rules", "shift"), 3)
        report((*replay, "20000", "--playoffs"), 1, built)


if __name__ == "__main__":
    main()
