"""From what the user gave to `--from` (files, folders and URLs) to tables."""

import hashlib
import re
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import urlsplit

from scrapers import leagues, limits
from scrapers.errors import Control, Message, Remedy, UserError
from scrapers.files import expanded, read_limited, write_atomic
from scrapers.findings import Findings, listed
from scrapers.formats.detect import read_grids
from scrapers.formats.grid import About, Grid, Needless, NotATable, WrongTable
from scrapers.net.cache import cache_folder
from scrapers.net.failures import Blocked, FetchError, require_online
from scrapers.progress import Progress, unwatched
from scrapers.tables.find import clean, find_tables
from scrapers.tables.table import SourceTable

SECONDS_BETWEEN_PAGES = 3
_TABLE_SUFFIXES = (".csv", ".tsv", ".xlsx")


def is_url(source: str) -> bool:
    return bool(re.match(r"https?://", source, re.IGNORECASE))


def read_sources(
    sources: Sequence[str],
    findings: Findings,
    progress: Progress = unwatched,
    *,
    refresh: bool = False,
) -> list[SourceTable]:
    """Every table in them, in an order that does not depend on the order they were given in."""
    urls = list(dict.fromkeys(filter(is_url, sources)))
    files = _files([source for source in sources if not is_url(source)], findings)
    count = len(urls) + len(files)
    if count > limits.FILES:
        raise UserError(f"That is {count:,} files, and the limit is {limits.FILES}.")
    tables: list[SourceTable] = []
    passed_over, size = [], 0
    for done, (path, named) in enumerate(files.items()):
        progress("Reading files", done, count)
        with findings.collecting():
            try:
                raw = read_limited(path, limits.FILE_BYTES)
                if (size := size + len(raw)) > limits.TOTAL_BYTES:
                    break
                about = About(label=clean(str(path)), file=clean(path.name))
                tables += tables_in(read_grids(raw, about), findings)
            except (NotATable, WrongTable) as error:
                if named and not isinstance(error, Needless):
                    raise
                if isinstance(error, WrongTable) or path.suffix.lower() in _TABLE_SUFFIXES:
                    findings.warnings.append(Message("Not used: ", error.message))
                else:
                    passed_over.append(clean(path.name))
    if size > limits.TOTAL_BYTES:
        raise UserError(f"The files are too large: the limit is {limits.TOTAL_BYTES / 1e6:g} MB.")
    findings.stop_if_mistaken()  # before any page is fetched in vain
    if passed_over:
        findings.notes.append(f"Passed over, as they hold no statistics: {listed(passed_over)}.")
    for done, url in enumerate(urls, len(files)):
        progress("Reading files", done, count)
        tables += _fetched_tables(url, findings, refresh)
    progress("Reading files", count, count)
    return sorted(tables, key=lambda table: table.about.file)


def tables_in(grids: list[Grid], findings: Findings) -> list[SourceTable]:
    """One file's tables. It is a mistake for it to have none, but not to have others too."""
    tables: list[SourceTable] = []
    unused: list[UserError] = []
    for grid in grids:
        try:
            found, wrong = find_tables(grid)
        except (NotATable, WrongTable) as error:
            unused.append(error)
        else:
            tables += found
            unused += wrong
    if not tables:
        wrong_first = sorted(unused, key=lambda error: isinstance(error, NotATable))
        raise wrong_first[0] if unused else NotATable("The workbook is empty.")
    for reason in unused:
        said = findings.notes if isinstance(reason, NotATable) else findings.warnings
        said.append(f"Not used: {reason}")
    return tables


def _files(sources: Sequence[str], findings: Findings) -> dict[Path, bool]:
    """Each file once, and whether the user named it rather than its folder."""
    found: dict[Path, tuple[Path, bool]] = {}
    for source in sources:
        try:
            path = expanded(source)
            if not source or not path.exists():
                raise UserError(f"Can't read {source}: there is no such file or folder.")
            if not path.is_dir():
                found[path.resolve()] = path, True
                continue
            inside = [item for item in sorted(path.iterdir()) if not _is_clutter(item.name)]
            for item in filter(Path.is_file, inside):
                found.setdefault(item.resolve(), (item, False))
            if folders := [clean(item.name) for item in inside if item.is_dir()]:
                findings.notes.append(f"Did not look inside these folders: {listed(folders)}.")
        except (OSError, ValueError, RuntimeError) as error:
            cause = getattr(error, "strerror", None) or error
            raise UserError(f"Can't read {source}: {cause}.") from error
    return dict(sorted(found.values()))


def _is_clutter(name: str) -> bool:
    """Hidden files, a spreadsheet's lock files, and the pictures a browser saves with a page."""
    return name.startswith((".", "~$")) or name.endswith("_files") or name == "Thumbs.db"


def _fetched_tables(url: str, findings: Findings, refresh: bool) -> list[SourceTable]:
    """Only this address is fetched, never a link on it. A finished season's page is kept."""
    kept = cache_folder() / "pages" / hashlib.sha256(url.encode(errors="replace")).hexdigest()[:32]
    cached = kept.is_file() and not refresh
    raw = read_limited(kept, limits.FILE_BYTES) if cached else _fetch(url)
    address = urlsplit(url)
    about = About(label=clean(url), file=clean(f"{address.hostname}{address.path}"))
    tables = tables_in(read_grids(raw, about), findings)
    season = tables[0].about.season
    if not cached and season and leagues.is_over(season.year, leagues.today()):
        write_atomic(kept, raw)
    return tables


def _fetch(url: str) -> bytes:
    advice = Remedy(
        " Open the page in your browser, save it (Ctrl+S), and give that file to {}.",
        Control("from"),
    )
    try:
        require_online()
        from scrapers.net.client import Manners, fetch

        return fetch(url, Manners(gap=SECONDS_BETWEEN_PAGES))
    except Blocked as error:
        raise UserError(
            f"The site refused {url}: {error}. Nothing more was asked of it, since trying again "
            f"can get you blocked for a day.",
            advice,
        ) from error
    except FetchError as error:
        raise UserError(f"Can't fetch {url}: {error}.", advice) from error
