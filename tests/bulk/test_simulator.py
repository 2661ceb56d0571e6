"""Chunks, threads, progress and bad input, and the rules against an independent simulation."""

import threading
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from math import sqrt

import numpy as np
import pytest

from ratings.bulk import simulator
from ratings.bulk.simulator import Simulator
from ratings.kernel.lineups import NOBODY, Lineups, sheet_lineups
from ratings.rulesets.matchup import make_rules
from tests.teams import plain_team

TEAMS = [plain_team("A"), plain_team("B", pk=5, grade="X"), plain_team("C", fca=2)]
FIXTURES = [(0, 1), (1, 2), (2, 0)]


def league(rules="classic"):
    return Simulator(TEAMS, FIXTURES, make_rules(rules))


def joined(chunks):
    """Games, teams, skaters and goalies, each for all the runs."""
    _, *tables = zip(*chunks, strict=True)
    return [np.concatenate(parts).tolist() for parts in tables]


def test_plain_teams_play_as_an_independent_simulation_of_the_rules_did():
    games = 400_000
    even = Simulator([plain_team("A"), plain_team("B")], [(0, 1)], make_rules())
    even.numbers.teams["pull"] = 0  # it pulled no goalies
    totals = even.totals(games, seed=1)
    assert totals.goalies["plays"].sum() == 2 * 180 * games
    for field, figures, rounding in (
        ("gf", (3.47, 4.43), 0.005),
        ("shots", (20.4, 26.0), 0.05),
        ("penalties", (5.68, 4.70), 0.005),
        ("w", (0.301, 0.564), 0.0005),
        ("t", (0.135, 0.135), 0.0005),
    ):
        for total, figure in zip(totals.teams[field], figures, strict=True):
            # A count's variance is about its mean. Both simulations have that noise.
            variance = figure if figure > 1 else figure * (1 - figure)
            noise = sqrt(2 * variance / games)
            assert total / games == pytest.approx(figure, abs=rounding + 3 * noise), field


def test_one_seed_gives_one_result_whatever_the_threads_and_chunks(ruleset, monkeypatch):
    rules = ruleset.name
    expected = joined(league(rules).play(100, seed=7, threads=1))
    assert joined(league(rules).play(100, seed=8, threads=1)) != expected
    for threads, size in ((1, 1), (2, 20), (7, 10)):
        monkeypatch.setattr(simulator, "GAMES_PER_CHUNK", size)
        assert joined(league(rules).play(100, seed=7, threads=threads)) == expected


def test_later_runs_can_be_played_without_the_earlier():
    whole = joined(league().play(10, seed=3))
    assert joined(league().play(4, seed=3, first_run=6)) == [table[6:] for table in whole]


def test_totals_are_the_sum_of_the_runs(monkeypatch):
    monkeypatch.setattr(simulator, "GAMES_PER_CHUNK", 100)
    _, *by_run = joined(league("arc").play(250, seed=5))
    for total, runs in zip(league("arc").totals(250, seed=5), by_run, strict=True):
        assert np.array_equal(total.tolist(), np.sum(runs, axis=0))


def test_one_simulator_serves_several_callers_at_once():
    shared = league()

    def goals(seed):
        return shared.totals(5000, seed).skaters["g"].tolist()

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(goals, range(4))) == [goals(seed) for seed in range(4)]


def test_nightly_lineups_decide_who_plays():
    sheets = sheet_lineups(TEAMS[:2])
    places = sheets.places[[0, 0, 1]]
    rested, spare = places[1, 0], sheets.alternates[0, 0]
    places[1, 0] = spare
    lineups = Lineups(np.array([0, 0, 1]), places, np.array([0, 1, 0]), np.full((3, 1), NOBODY))
    totals = Simulator(TEAMS[:2], [(0, 2), (2, 0), (1, 2)], make_rules(), lineups).totals(10, 1)
    assert totals.skaters["gp"][[rested, spare, places[0, 1]]].tolist() == [20, 10, 30]
    assert totals.goalies["gp"].tolist() == [20, 10, 30, 0]


def test_changed_numbers_play_as_a_changed_roster_does():
    changed = league()
    changed.numbers.teams["pk"][0] = 6
    changed.numbers.goalies["grade"][0] = 2
    changed.numbers.skaters["rating"][1] = 4
    edited = [plain_team("A", pk=6, grade="XX", men={"C1": {"rating": 4}}), *TEAMS[1:]]
    rebuilt = Simulator(edited, FIXTURES, make_rules())
    assert joined(changed.play(50, seed=2)) == joined(rebuilt.play(50, seed=2))


def test_progress_counts_games(monkeypatch):
    monkeypatch.setattr(simulator, "GAMES_PER_CHUNK", 12)
    reports = []
    league().totals(10, 1, lambda *report: reports.append(report), task="Replaying")
    assert reports[-4:] == [("Replaying", done, 30) for done in (0, 12, 24, 30)]


def test_an_interrupt_stops_endless_work_and_its_threads():
    def interrupt(task, done, total):
        if done:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        league().totals(10**12, 1, interrupt)
    for thread in threading.enumerate():
        if thread.name.startswith("simulator"):
            thread.join(30)
            assert not thread.is_alive()


def test_memory_does_not_grow_with_the_runs(monkeypatch):
    monkeypatch.setattr(simulator, "GAMES_PER_CHUNK", 300)
    one_chunk = next(league().play(100, seed=1))
    tracemalloc.start()
    try:
        for _ in league().play(20_000, seed=1, threads=2):
            pass
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 20 * sum(table.nbytes for table in one_chunk[1:])  # of 200 chunks


def test_no_runs_or_no_fixtures_are_no_games():
    assert list(league().play(0, seed=1)) == []
    assert not Simulator(TEAMS, [], make_rules()).totals(5, seed=1).teams["gp"].any()


@pytest.mark.parametrize(
    ("part", "value"),
    [("team", 3), ("places", 16), ("places", NOBODY), ("goalie", 2), ("alternates", 16)],
)
def test_a_lineup_that_names_nobody_is_refused(part, value):
    lineups = sheet_lineups(TEAMS)
    getattr(lineups, part)[0] = value
    with pytest.raises(ValueError, match="line-up's"):
        Simulator(TEAMS, FIXTURES, make_rules(), lineups)


def test_a_fixture_or_a_number_out_of_range_is_refused():
    with pytest.raises(ValueError, match="fixture"):
        Simulator(TEAMS, [(0, 3)], make_rules())
    changed = league("arc")
    changed.numbers.skaters["as_"][0] = 0
    with pytest.raises(ValueError, match="out of range"):
        changed.totals(1, seed=1)
