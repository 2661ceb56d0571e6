"""Reading text as people save it, and writing files so that a crash leaves the old one whole."""

import codecs
import os
import secrets
import zlib
from collections.abc import Iterator
from itertools import chain, count
from pathlib import Path

from scrapers.errors import UserError


def decode_text(raw: bytes) -> str:
    """UTF-8, UTF-16 or UTF-32, with or without a byte-order mark, or else Windows-1252."""
    if raw.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return raw.decode("utf-32", errors="replace")
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return raw.decode("utf-16", errors="replace")
    head = raw[:400]
    for zeros, encoding in ((head[1::2], "utf-16-le"), (head[0::2], "utf-16-be")):
        if zeros.count(0) > len(head) // 4:
            return raw.decode(encoding, errors="replace")
    try:
        return raw.decode("utf-8-sig")
    except UnicodeDecodeError:
        return raw.removeprefix(codecs.BOM_UTF8).decode("cp1252", errors="replace")


def expanded(path: str | Path) -> Path:
    """Take a leading `~` folder as the home folder. `~draft.pdf` is a file, and nobody's home."""
    path = Path(path)
    return path.expanduser() if path.parts[:1] == ("~",) else path


def read_limited(path: Path, limit: int) -> bytes:
    """A file's bytes, refused if there are more than `limit`."""
    try:
        with path.open("rb") as file:
            raw = file.read(limit + 1)
    except OSError as error:
        raise UserError(f"Can't read {path}: {error.strerror or error}.") from error
    if len(raw) > limit:
        raise UserError(f"{path} is too large: the limit is {limit / 1_000_000:g} MB.")
    return raw


def numbered_paths(folder: Path, stem: str, suffix: str) -> Iterator[Path]:
    """Give `stem.suffix`, `stem-2.suffix`, `stem-3.suffix` and so on."""
    names = chain([stem], (f"{stem}-{number}" for number in count(2)))
    return (folder / f"{name}{suffix}" for name in names)


def unused_path(folder: Path, stem: str, suffix: str) -> Path:
    return next(path for path in numbered_paths(folder, stem, suffix) if not path.exists())


def write_atomic(path: Path, content: bytes, *, sync: bool = True) -> None:
    """Write the whole file or none of it, making its folder if need be. A link stays a link.

    `sync=False` skips waiting for the disk, for a file that can be made again.
    """
    target = Path(os.path.realpath(path))
    draft = target.parent / _draft_name(target, secrets.token_hex(6))
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("xb") as file:
                file.write(content)
                if sync:
                    file.flush()
                    os.fsync(file.fileno())
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise cannot_write(path, error) from error


def clear_drafts(path: Path) -> None:
    """Delete what a killed `write_atomic` has left. Nobody else may be writing that file."""
    target = Path(os.path.realpath(path))
    for draft in target.parent.glob(_draft_name(target, "*")):
        draft.unlink(missing_ok=True)


def _draft_name(target: Path, mark: str) -> str:
    return f".{zlib.crc32(os.fsencode(target.name)):08x}-{mark}.tmp"


def cannot_write(path: Path, error: OSError) -> UserError:
    return UserError(
        f"Can't write {path}: {error.strerror or error}. "
        "Close it if another program has it open, or choose another place."
    )
