"""Any hockey season as a tabletop dice game.

The names in `__all__` are the whole public API, described in docs/commands.md. Every module
inside this package and `scrapers` is internal, and may change in any release.
"""

from collections.abc import Sequence
from os import PathLike, fspath
from pathlib import Path
from typing import Any

from scrapers.errors import UserError

__all__ = ["UserError", "build", "play"]

# Each function imports its work, since the `ratings` command also starts by loading this file.


def build(
    season: str | None = None,
    *,
    league: str | None = None,
    sources: Sequence[str | PathLike[str]] = (),
    out: str | PathLike[str] = "output",
) -> list[Path]:
    """Do what `ratings build` does, and return the roster files. Edited ones are kept."""
    from ratings.store.library import Library

    named = [sources] if isinstance(sources, str | PathLike) else sources
    built = Library(Path(out)).build(season, league, [fspath(source) for source in named])
    return built.folder.roster_files()


def play(
    away: str | PathLike[str],
    home: str | PathLike[str],
    *,
    season: str | None = None,
    league: str | None = None,
    rules: str = "classic",
    seed: int | None = None,
    out: str | PathLike[str] = "output",
) -> dict[str, Any]:
    """Play one game, and return what `ratings play --json` prints."""
    from ratings.engine.boxscore import game_record
    from ratings.engine.dice import fresh_seed, seeded_dice
    from ratings.store.library import Library
    from ratings.store.matchup import matchup

    library = Library(Path(out))
    teams = matchup(library, fspath(away), fspath(home), season=season, league=league, rules=rules)
    seed = fresh_seed() if seed is None else seed
    return game_record(teams.new_game().finish(seeded_dice(seed)).rink, teams.rules.name, seed)
