import sys
from typing import NamedTuple

import pytest

from ratings.cli.main import main


class Result(NamedTuple):
    code: int
    out: str
    err: str


@pytest.fixture
def ratings(tmp_path, monkeypatch, capfd):
    """Runs the command as a user would, in an empty folder."""
    monkeypatch.chdir(tmp_path)

    def run(*words):
        monkeypatch.setattr(sys, "argv", ["ratings", *map(str, words)])
        with pytest.raises(SystemExit) as stopped:
            main()
        return Result(stopped.value.code, *capfd.readouterr())

    return run
