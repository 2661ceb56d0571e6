"""A league's teams and games as tables, for the terminal, the browser and the exports."""

from collections.abc import Iterable, Sequence

from ratings.arc.factors import team_games_of
from ratings.engine.clock import minutes_and_seconds, period_label
from ratings.engine.events import Event, Side
from ratings.engine.narration import goal_words
from ratings.formats.tables import Cell, Column, Table, table_text
from ratings.league.book import Book
from ratings.league.model import Fixture
from ratings.reports.boxscore import box_score_text
from ratings.season.results import real_points, result_headings
from ratings.season.standings import Standing, divisions
from ratings.season.tie_breaks import tie_break_words
from ratings.sheets.labels import rules_label

TEAM = Column("Team", left=True)
GAME = (Column("Game"), Column("When", left=True))


def about(book: Book) -> list[str]:
    """What kind of league it is, and how far it has got."""
    settings = book.settings
    mine = ", ".join(book.names[team] for team in settings.my_teams)
    return [
        f"{len(book.members)} teams. {book.progress}.",
        f"{rules_label(settings.rules)}. Overtime: {settings.rules.overtime or 'none'}.",
        f"Schedule: {settings.schedule}. Playoffs: {len(book.seeds)} teams, "
        f"best of {settings.best_of}. Seed {settings.seed}.",
        *([f"My team: {mine}."] if mine else []),
    ]


def standings_tables(book: Book) -> list[Table]:
    """One for each division."""
    groups = divisions([*book.rosters.values()])
    return [
        standings_table(
            book,
            name or ("Standings" if len(groups) == 1 else "Other teams"),
            members,
            [tie_break_words(book.settings.tie_breaks)] if number == len(groups) else [],
        )
        for number, (name, members) in enumerate(groups.items(), 1)
    ]


def standings_table(
    book: Book, title: str, teams: Iterable[str], notes: Sequence[str] = ()
) -> Table:
    overtime, wanted = book.settings.rules.overtime, set(teams)
    figures = ["GP", *result_headings(overtime), "PTS", "GF", "GA"]
    rows = [
        [book.names[row.team], row.team, *(getattr(row, name.lower()) for name in figures)]
        for row in book.standings
        if row.team in wanted
    ]
    return Table(
        title,
        [
            Column("Team", "name", left=True),
            Column("Code", "team", left=True),
            *map(Column, figures),
        ],
        rows,
        notes,
    )


def paced(book: Book, team: Standing, figure: int) -> int | None:
    """At this rate, over as many games as the team really played."""
    scheduled = sum(team.team in game.teams for game in book.season)
    games = team_games_of(book.rosters[team.team]) or scheduled
    return round(figure * games / team.gp) if team.gp else None


def pace_table(book: Book, teams: Iterable[str] | None = None) -> Table:
    wanted = set(book.members if teams is None else teams)

    def row(team: Standing) -> list[Cell]:
        roster = book.rosters[team.team]
        pts, gf, ga = (paced(book, team, figure) for figure in (team.pts, team.gf, team.ga))
        real = real_points(roster.record)
        ahead = None if pts is None or real is None else pts - real
        return [
            team.team,
            team.gp,
            team.pts,
            pts,
            real,
            ahead,
            gf,
            roster.record.gf,
            ga,
            roster.record.ga,
        ]

    columns = [TEAM, Column("GP"), Column("PTS"), *_beside("PTS"), Column("+/-", "pts_ahead", "+d")]
    return Table(
        "Pace against the real season",
        [*columns, *_beside("GF"), *_beside("GA")],
        [row(team) for team in book.standings if team.team in wanted],
        ["Pace is the rate so far, over as many games as the team really played."],
    )


def _beside(figure: str) -> tuple[Column, Column]:
    key = figure.lower()
    return Column(f"{figure} pace", f"{key}_pace"), Column(f"Real {figure}", f"real_{key}")


def games_table(book: Book, title: str, games: Iterable[Fixture]) -> Table:
    def row(game: Fixture) -> list[Cell]:
        away, home = game.final_score or (None, None)
        if game.result:
            how = {"automatic": "", "hand": "by hand", "table": "entered"}[book.report(game).how]
        else:
            how = "begun by hand" if game.in_progress else "mine" if book.is_mine(game) else ""
        return [game.number, game.when, game.away, away, game.home, home, game.decided, how]

    columns = [
        *GAME,
        *(Column("Away", left=True), Column("G", "away_goals")),
        *(Column("Home", left=True), Column("G", "home_goals")),
        *(Column("OT", "decided", left=True), Column("Note", left=True)),
    ]
    return Table(title, columns, [row(game) for game in games])


def opponent(game: Fixture, team: str) -> str:
    return f"at {game.home}" if team == game.away else f"v {game.away}"


def outcome_for(game: Fixture, team: str) -> str:
    """Like `W 4-2` or `L 2-3 OT`."""
    if game.result is None or game.final_score is None:
        return ""
    own, other = game.final_score if team == game.away else game.final_score[::-1]
    letter = "W" if own > other else "L" if own < other else "T"
    return f"{letter} {own}-{other} {game.decided}".rstrip()


def team_log(book: Book, team: str) -> Table:
    def row(game: Fixture) -> list[Cell]:
        own = book.report(game).teams[game.teams.index(team)]
        words = (opponent(game, team), outcome_for(game, team), own.goalie_of_record)
        return [game.number, game.when, *words]

    columns = [*GAME, *(Column(name, left=True) for name in ("Opponent", "Result", "Goalie"))]
    return Table("Game log", columns, [row(game) for game in book.played if team in game.teams])


def playoffs_table(book: Book) -> Table:
    """The bracket, or until it begins, who would be in it."""
    if book.bracket is None:
        rows: list[list[Cell]] = [
            [n, team, book.names[team]] for n, team in enumerate(book.seeds, 1)
        ]
        columns = [Column("Seed"), TEAM, Column("Name", left=True)]
        return Table("Playoffs, if the season ended now", columns, rows)
    seed = {team: number for number, team in enumerate(book.bracket.seeds, 1)}
    rows = []
    for series in book.bracket.series:
        (high, low), last = series.teams, series.games[-1]
        state = f"{series.winner} wins" if series.winner else f"next: game {last.number}"
        rows.append(
            [series.round, seed[high], high, series.wins[0], seed[low], low, series.wins[1], state]
        )
    columns = [Column("Round", left=True)]
    for key in ("high", "low"):
        columns += [
            Column("Seed", f"{key}_seed"),
            Column("Team", key, left=True),
            Column("W", f"{key}_wins"),
        ]
    notes = [f"{book.progress}."] if book.champion else []
    return Table("Playoffs", [*columns, Column("Series", left=True)], rows, notes)


def game_tables(book: Book, game: Fixture) -> list[Table]:
    """A played game's box score, with as much as is known of it."""
    report = book.report(game)
    box = report.box(*(book.rosters[team] for team in game.teams))
    labels = [period_label(period) for period in range(1, report.periods + 1)] if box else []
    score: list[list[Cell]] = []
    for side, team, total in zip(Side, game.teams, game.final_score or (), strict=True):
        shots = report.teams[side].shots_by_period
        periods = box.teams[side].goals_by_period if box else ()
        score.append([book.names[team], *periods, total, sum(shots) if shots else None])

    def when(event: Event) -> list[Cell]:
        period = period_label(event.clock.period) if event.clock.period else None
        time = event.clock.time if event.clock.play else None
        return [period, time, game.teams[event.side or 0]]

    timed = (Column("No.", "number"), Column("Per"), Column("Time"), TEAM)
    unnamed = sum(team.goals for team in report.teams) - len(report.goals)
    tables = [
        Table(str(game), [TEAM, *map(Column, (*labels, "Total", "Shots"))], score),
        Table(
            "Scoring",
            [*timed, Column("Goal (assists)", "goal", left=True)],
            [[n, *when(goal), goal_words(goal)] for n, goal in enumerate(report.goals, 1)],
            [f"Goals entered without a scorer: {unnamed}."] if unnamed else [],
        ),
        Table(
            "Penalties",
            [*timed, Column("Player", left=True), Column("Min"), Column("Kind", left=True)],
            [
                [n, *when(call), call.player, call.minutes, call.kind]
                for n, call in enumerate(report.penalties, 1)
            ],
        ),
        Table(
            "Shootout",
            [TEAM, Column("Player", left=True), Column("Result", left=True)],
            [
                [game.teams[one.side or 0], one.player, "Goal" if one.scored else "No goal"]
                for one in report.shootout
            ],
        ),
        Table(
            "Goalies",
            [TEAM, Column("Goalie", left=True), *map(Column, ("Time", "GA", "Saves"))],
            [
                [
                    game.teams[side],
                    man.name,
                    minutes_and_seconds(man.plays),
                    man.ga,
                    man.saves if report.teams[side.other].shots_by_period else None,
                ]
                for side in Side
                for man in report.teams[side].goalies
            ],
        ),
    ]
    return [table for table in tables if table.rows]


def game_text(book: Book, game: Fixture) -> str:
    """The newspaper's box score, or for a game from the table, as much of one as was entered."""
    box = book.report(game).box(*(book.rosters[team] for team in game.teams))
    return f"{game}\n\n{box_score_text(box)}" if box else table_text(*game_tables(book, game))
