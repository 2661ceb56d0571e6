"""How close a replay came to the real season. What the record does not give is None.

Where a team's replayed games are not its real number, its figures are prorated to the real one.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import fmean, median_high
from typing import NamedTuple

from ratings.arc.factors import team_games_of
from ratings.replay.outcome import Goaltender, Replay, Scorer, TeamSeason
from ratings.roster.model import Roster
from ratings.season.results import real_points
from scrapers.model import TeamStats
from scrapers.season import Season

FEWEST_GAMES = 20  # for a team to be measured; in a short season, half the usual number
TOP_SCORERS = 30
REGULAR_GOALIE = 1 / 4  # of a season's minutes


class Beside(NamedTuple):
    real: float | None
    replayed: float | None

    @property
    def error(self) -> float | None:
        """Give the error with its sign, as a share of the real figure."""
        return self.replayed / self.real - 1 if self.real and self.replayed is not None else None


@dataclass(frozen=True)
class Accuracy:
    """A mean error is the mean of the errors without their signs, each as a share of 1."""

    goals_a_game: Beside  # both teams together
    gf_error: float | None
    ga_error: float | None
    pim_error: float | None
    points_rmse: float | None
    pythagorean_rmse: float | None  # of points foretold from real GF and GA alone
    top_scorers_error: float | None
    leader: Beside  # the points of the man who really led
    gaa_error: float | None
    ties: Beside  # as a share of the games
    home_share: Beside  # of the points
    power_play_rate: Beside  # goals for each power play
    power_plays_a_game: Beside


@dataclass(frozen=True)
class Comparison:
    """A replay, held against what really happened."""

    season: Season
    replay: Replay
    accuracy: Accuracy


def accuracy(replay: Replay, real: Sequence[TeamStats] = ()) -> Accuracy:
    """Measure a replay. `real` has the home points and power plays, which rosters lack."""
    teams = measured_teams(replay)
    games = sum(team.gp for team in teams)
    codes = {team.roster.team for team in teams}
    facts = [team for team in real if team.code in codes]
    stretches = {team.roster.team: stretch(team) for team in replay.teams}
    power_plays = sum(team.power_plays for team in teams)

    def prorated_points(man: Scorer) -> float:
        return sum(stint.points * stretches[stint.roster.team] for stint in man.stints)

    def team_error(figure: str) -> float | None:
        return mean_error(_prorated(team, figure) for team in teams)

    def really_a_game(figure: str, sides: int) -> float | None:
        pairs = ((real_figure(team.roster, figure), team_games_of(team.roster)) for team in teams)
        return _rate(pairs, sides)

    scored, allowed = really_a_game("gf", 2), really_a_game("ga", 2)
    real_goals = None if scored is None or allowed is None else (scored + allowed) / 2
    scorers = [Beside(man.real("points"), prorated_points(man)) for man in top_scorers(replay)]
    return Accuracy(
        goals_a_game=Beside(real_goals, sum(team.gf + team.ga for team in teams) / games),
        gf_error=team_error("gf"),
        ga_error=team_error("ga"),
        pim_error=team_error("pim"),
        points_rmse=_rmse(_prorated(team, "pts") for team in teams),
        pythagorean_rmse=_rmse(_pythagorean([team.roster for team in teams])),
        top_scorers_error=mean_error(scorers),
        leader=scorers[0] if scorers else Beside(None, None),
        gaa_error=mean_error(Beside(man.real_gaa, man.gaa) for man in regular_goalies(replay)),
        ties=Beside(really_a_game("t", 1), sum(team.t for team in teams) / games),
        home_share=Beside(_rate((team.home_pts, team.pts) for team in facts), replay.home_share),
        power_play_rate=Beside(
            _rate((team.power_play_goals, team.power_plays) for team in facts),
            sum(team.pp_goals for team in teams) / power_plays if power_plays else None,
        ),
        power_plays_a_game=Beside(
            _rate(((team.power_plays, team.gp) for team in facts), 2), 2 * power_plays / games
        ),
    )


def real_figure(roster: Roster, figure: str) -> int | None:
    """Take a figure from the team's record. Penalty minutes that it lacks are the men's."""
    if figure == "pts":
        return real_points(roster.record)
    recorded: int | None = getattr(roster.record, figure)
    if figure == "pim" and recorded is None:
        return sum(man.pim or 0 for man in roster.men) or None
    return recorded


def measured_teams(replay: Replay) -> list[TeamSeason]:
    """List the teams but for touring sides and drop-outs, whose few games are mostly luck."""
    least = min(FEWEST_GAMES, _usual_games(replay) / 2)
    return [team for team in replay.teams if _length(team) >= least]


def top_scorers(replay: Replay) -> list[Scorer]:
    """List the real top scorers, in their real order."""
    men = [man for man in replay.scorers if man.real("points")]
    men.sort(key=lambda man: (-(man.real("points") or 0), -(man.real("g") or 0), man.name))
    return men[:TOP_SCORERS]


def regular_goalies(replay: Replay) -> list[Goaltender]:
    """List those with enough real minutes or games, or where those are unknown, replayed ones."""

    def minutes(man: Goaltender) -> float:
        return man.real("min") or 60 * (man.real("gp") or man.replayed("gp"))

    least = REGULAR_GOALIE * 60 * _usual_games(replay)
    return [man for man in replay.goaltenders if minutes(man) >= least]


def _length(team: TeamSeason) -> float:
    return team_games_of(team.roster) or team.gp


def _usual_games(replay: Replay) -> float:
    return median_high(map(_length, replay.teams))


def stretch(team: TeamSeason) -> float:
    """Give the team's real games for each replayed one."""
    return _length(team) / team.gp


def _prorated(team: TeamSeason, figure: str) -> Beside:
    return Beside(real_figure(team.roster, figure), getattr(team, figure) * stretch(team))


def _pythagorean(rosters: Sequence[Roster]) -> list[Beside]:
    """Foretell points from goals, with exponent 2, rescaled to the league's real total."""
    known = [
        (pts, games * gf**2 / (gf**2 + ga**2))
        for roster in rosters
        if (pts := real_points(roster.record)) is not None
        and (games := team_games_of(roster))
        and (gf := roster.record.gf)
        and (ga := roster.record.ga)
    ]
    scale = _rate(known) or 0
    return [Beside(pts, wins * scale) for pts, wins in known]


def _rate(pairs: Iterable[tuple[float | None, float | None]], times: int = 1) -> float | None:
    known = [(part, whole) for part, whole in pairs if part is not None and whole]
    return times * sum(part for part, _ in known) / sum(n for _, n in known) if known else None


def mean_error(pairs: Iterable[Beside]) -> float | None:
    errors = [abs(pair.error) for pair in pairs if pair.error is not None]
    return fmean(errors) if errors else None


def _rmse(pairs: Iterable[Beside]) -> float | None:
    squares = [(got - real) ** 2 for real, got in pairs if real is not None and got is not None]
    return sqrt(fmean(squares)) if squares else None
