"""The invented sample league, served through Flask's test client."""

import shutil

import pytest

from ratings.actions import building
from ratings.store.library import Library
from tests.web.visitor import Visitor


@pytest.fixture(scope="session")
def sample_folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sample")
    building.build(Library(folder), None)
    return folder


@pytest.fixture
def out(sample_folder, tmp_path):
    return shutil.copytree(sample_folder, tmp_path / "output")


@pytest.fixture
def rosters(out):
    return out / "1975-76-SAMPLE" / "rosters"


@pytest.fixture
def visitor(out):
    return Visitor(out)


@pytest.fixture
def newcomer(tmp_path):
    """Has built nothing."""
    return Visitor(tmp_path / "nothing")
