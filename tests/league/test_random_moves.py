"""Whatever moves are made, nobody has two teams at once, and every promise is kept."""

import re
from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from ratings.actions.league_moves import hand_back, set_lines, trade, undo_move
from ratings.league.lines import places_of
from ratings.rulesets.matchup import RulesAsked
from ratings.rulesets.registry import RuleSetName
from scrapers.errors import UserError
from tests.league.leagues import enter
from tests.league.rivals import CODES, assert_nobody_has_two_teams, league_in, who_played

PROMISE = re.compile(
    r"(.+) will (dress for|start) (\d+) of (\w+)'s \d+ remaining games?, and (is not|is) "
)


def random_move(league, random):
    """Make a move as a user might. It gives what he is told, and the teams that it may affect."""
    book = league.read()
    one, other = random.sample(CODES, 2)
    roster, kind = book.rosters[one], random.random()
    if kind < 0.6:
        gives, gets = (
            [man.name for man in random.sample(book.rosters[code].men, random.randint(0, 2))]
            for code in (one, other)
        )
        rover = ["Rover"] * (random.random() < 0.3 and "Rover" in {man.name for man in roster.men})
        return trade(league, one, other, gives + rover, gets)
    if kind < 0.8:
        place, name = random.choice(places_of(roster)), random.choice(roster.skaters).name
        number = random.choice([None, book.game_of(one).number])
        goalie = random.choice(roster.goalies).name
        notes = set_lines(league, one, {place: name}, goalie, number)
        if number:
            night = league.read().dressing.dressed(one, book.game(number))
            assert (place.holder(night.roster), night.goalie.name) == (name, goalie)
        return notes
    if kind < 0.85:
        return hand_back(league, one)
    return undo_move(league, random.choice([None, *book.moves]))


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("rules", RuleSetName)
def test_random_moves_keep_every_promise_and_give_nobody_two_teams(tmp_path, rules, seed):
    random = Random(f"{rules} {seed}")
    league = league_in(tmp_path, rules=RulesAsked(rules), sheet_lines=seed == 2)
    recorded, promises, since = {}, [], set()
    while len(league.read().played) < 20:
        # Games are played out of turn, and so one team may be well ahead of another.
        book = league.read()
        enter(league, random.choice(book.to_come[:6]).number, "2-1")
        recorded |= {game.slot: book.report(game) for game in book.played}
        if len(book.played) < 6 * seed + 6:
            with suppress(UserError):
                notes = random_move(league, random)
                promises = [found.groups() for found in map(PROMISE.match, notes) if found]
                since = {game.slot for game in league.read().to_come}
    league.play_until("playoffs")
    book = league.read()
    assert book.champion and all(book.report_for(slot) == recorded[slot] for slot in recorded)
    assert_nobody_has_two_teams(book)
    played = Counter(
        (*man, game.playoff)
        for game in book.played
        if game.playoff or game.slot in since
        for man in who_played(book, game)
    )
    for name, _, games, code, playoffs in promises:
        assert played[name, code, False] == int(games)
        assert bool(played[name, code, True]) == (playoffs == "is")
