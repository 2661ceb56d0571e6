from collections.abc import Sequence
from pathlib import Path

from ratings.store.build import Build, BuildOptions, build_season
from ratings.store.library import PLAIN_BUILD, PLAIN_LOAD, Library
from scrapers.errors import UserError, which_season
from scrapers.files import expanded, write_atomic
from scrapers.load import load_all, load_season
from scrapers.options import LoadOptions
from scrapers.season import SAMPLE, parse_league, parse_season


def build(
    library: Library,
    season: str | None,
    league: str | None = None,
    sources: Sequence[str] = (),
    options: BuildOptions = PLAIN_BUILD,
    load: LoadOptions = PLAIN_LOAD,
) -> Build:
    """Build one season, which then becomes the default."""
    year = None
    if season is not None:
        named = parse_season(season, league)
        # Unless the user named a league, his files may.
        spelled_out = league or named == SAMPLE or named.league in season.upper()
        year, league = named.year, named.league if spelled_out else None
    elif league and not sources:
        raise which_season(f"Say which {parse_league(league)} season")
    stats = load_season(year, league, sources, library.with_databank(load), library.progress)
    built = build_season(stats, library.out, options, library.progress)
    library.remember(sources, season=stats.season.slug)
    return built


def build_all(
    library: Library,
    league: str | None = None,
    sources: Sequence[str] = (),
    options: BuildOptions = PLAIN_BUILD,
    load: LoadOptions = PLAIN_LOAD,
) -> list[Build]:
    """Build every season of the Databank, or every one of a league."""
    builds = [
        build_season(stats, library.out, options, library.progress)
        for stats in load_all(sources, library.with_databank(load), library.progress)
        if not league or stats.season.league == parse_league(league)
    ]
    if not builds:
        raise UserError(f"The Hockey Databank has no {league} seasons.")
    library.remember(sources)
    return builds


def write_template(folder: Path) -> list[Path]:
    """Write the CSV files that start a league of the user's own. None is ever replaced."""
    from scrapers.sample_league import template_files  # the importer is slow to load

    files = {expanded(folder) / name: content for name, content in template_files().items()}
    if taken := [str(path) for path in files if path.exists()]:
        raise UserError(f"Nothing was written, to keep {', '.join(taken)}. Choose a new folder.")
    for path, content in files.items():
        write_atomic(path, content)
    return list(files)
