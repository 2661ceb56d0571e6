"""Fit the penalty curves, and check them on a season that the fit leaves out.

    python -m ratings.arc.fit_curves player_penalties.csv

The file has a row for each skater and season, with the columns season, gp, pim, minors, majors
and game_misconducts. The latest season is the one left out.
"""

import csv
import sys
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from ratings.arc.curves import CURVES, WELL_KNOWN_UP_TO, Curve, stretches
from ratings.arc.factors import counted_games

TEAM_GAMES = 82
ROUNDS = 2000


@dataclass(frozen=True, slots=True)
class Sample:
    season: str
    games: float
    pim: int
    counts: dict[str, int]


@dataclass(frozen=True, slots=True)
class Check:
    real: int
    estimated: float
    error: float  # mean absolute, in penalties a skater-season
    flat_error: float  # the same for a fixed share of his minutes, which a curve has to beat


def read_samples(path: Path) -> list[Sample]:
    with path.open(encoding="utf-8-sig", newline="") as file:
        return [
            Sample(
                row["season"],
                counted_games(int(row["gp"]), TEAM_GAMES),
                int(row["pim"]),
                {name: int(row[name]) for name in CURVES},
            )
            for row in csv.DictReader(file)
        ]


def split(samples: list[Sample]) -> tuple[list[Sample], list[Sample]]:
    """Divide the samples into those to fit on and those of the latest season."""
    last = max(man.season for man in samples)
    return [m for m in samples if m.season != last], [m for m in samples if m.season == last]


def fit(samples: list[Sample], name: str) -> Curve:
    """The likeliest slopes if counts are Poisson. A round only scales them: none goes below 0."""
    penalised = [man for man in samples if man.pim]
    minutes = np.array([np.multiply(stretches(m.pim / m.games), m.games) for m in penalised])
    counts = np.array([man.counts[name] for man in penalised])
    slopes = np.ones(minutes.shape[1])
    for _ in range(ROUNDS):
        slopes *= (counts / (minutes @ slopes)) @ minutes / minutes.sum(axis=0)
    return Curve(tuple(round(float(slope), 5) for slope in slopes))


def check(curve: Curve, name: str, seen: list[Sample], unseen: list[Sample]) -> Check:
    real = np.array([man.counts[name] for man in unseen])
    estimated = np.array([man.games * curve(man.pim / man.games) for man in unseen])
    share = sum(man.counts[name] for man in seen) / sum(man.pim for man in seen)
    flat = share * np.array([man.pim for man in unseen])
    errors = (float(np.abs(guess - real).mean()) for guess in (estimated, flat))
    return Check(int(real.sum()), float(estimated.sum()), *errors)


def tell(path: Path) -> str:
    seen, unseen = split(read_samples(path))
    rates = [man.pim / man.games for man in seen]
    lines = [
        f"Fitted on {len(seen)} skater-seasons, checked on {len(unseen)} of {unseen[0].season}.",
        f"{sum(rate > WELL_KNOWN_UP_TO for rate in rates)} of those fitted on are over "
        f"{WELL_KNOWN_UP_TO} PIM a game, and the highest is {max(rates):.2f}.",
    ]
    for name in CURVES:
        curve = fit(seen, name)
        found = check(curve, name, seen, unseen)
        lines.append(
            f"{name}: slopes {curve.slopes}; real {found.real}, estimated {found.estimated:.0f}; "
            f"mean error {found.error:.3f} a man (a flat share of PIM: {found.flat_error:.3f})"
        )
    return "\n".join(lines)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    print(tell(Path(sys.argv[1])))
