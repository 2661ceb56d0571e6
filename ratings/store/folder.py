"""One season's folder, and the promise that no edit in it is ever lost.

`built.json` has two digests for each roster file: of what the build made, and of what the program
last wrote there. A file that matches neither is the user's work.
"""

import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path
from typing import Any

from scrapers.errors import UserError
from scrapers.files import unused_path, write_atomic
from scrapers.season import Season


@dataclass
class Written:
    """What a build did with the roster files."""

    current: list[Path] = field(default_factory=list)
    kept: list[Path] = field(default_factory=list)  # edited, and so left alone
    backups: list[Path] = field(default_factory=list)


def read_json(path: Path) -> dict[str, Any]:
    """Read one of our own notes. They can all be made again, so a damaged one counts as absent."""
    try:
        data = json.loads(path.read_bytes())
    except (OSError, ValueError, RecursionError):
        return {}
    return data if isinstance(data, dict) else {}


def write_json(path: Path, data: dict[str, Any]) -> None:
    write_atomic(path, json.dumps(data, indent=1).encode() + b"\n", sync=False)


def _digest(content: bytes) -> str:
    return sha256(content).hexdigest()[:24]


def _content(path: Path) -> bytes | None:
    return path.read_bytes() if path.is_file() else None


@contextmanager
def _put_back_on_failure(paths: list[Path]) -> Iterator[None]:
    """Restore the files after Ctrl-C or a locked file, or half a league would look edited."""
    before = {path: _content(path) for path in paths}
    try:
        yield
    except BaseException:
        for path, old in before.items():
            with suppress(OSError, UserError):
                if old is None:
                    path.unlink(missing_ok=True)
                elif old != _content(path):
                    write_atomic(path, old)
        raise


class SeasonFolder:
    def __init__(self, out: Path, season: Season) -> None:
        self.path = out / season.slug
        self.rosters = self.path / "rosters"
        self.facts = self.path / "season.json"
        self._ledger = self.path / "built.json"
        self._unfinished = self.path / ".building"

    def roster_files(self) -> list[Path]:
        files = self.rosters.iterdir() if self.rosters.is_dir() else ()
        yaml = (path for path in files if path.suffix.lower() in (".yaml", ".yml"))
        shown = (path for path in yaml if not path.name.startswith((".", "~")))
        return sorted(shown, key=lambda path: path.name)

    @property
    def built(self) -> bool:
        return bool(self.roster_files()) and not self._unfinished.exists()

    def edited(self, path: Path) -> bool:
        return _digest(path.read_bytes()) not in self._digests().get(path.name, ())

    def edited_teams(self) -> list[str]:
        return [path.stem for path in self.roster_files() if self.edited(path)]

    def write_build(self, files: dict[str, bytes], facts: bytes, force: bool) -> Written:
        """Put a build's roster files in place, by name: all of them, or none."""
        paths = {*self.roster_files(), *(self.rosters / name for name in files)}
        with _put_back_on_failure([*paths, self.facts, self._ledger]):
            return self._write_build(files, facts, force)

    def _write_build(self, files: dict[str, bytes], facts: bytes, force: bool) -> Written:
        before, after, written = self._digests(), {}, Written()
        if not self.built:
            write_atomic(self._unfinished, b"", sync=False)
        # A team of an earlier build that this one lacks is put away, or it would still play.
        gone = [path.name for path in self.roster_files() if path.name in before.keys() - files]
        for name in (*files, *gone):
            path, new = self.rosters / name, files.get(name)
            old = path.read_bytes() if path.exists() else None
            digests = before.get(name, [])
            edited = old is not None and old != new and _digest(old) not in digests
            if edited and not force:
                written.kept.append(path)
                after[name] = digests
                continue
            if old is not None and (edited or new is None):
                written.backups.append(self.back_up(name, old))
            if new is None:
                path.unlink()
                continue
            written.current.append(path)
            if old is not None and not force and not edited and digests[:1] == [_digest(new)]:
                after[name] = digests  # the same build: keep what the program has added since
                continue
            after[name] = [_digest(new)]
            if old != new:
                write_atomic(path, new, sync=False)
        write_atomic(self.facts, facts, sync=False)
        write_json(self._ledger, {"format": 1, "rosters": after})
        self._unfinished.unlink(missing_ok=True)
        return written

    def amend(self, path: Path, content: bytes) -> None:
        """Rewrite a roster with something of the program's own, which is not an edit."""
        digests, edited = self._digests(), self.edited(path)
        write_atomic(path, content)
        if not edited:
            digests[path.name] = [digests[path.name][0], _digest(content)]
            write_json(self._ledger, {"format": 1, "rosters": digests})

    def _digests(self) -> dict[str, list[str]]:
        digests = read_json(self._ledger).get("rosters")
        if not isinstance(digests, dict):
            return {}
        return {name: pair for name, pair in digests.items() if isinstance(pair, list)}

    def back_up(self, name: str, content: bytes) -> Path:
        backup = unused_path(self.path / "backups", Path(name).stem, ".yaml")
        write_atomic(backup, content)
        return backup
