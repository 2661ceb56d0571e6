"""A league's stat book, added up from its games' reports."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence

from ratings.engine.boxscore import BoxScore
from ratings.engine.events import Side
from ratings.engine.overtime import PLAYOFF_OVERTIME, Overtime
from ratings.formats.tables import Table, with_rows
from ratings.league.book import Book
from ratings.league.figures import Player, of_team, players
from ratings.league.model import Fixture
from ratings.reports.league.tables import box_of
from ratings.reports.statbook import bests, tables
from ratings.reports.statbook.model import (
    REAL_GOALIE_KEYS,
    Figures,
    Outing,
    Played,
    Row,
    StatBook,
    not_kept_note,
    real_team,
    save_percentage,
    team_rates,
)
from ratings.reports.statbook.parts import Part
from ratings.roster.statistics import FURTHER_KEYS, with_points
from ratings.rulesets.registry import ruleset
from ratings.season.standings import standings

_BASIC = [stat.key for stat in with_points("")]
_RECORD = ("gp", "w", "l", "t", "otl", "pts", "gf", "ga")


class ManCell(str):
    """A man's name in a table. It knows who he is, so that a page can link to him."""

    man: Player

    @classmethod
    def of(cls, man: Player, mark: str = "") -> "ManCell":
        name = cls(man.name + mark)
        name.man = man
        return name


def stat_book(
    book: Book,
    playoffs: bool = False,
    team: str | None = None,
    men: Iterable[Player] | None = None,
) -> StatBook:
    """Add up the regular season or the playoffs, for everyone or for one team.

    `men` saves finding them again, or picks out some.
    """
    fixtures = [game for game in book.played if game.playoff == playoffs]
    games = {one.number: Played(one.number, one.when, one.result) for one in fixtures if one.result}
    if men is None:
        men = of_team(players(book, playoffs), team) if team else players(book, playoffs)
    rows: dict[bool, list[Row]] = {False: [], True: []}
    for man in men:
        if man.gp or not playoffs:
            outings = [
                Outing(games[line.game.number], line.team, line.counts) for line in man.lines
            ]
            own, real = _goalie(man) if man.goalie else _skater(man)
            rows[man.goalie].append(Row(ManCell.of(man), "/".join(man.teams), own, real, outings))
    rules = book.settings.rules
    fixtures = [game for game in fixtures if team in (None, *game.teams)]
    overtime = rules.overtime
    if playoffs:  # Only in a series on total goals can a game be tied.
        overtime = PLAYOFF_OVERTIME if all(one.result.winner for one in games.values()) else None
    playing = {code for game in fixtures for code in game.teams} if playoffs else book.members
    teams = [row for row in _teams(book, fixtures, overtime) if row.team in playing]
    return StatBook(
        skaters=rows[False],
        goalies=sorted(rows[True], key=lambda man: (-(man.own["w"] or 0), -(man.own["min"] or 0))),
        teams=[row for row in teams if team in (None, row.team)],
        games=[games[game.number] for game in fixtures],
        overtime=overtime,
        real=not playoffs,
        notes=_notes(book, fixtures),
    )


def stat_tables(stats: StatBook, parts: Iterable[Part] = Part, top: int = 10) -> list[Table]:
    make = {
        Part.SKATERS: lambda: tables.skater_tables(stats),
        Part.GOALIES: lambda: tables.goalie_tables(stats, stats.goalies),
        Part.TEAMS: lambda: tables.team_tables(stats),
        Part.STREAKS: lambda: bests.best_tables(stats, top),
    }
    return with_rows(table for part in parts for table in make[part]())


def _skater(man: Player) -> tuple[Figures, Figures]:
    own = {key: man.total(key) for key in _BASIC} | {key: man.recorded(key) for key in FURTHER_KEYS}
    return own, {key: man.real_total(key) for key in own}


def _goalie(man: Player) -> tuple[Figures, Figures]:
    own: dict[str, float | None] = {
        "gp": man.gp,
        "min": man.minutes,
        "gaa": man.gaa,
        "saves": man.saves,
    }
    own |= {letter.lower(): man.decisions(letter) for letter in "WLT"}
    own |= {"otl": man.total("otl"), "ga": man.total("ga"), "shutouts": man.total("shutout")}
    real: dict[str, float | None] = {key: man.real_total(key) for key in REAL_GOALIE_KEYS}
    real |= {"gaa": man.real_gaa, "save_pct": save_percentage(real["saves"], real["ga"])}
    return own | {"save_pct": man.save_percentage}, real


def _teams(book: Book, games: Sequence[Fixture], overtime: Overtime | None) -> list[Row]:
    # A rate is taken over just the games that recorded both of its figures.
    totals: dict[str, Counter[str]] = defaultdict(Counter)
    rates: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for game in games:
        box = box_of(book, game)
        for side, team, other in zip(Side, game.teams, game.teams[::-1], strict=True):
            kinds = Counter(goal.strength for goal in box.goals_of(side))
            if box.lists_every_goal(side) or kinds:
                totals[team].update(pp_goals=kinds["PP"], sh_goals=kinds["SH"])
                totals[other].update(pp_goals_against=kinds["PP"], sh_goals_against=kinds["SH"])
            if counts := box.power_plays(side):
                totals[team]["power_plays"] += counts[1]
                totals[other]["times_short"] += counts[1]
                rates[team, "pp_pct"].update(pp_goals=counts[0], power_plays=counts[1])
                rates[other, "pk_pct"].update(pp_goals_against=counts[0], times_short=counts[1])
            if box.teams[side].shots_by_period:
                shots = box.teams[side].shots
                totals[team]["shots"] += shots
                totals[other]["shots_against"] += shots
                rates[team, "shots_a_game"].update(shots=shots, gp=1)
                rates[other, "shots_against_a_game"].update(shots_against=shots, gp=1)

    def row(team: str) -> Row:
        own: dict[str, float | None] = {**totals[team]}
        own |= {rate: team_rates(rates[team, rate])[rate] for rate in team_rates({})}
        for side, place in zip(Side, ("road", "home"), strict=True):
            results = [game.result for game in games if game.teams[side] == team and game.result]
            ranked = standings(book.members, results, overtime)
            record = next(one for one in ranked if one.team == team)
            own |= {f"{place}_{key}": getattr(record, key) for key in _RECORD}
        return Row(book.names[team], team, own, real_team(book.rosters[team]))

    return [row(one.team) for one in book.standings]


def _notes(book: Book, games: Sequence[Fixture]) -> dict[str, list[str]]:
    """Say how many results from the table lack what each table is made from."""
    entered = [box_of(book, game) for game in games if book.report(game).how == "table"]

    def lacking(what: str, has: Callable[[BoxScore, Side], object]) -> list[str]:
        count = sum(not all(has(box, side) for side in Side) for box in entered)
        return [f"Games entered without {what}: {count}."] if count else []

    rules = ruleset(book.settings.rules.name)
    skaters = not_kept_note(rules) + lacking("every scorer", BoxScore.lists_every_goal)
    if "shots" in rules.keeps:
        skaters += lacking("skaters' shots", lambda box, side: box.teams[side].skater_shots)
    if "plus_minus" in rules.keeps:
        skaters += lacking("plus/minus", lambda box, side: box.teams[side].plus_minus)
    return {
        "skaters": skaters + lacking("a known winning goal", _winner_known),
        "goalies": lacking("saves", _saves_known),
        "power_plays": lacking("penalties and scorers", BoxScore.power_plays),
        "shots": lacking("shots", lambda box, side: box.teams[side].shots_by_period),
    }


def _winner_known(box: BoxScore, side: Side) -> bool:
    won = box.teams[side].goals > box.teams[side.other].goals
    return not won or box.winning_goal is not None


def _saves_known(box: BoxScore, side: Side) -> bool:
    return all(man.saves is not None for man in box.teams[side].goalies)
