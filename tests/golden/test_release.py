"""What the first release stored and printed, on the invented sample league.

`output/` is an output folder that it wrote, and `printed/` holds its answers to these commands.
Neither may ever be made again by later code. Keys that have been added since are not compared.
"""

import json
import shutil
from pathlib import Path

import pytest

HERE = Path(__file__).parent
RULES = ("classic", "arc", "fitted")
SEEDED = {
    **{f"replay-{rules}": f"replay --rules {rules} --seed 5 --playoffs" for rules in RULES},
    **{f"runs-{rules}": f"replay --rules {rules} --seed 6 --runs 20 --playoffs" for rules in RULES},
    **{f"series-{name}": f"series BAY IRN --rules {name} --seed 7 --best-of 5" for name in RULES},
    "bracket": "series --seed 8 --playoff-teams 6 --best-of 3",
    "odds": "odds BAY IRN --seed 9 --games 2000",
}


def printed(name):
    return json.loads((HERE / "printed" / f"{name}.json").read_text(encoding="utf-8"))


def with_keys_of(old, new):
    """`new`, without the keys that `old` lacks. Fractions may differ in their last digits."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: with_keys_of(old[key], new[key]) for key in old if key in new}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return list(map(with_keys_of, old, new))
    return old if isinstance(old, float) and new == pytest.approx(old) else new


@pytest.fixture
def release(ratings, tmp_path):
    """Runs a command in a copy of the release's output folder."""
    shutil.copytree(HERE / "output", tmp_path / "output")

    def run(command):
        result = ratings(*command.split())
        assert result.code == 0, result.err
        return result.out

    return run


def assert_as_printed(name, text):
    assert with_keys_of(printed(name), json.loads(text)) == printed(name)


@pytest.mark.parametrize("name", SEEDED)
def test_a_seed_gives_the_same_games(release, name):
    assert_as_printed(name, release(f"{SEEDED[name]} --json"))


def test_a_finished_league_keeps_its_standings_bracket_and_champion(release, tmp_path):
    assert_as_printed("finished", release("league export --name finished --format json"))
    stored = Path("output", "leagues", "finished.sqlite")
    assert (tmp_path / stored).read_bytes() == (HERE / stored).read_bytes()


@pytest.mark.parametrize("name", ["midseason-arc", "midseason-fitted"])
def test_a_league_stopped_in_mid_season_plays_on_to_the_same_champion(release, name):
    release(f"league auto --to playoffs --name {name}")
    assert_as_printed(name, release(f"league export --name {name} --format json"))
