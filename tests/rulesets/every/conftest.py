"""What every registered rule set must satisfy. These tests ask its descriptor, never its name.

What is peculiar to one is in its own folder, and to the 1975 run of play in `plays`.
"""

import shutil

import pytest

from ratings.store.library import Library
from scrapers.season import SAMPLE


@pytest.fixture(scope="session")
def sample_teams(ruleset, ready_for):
    return Library(ready_for(ruleset.name)).rosters(SAMPLE, ruleset.name)


@pytest.fixture
def out(ruleset, ready_for, tmp_path):
    return shutil.copytree(ready_for(ruleset.name), tmp_path / "output")
