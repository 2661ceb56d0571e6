"""A series or a bracket, as tables, text and JSON."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from ratings.engine.boxscore import BoxScore
from ratings.engine.clock import PERIODS, period_label
from ratings.engine.events import Side
from ratings.formats.tables import Cell, Column, Table, table_text, word_columns
from ratings.replay.playoffs import Playoffs, Series
from ratings.reports.boxscore import box_score_text
from ratings.season.playoff_format import home_ice
from ratings.sheets.labels import full_names, short_names
from scrapers.findings import counted

_LEADERS = 10


def series_headline(series: Series) -> str:
    low, high = full_names(series.low, series.high)
    winner, loser = (high, low) if series.high_won[-1] else (low, high)
    most, fewest = sorted(series.wins, reverse=True)
    return f"{winner} beat {loser}, {counted(most, 'game')} to {fewest}"


def series_tables(series: Series) -> list[Table]:
    codes = _codes(series)
    rows: list[list[Cell]] = []
    for number, (box, teams) in enumerate(zip(series.games, codes, strict=False), 1):
        away, home = box.teams
        winner = box.winner or Side.AWAY
        decider = [goal for goal in box.goals if goal.side is winner][box.teams[1 - winner].goals]
        score: list[Cell] = [teams[0], away.goals, teams[1], home.goals, _overtime(box)]
        rows.append([number, *score, f"{away.shots}-{home.shots}", decider.scorer])
    columns = [Column("Game"), Column("Visitor", left=True), Column("G"), Column("Home", left=True)]
    columns += [Column("G"), Column("OT", left=True), Column("Shots")]
    games = Table(series_headline(series), [*columns, Column("Winning goal", left=True)], rows)
    return [games, _leaders("Series scoring", [series])]


def series_text(series: Series, box_scores: bool = False) -> str:
    return (_box_scores(series) if box_scores else "") + table_text(*series_tables(series))


def bracket_text(bracket: Playoffs, box_scores: bool = False) -> str:
    played = ((series, f"{stage.name}, ") for stage in bracket.rounds for series in stage.series)
    games = (_box_scores(*one) for one in played if box_scores)
    return "".join(games) + table_text(*bracket_tables(bracket))


def bracket_tables(bracket: Playoffs) -> list[Table]:
    seed = {roster.team: n for n, roster in enumerate(bracket.seeds, 1)}
    columns = word_columns("Winner", "Loser", "Games", "Scores")
    tables = []
    for stage in bracket.rounds:
        rows = []
        for series in stage.series:
            teams = (series.high, series.low)[:: 1 if series.high_won[-1] else -1]
            wins = " to ".join(map(str, sorted(series.wins, reverse=True)))
            seeded = (f"{team.team} ({seed[team.team]})" for team in teams)
            rows.append([*seeded, wins, _scores(series)])
        last = stage is bracket.rounds[-1]
        notes = [
            "Seeds are in brackets, and scores have the series winner's goals first.",
            f"Champions: {bracket.champion.name}.",
        ]
        tables.append(Table(stage.name, columns, rows, notes if last else ()))
    played = [series for stage in bracket.rounds for series in stage.series]
    return [*tables, _leaders("Playoff scoring", played)]


def series_data(series: Series) -> dict[str, Any]:
    high_wins, low_wins = series.wins
    return {
        "best_of": series.best_of,
        "away": {"team": series.low.team, "name": series.low.name, "wins": low_wins},
        "home": {"team": series.high.team, "name": series.high.name, "wins": high_wins},
        "winner": "home" if series.high_won[-1] else "away",
        "games": [box.as_dict() for box in series.games],
    }


def bracket_data(bracket: Playoffs) -> dict[str, Any]:
    seeds = [roster.team for roster in bracket.seeds]
    rounds = [{"name": r.name, "series": list(map(series_data, r.series))} for r in bracket.rounds]
    return {"seeds": seeds, "champion": bracket.champion.team, "rounds": rounds}


def _box_scores(series: Series, stage: str = "") -> str:
    games = enumerate(series.games, 1)
    return "".join(f"{stage.upper()}GAME {n}\n{box_score_text(box)}\n" for n, box in games)


def _codes(series: Series) -> Iterator[Sequence[str]]:
    """Give the visitor's code and the home team's, for each game."""
    codes = short_names(series.low, series.high)
    return (codes if at_home else codes[::-1] for at_home in home_ice(series.best_of))


def _overtime(box: BoxScore) -> str:
    return period_label(box.periods) if box.periods > PERIODS else ""


def _scores(series: Series) -> str:
    scores = []
    for box, high_won in zip(series.games, series.high_won, strict=True):
        goals = sorted((team.goals for team in box.teams), reverse=high_won == series.high_won[-1])
        scores.append(f"{goals[0]}-{goals[1]} {_overtime(box)}".strip())
    return ", ".join(scores)


def _leaders(title: str, played: Iterable[Series]) -> Table:
    goals: Counter[tuple[str, str]] = Counter()
    assists: Counter[tuple[str, str]] = Counter()
    for series in played:
        for box, teams in zip(series.games, _codes(series), strict=False):
            for goal in box.goals:
                team = teams[goal.side or Side.AWAY]
                goals[goal.scorer, team] += 1
                assists.update((name, team) for name in goal.assists)
    points = goals + assists
    best = sorted(points, key=lambda man: (-points[man], -goals[man], man))[:_LEADERS]
    columns = [*word_columns("Player", "Team"), *map(Column, ("G", "A", "Pts"))]
    return Table(title, columns, [[*man, goals[man], assists[man], points[man]] for man in best])
