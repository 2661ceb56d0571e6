"""What every test shares: no network, no user's cache, seeded property tests, and the real data."""

import os
import random
import sys
from pathlib import Path
from types import SimpleNamespace
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings

from ratings.cli.main import main

ROOT = Path(__file__).parent.parent

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=40,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def _isolated(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("RATINGS_OFFLINE", "1")
        patch.setenv("RATINGS_CACHE", str(tmp_path_factory.mktemp("cache")))
        patch.delenv("RATINGS_DATABANK", raising=False)
        yield


@pytest.fixture(autouse=True)
def _repeatable(monkeypatch):
    """A game started without a seed still gets the same one in every run of a test."""
    seeds = SimpleNamespace(randbelow=random.Random(0).randrange)
    monkeypatch.setattr("ratings.engine.dice.secrets", seeds)


@pytest.fixture(scope="session")
def real_data():
    folder = Path(os.environ.get("RATINGS_TEST_DATA") or ROOT.parent / "shared" / "data")
    if not folder.is_dir():
        reason = f"no real data in {folder}; set RATINGS_TEST_DATA to the folder that has it"
        if os.environ.get("CI"):
            pytest.fail(reason)
        pytest.skip(reason)
    return folder.resolve()


@pytest.fixture(scope="session")
def databank(real_data):
    return real_data / "hockey-databank"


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
