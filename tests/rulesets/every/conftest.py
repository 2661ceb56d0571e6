"""What every registered rule set must satisfy. These tests ask its descriptor, never its name.

What is peculiar to one is in its own folder, and to the 1975 run of play in `plays`.
"""

import shutil

import pytest

from ratings.store.library import Library
from scrapers.season import SAMPLE
from tests.conftest import shorten_fits


@pytest.fixture(scope="session")
def ready_folder(ruleset, sample_folder, tmp_path_factory):
    """An output folder with four of the sample's teams, fitted if the rule set needs that."""
    folder = shutil.copytree(sample_folder, tmp_path_factory.mktemp("ready") / "output")
    for code in ("PRA", "PVL", "RED", "SIL"):
        (folder / SAMPLE.slug / "rosters" / f"{code}.yaml").unlink()
    with pytest.MonkeyPatch.context() as patch:
        shorten_fits(patch)
        Library(folder).rosters(SAMPLE, ruleset.name)
    return folder


@pytest.fixture(scope="session")
def sample_teams(ruleset, ready_folder):
    return Library(ready_folder).rosters(SAMPLE, ruleset.name)


@pytest.fixture
def out(ready_folder, tmp_path):
    return shutil.copytree(ready_folder, tmp_path / "output")
