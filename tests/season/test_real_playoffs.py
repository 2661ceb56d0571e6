"""Each season's format, held against the series that were really played."""

import csv
import random
from collections import defaultdict
from typing import NamedTuple

import pytest

from ratings.roster.model import Record
from ratings.season.bracket import play_out
from ratings.season.real_playoffs.seasons import playoffs_of, real_tournament
from ratings.season.schedule import touring_sides
from ratings.season.seeding import Seeding
from ratings.season.series import wins_needed
from ratings.season.standings import real_finish
from scrapers.leagues import played_seasons
from scrapers.load import load_season
from scrapers.season import Season
from scrapers.teams import clubs_in
from tests.teams import plain_team

TEAM = plain_team("A")
# The seasons whose formats don't give the real series, and why.
EXCEPTIONS = {
    Season(1919): "Ottawa won both halves of the season, so there was no final.",
    Season(1924): "Hamilton's players went on strike, and forfeited the final.",
}


class Played(NamedTuple):
    winner: str
    loser: str
    length: str | int  # the winner's wins, unless it went by total goals


@pytest.fixture(scope="module")
def history(databank):
    """The series within each league's season. Those against other leagues are left out."""
    seasons = defaultdict(set)
    with (databank / "SeriesPost.csv").open(encoding="utf-8") as file:
        for row in csv.DictReader(file):
            if row["lgIDWinner"] == row["lgIDLoser"]:
                teams, won, lost = (
                    (row["tmIDWinner"], row["tmIDLoser"]),
                    int(row["W"]),
                    int(row["L"]),
                )
                # Two rows of the WHA name the loser first, as their games show.
                teams = teams[::-1] if won < lost else teams
                length = row["note"] or max(won, lost)
                seasons[Season(int(row["year"]), row["lgIDWinner"])].add(Played(*teams, length))
    return seasons


def rosters_of(stats):
    """Rosters with a season's standings, and no real men."""
    season = {"season": stats.season.years, "league": stats.season.league}
    return [
        TEAM.model_copy(
            update=season
            | {"team": team.code, "conference": team.conference, "division": team.division}
            | {"record": Record.model_validate(team, from_attributes=True)}
        )
        for team in stats.teams
    ]


def bracket(stats, winners):
    """List the format's series, from the real standings. `winners` gives each pair's."""
    rosters = rosters_of(stats)
    tournament = real_tournament(rosters)
    finish = real_finish(rosters, tournament.tie_breaks, stats.meetings)
    field = Seeding(rosters, tournament, touring_sides(rosters)).field(finish)
    series = []

    def decide(pairings):
        series.extend(pairings)
        return [winners(one.high, one.low) for one in pairings]

    (alive,) = play_out([field], tournament, decide)
    return series, alive


def fed_real_winners(stats, played):
    winners = {frozenset(one[:2]): one.winner for one in played}
    return bracket(stats, lambda *teams: winners.get(frozenset(teams)))


def test_every_format_gives_the_real_pairs_and_lengths(every_season, history):
    wrong, series_in_all = set(), 0
    for season, stats in every_season.items():
        series, alive = fed_real_winners(stats, history[season])
        ours = {
            (
                frozenset((one.high, one.low)),
                "TG" if one.rule.total_goals else wins_needed(one.rule.games),
            )
            for one in series
        }
        if ours != {(frozenset(one[:2]), one.length) for one in history[season]} or len(alive) != 1:
            wrong.add(season)
        series_in_all += len(history[season]) if season.year >= 1926 else 0
    assert wrong == set(EXCEPTIONS)
    assert len(every_season) == 133 and series_in_all > 850


def test_the_tie_breaks_give_every_divisions_official_order(every_season, databank):
    with (databank / "Teams.csv").open(encoding="utf-8") as file:
        ranks = {(int(row["year"]), row["tmID"]): int(row["rank"]) for row in csv.DictReader(file)}
    wrong = set()
    for season, stats in every_season.items():
        finish = real_finish(rosters_of(stats), playoffs_of(season).tie_breaks, stats.meetings)
        for division in {team.division for team in stats.teams} if season.year >= 1926 else ():
            members = {team.code for team in stats.teams if team.division == division}
            official = [ranks[season.year, team] for team in finish if team in members]
            if official != sorted(official):
                wrong.add((season, division))
    # Minnesota and Alberta were level in everything but goals, and played a game for fourth.
    assert wrong == {(Season(1972, "WHA"), "West")}


@pytest.mark.parametrize(
    ("year", "host", "visitor", "at_home"),
    [
        (1967, "STL", "MTL", [1, 2, 5, 7]),
        (1970, "CHI", "NYR", [1, 2, 5, 7]),
        (1974, "PHI", "BUF", [1, 2, 5, 7]),
        (1974, "NYR", "NYI", [1, 3]),
        (1981, "CHI", "VAN", [1, 2, 5, 7]),
        (1983, "NYI", "EDM", [1, 2, 6, 7]),
        (1985, "CAL", "MTL", [1, 2, 5, 7]),
        (2011, "FLO", "NJD", [1, 2, 5, 7]),
        (2011, "NJD", "LAK", [1, 2, 5, 7]),
        (2016, "OTT", "NYR", [1, 2, 5, 7]),
    ],
)
def test_home_ice_is_as_in_the_record_book(every_season, history, year, host, visitor, at_home):
    series, _ = fed_real_winners(every_season[Season(year)], history[Season(year)])
    (rule,) = (one.rule for one in series if (one.high, one.low) == (host, visitor))
    assert [game for game, home in enumerate(rule.home_ice, 1) if home] == at_home


def test_2023_24_has_the_leagues_own_order_and_opening_pairs(real_data):
    files = [
        real_data / "hockey-reference" / "pages-2025" / "NHL_2024.html",
        *(
            real_data / "nhl-api" / "as-csv" / f"{men}20232024.csv"
            for men in ("skaters", "goalies")
        ),
    ]
    stats = load_season(2023, None, [str(file) for file in files])
    order = list(real_finish(rosters_of(stats), playoffs_of(stats.season).tie_breaks))
    for ahead, behind in [("WPG", "FLO"), ("WAS", "DET"), ("NJD", "CAL")]:
        assert order.index(ahead) == order.index(behind) - 1
    series, _ = bracket(stats, lambda high, low: None)
    pairs = "FLO-TBL BOS-TOR NYR-WAS CAR-NYI DAL-VEG WPG-COL VAN-NAS EDM-LAK"
    assert {f"{one.high}-{one.low}" for one in series} == set(pairs.split())


def test_2018_19_has_its_opening_pairs_from_files_that_name_no_divisions(real_data):
    files = (real_data / "hockey-reference" / "csv-backslash").glob("*_2019.csv")
    stats = load_season(2018, None, sorted(map(str, files)))
    assert not any(team.division for team in stats.teams)
    series, _ = bracket(stats, lambda high, low: None)
    pairs = "TBL-CBS BOS-TOR WAS-CAR NYI-PIT NAS-DAL WPG-STL CAL-COL SJS-VEG"
    assert {f"{one.high}-{one.low}" for one in series} == set(pairs.split())


@pytest.mark.parametrize("year", range(2018, 2026))
def test_every_club_of_a_later_season_has_a_division(year):
    season = Season(year)
    rosters = [
        TEAM.model_copy(update={"team": club.code, "season": season.years, "league": "NHL"})
        for club in clubs_in(season)
    ]
    assert real_tournament(rosters).real


def test_any_standings_give_a_bracket_that_every_team_can_leave_only_by_losing(every_season):
    dice = random.Random(1)
    for stats in every_season.values():
        rosters = rosters_of(stats)
        tournament, touring = real_tournament(rosters), touring_sides(rosters)
        codes = dice.sample([team.code for team in stats.teams], len(rosters))
        finish = {code: -(n // 2) for n, code in enumerate(codes)}
        field = Seeding(rosters, tournament, touring).field(finish)
        assert not field.places.keys() & {*touring, *tournament.folded}
        alive = set(field.places)

        def decide(pairings, alive=alive):
            playing = [team for one in pairings for team in (one.high, one.low)]
            assert len(set(playing)) == len(playing) and alive >= set(playing)
            winners = [dice.choice((one.high, one.low)) for one in pairings]
            alive -= set(playing) - set(winners)
            return winners

        assert play_out([field], tournament, decide) == [[*alive]] and len(alive) == 1


def divided(year, divisions):
    """A later season's format, and its field if the teams finish in the order of their codes."""
    rosters = [
        TEAM.model_copy(update={"team": f"{n:02}", "division": divisions[(n - 1) % 4]})
        for n in range(1, 32)
    ]
    tournament = playoffs_of(Season(year))
    finish = {roster.team: -n for n, roster in enumerate(rosters)}
    return Seeding(rosters, tournament).field(finish), tournament


def rounds_won_by(favourite, field, tournament):
    rounds = []

    def decide(pairings):
        rounds.append(" ".join(f"{one.high}-{one.low}" for one in pairings))
        return [favourite(one.high, one.low) for one in pairings]

    play_out([field], tournament, decide)
    return rounds


def test_2019_20_has_a_qualifying_round_and_is_seeded_again_after_it():
    rounds = rounds_won_by(max, *divided(2019, ["Atlantic", "Central", "Metropolitan", "Pacific"]))
    assert rounds[0] == "09-23 11-21 13-19 15-17 10-24 12-22 14-20 16-18"
    assert rounds[1] == "01-23 03-21 05-19 07-17 02-24 04-22 06-20 08-18"
    assert len(rounds) == 5


def test_2020_21_goes_by_divisions_whatever_their_sponsors_and_then_by_points():
    names = ["Honda West", "MassMutual East", "Discover Central", "Scotia North"]
    assert rounds_won_by(min, *divided(2020, names))[1:] == [
        "04-08 02-06 03-07 01-05",
        "01-04 02-03",
        "01-02",
    ]


def test_every_season_that_was_played_has_a_format():
    assert all(playoffs_of(season).groups for season in played_seasons())
