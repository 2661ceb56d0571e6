"""Tables of a replay beside what really happened."""

from ratings.arc.factors import team_games_of
from ratings.formats.tables import Cell, Column, Table
from ratings.replay import accuracy as measures
from ratings.replay.accuracy import Accuracy, Beside, real_figure, top_scorers
from ratings.replay.columns import REGULAR_GAMES, column_errors
from ratings.replay.outcome import Replay
from ratings.reports.replay.tables import PLAYER, TEAM, Field, figure, real, replayed, table_of
from ratings.rulesets.registry import ruleset

_READING = "Each replayed figure has the real one to its right."


def has_record(replay: Replay) -> bool:
    """Say whether there is a real record to compare with. A hand-written league may have none."""
    figures = ("pts", "gf", "ga")
    return any(real_figure(team, name) is not None for team in replay.rosters for name in figures)


def teams_against_actual(replay: Replay) -> Table:
    def pair(heading: str) -> list[Field]:
        name = heading.lower()
        return [
            figure(heading, lambda team: getattr(team, name)),
            real(lambda team: real_figure(team.roster, name)),
        ]

    fields = [TEAM, *pair("Pts"), *pair("GF"), *pair("GA"), *pair("PIM")]
    if _other_lengths(replay):
        real_games = real(lambda team: team_games_of(team.roster))
        fields[1:1] = [figure("GP", lambda team: team.gp), real_games]
    teams = sorted(replay.teams, key=lambda team: -(real_figure(team.roster, "pts") or 0))
    return table_of("Teams against actual", fields, teams, [_READING])


def scorers_against_actual(replay: Replay) -> Table:
    fields = [*PLAYER, *_pair("GP"), *_pair("G"), *_pair("A"), *_pair("Pts", "points")]
    return table_of("Top scorers against actual", fields, top_scorers(replay), [_READING])


def league_table(accuracy: Accuracy) -> Table:
    def row(name: str, figures: Beside, times: int = 1) -> list[Cell]:
        both = (None if one is None else float(one * times) for one in figures)
        return [name, *both, figures.error]

    rows = [
        row("Goals a game", accuracy.goals_a_game),
        row("Ties in 100 games", accuracy.ties, 100),
        row("Home teams' points in 100", accuracy.home_share, 100),
        row("Power plays a game", accuracy.power_plays_a_game),
        row("Goals in 100 power plays", accuracy.power_play_rate, 100),
        row("Points of the real leading scorer", accuracy.leader),
    ]
    both = [Column("Real", spec=".2f"), Column("Replay", spec=".2f")]
    columns = [Column("League", left=True), *both, Column("Error", spec="+.1%")]
    return Table("The league against actual", columns, rows)


def errors_table(replay: Replay, accuracy: Accuracy) -> Table:
    def percent(error: float | None) -> float | None:
        return None if error is None else 100 * error

    scorers = len(top_scorers(replay)) or measures.TOP_SCORERS
    rows: list[list[Cell]] = [
        ["Teams' goals for", percent(accuracy.gf_error), "%"],
        ["Teams' goals against", percent(accuracy.ga_error), "%"],
        ["Teams' penalty minutes", percent(accuracy.pim_error), "%"],
        [f"Top {scorers} scorers' points", percent(accuracy.top_scorers_error), "%"],
        ["Regular goalies' averages", percent(accuracy.gaa_error), "%"],
        ["Standings", accuracy.points_rmse, "points"],
        ["Standings foretold from real GF and GA", accuracy.pythagorean_rmse, "points"],
    ]
    notes = [
        "A percentage is the mean miss, high or low. Points are the root mean square miss. The "
        "last row is a yardstick: a game with every team's goals right would miss by about that."
    ]
    measured = {team.roster.team for team in measures.measured_teams(replay)}
    if few := [team.name for team in replay.rosters if team.team not in measured]:
        notes.append(f"Left out for their few games: {', '.join(few)}.")
    if _other_lengths(replay):
        notes.append("These errors prorate each team's replay to its real number of games.")
    if replay.runs == 1:
        notes.append("One season is partly luck. The mean of 1,000 runs judges the ratings better.")
    if not ruleset(replay.rules.name).needs_fit:
        notes.append("The 1975 ratings are coarse. The shift game is made to play closer.")
    columns = [Column("Figure", left=True), Column("Error", spec=".1f"), Column("In", left=True)]
    return Table("Overall errors", columns, rows, notes)


def columns_table(replay: Replay) -> list[Table]:
    """Give the errors in the record book's other columns, as far as the season recorded them."""
    its, top = column_errors(replay), f"Top {measures.TOP_SCORERS}"
    errors = {
        f"{top} goal scorers' goals": its.top_goals_error,
        "Teams' shots": its.shots_error,
        "Teams' shots against": its.shots_against_error,
        "Teams' power plays": its.power_plays_error,
        "Teams' power-play goals": its.pp_goals_error,
        "Teams' power-play goals against": its.pp_goals_against_error,
        f"{top} in power-play goals": its.top_ppg_error,
        "The league's short-handed goals": its.sh_goals.error,
        f"{top} in winning goals": its.top_gwg_error,
        f"{top} in penalty minutes": its.top_pim_error,
        f"Games of men with {REGULAR_GAMES}": its.games_error,
        "Goalies relieved": its.reliefs.error,
    }
    cells = {name: f"{abs(error):.1%}" for name, error in errors.items() if error is not None}
    if its.save_percentage_miss is not None:
        cells["Regular goalies' save percentage"] = f"{its.save_percentage_miss:.3f}".lstrip("0")
    if its.plus_minus_correlation is not None:
        cells["Plus/minus (correlation: 1 is perfect)"] = f"{its.plus_minus_correlation:.2f}"
    columns = [Column("Figure", left=True), Column("Miss")]
    rows: list[list[Cell]] = [[name, words] for name, words in cells.items()]
    return [Table("Errors in the other columns", columns, rows)] if rows else []


def _pair(heading: str, key: str = "") -> list[Field]:
    return [replayed(heading), real(lambda man: man.real(key or heading.lower()))]


def _other_lengths(replay: Replay) -> bool:
    return any(team_games_of(team.roster) not in (None, team.gp) for team in replay.teams)
