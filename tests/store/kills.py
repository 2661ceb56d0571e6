"""What a kill would leave behind, at every moment of some work."""

import shutil
from itertools import count
from pathlib import Path

import pytest


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.suffix != ".lock")
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def left_by_kills(out, work):
    """Do the work, and list copies of the folder as it was before and after each step on the disk.

    A killed process runs no `finally`, so a copy is just what the next command would find.
    """
    copies, numbers, seen = [], count(), []

    def copy():
        with pytest.MonkeyPatch.context() as plain:
            plain.setattr(Path, "open", opening)
            if (now := contents(out)) not in seen:
                seen.append(now)
                place = out.with_name(f"killed-{next(numbers)}")
                shutil.copytree(out, place, symlinks=True, ignore=shutil.ignore_patterns("*.lock"))
                copies.append(place)

    def watched(step):
        def run(path, *args, **options):
            if step is opening and "r" in (args[0] if args else options.get("mode", "r")):
                return step(path, *args, **options)
            copy()
            result = step(path, *args, **options)
            copy()
            return result

        return run

    opening = Path.open
    with pytest.MonkeyPatch.context() as patch:
        for name in ("open", "replace", "rename", "unlink"):
            patch.setattr(Path, name, watched(getattr(Path, name)))
        work()
    return copies


def assert_old_or_new(out, work, next_command):
    old = contents(out)
    copies = left_by_kills(out, work)
    new = contents(out)
    assert any(contents(copy) not in (old, new) for copy in copies), "no kill fell part-way"
    for copy in copies:
        next_command(copy)
        assert contents(copy) in (old, new), copy.name
