"""How close a replay came in the record book's further columns. What is not known is None."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import StatisticsError, correlation, fmean

from ratings.arc.factors import team_games_of
from ratings.replay.accuracy import (
    TOP_SCORERS,
    Beside,
    mean_error,
    measured_teams,
    regular_goalies,
    stretch,
)
from ratings.replay.outcome import Replay, Scorer, TeamSeason
from ratings.roster.model import Roster

REGULAR_GAMES = 40
# A team's figure that its record may lack, and the figure of its men that adds up to it.
_MEN_HAVE = {"shots": "shots", "pp_goals": "ppg", "sh_goals": "shg"}


@dataclass(frozen=True)
class ColumnErrors:
    """An error is the mean of the errors without their signs, each as a share of 1."""

    top_goals_error: float | None
    shots_error: float | None
    shots_against_error: float | None
    save_percentage_miss: float | None  # of regular goalies, as in .004
    power_plays_error: float | None
    pp_goals_error: float | None
    pp_goals_against_error: float | None
    top_ppg_error: float | None
    sh_goals: Beside  # the league's
    sh_goals_correlation: float | None  # team by team
    games_error: float | None  # of men with `REGULAR_GAMES`
    top_pim_error: float | None
    plus_minus_correlation: float | None  # of the same men
    top_gwg_error: float | None
    reliefs: Beside  # the league's goalies' games, beyond their teams'


def column_errors(replay: Replay) -> ColumnErrors:
    teams = measured_teams(replay)
    stretches = {team.team: stretch(team) for team in replay.teams}

    def his(man: Scorer, key: str) -> Beside:
        if getattr(man.stints[0], key) is None:
            return Beside(man.real(key), None)
        played = sum(getattr(one, key) * stretches[one.roster.team] for one in man.stints)
        return Beside(man.real(key), played)

    def top(key: str) -> float | None:
        men = sorted(replay.scorers, key=lambda man: (-(man.real(key) or 0), man.name))
        return mean_error(his(man, key) for man in men[:TOP_SCORERS])

    def by_team(key: str) -> list[Beside]:
        return [Beside(team_figure(t.roster, key), getattr(t, key) * stretch(t)) for t in teams]

    regulars = [man for man in replay.scorers if (man.real("gp") or 0) >= REGULAR_GAMES]
    return ColumnErrors(
        top_goals_error=top("g"),
        shots_error=mean_error(by_team("shots")),
        shots_against_error=mean_error(by_team("shots_against")),
        save_percentage_miss=_save_percentage_miss(replay),
        power_plays_error=mean_error(by_team("power_plays")),
        pp_goals_error=mean_error(by_team("pp_goals")),
        pp_goals_against_error=mean_error(by_team("pp_goals_against")),
        top_ppg_error=top("ppg"),
        sh_goals=_summed(by_team("sh_goals")),
        sh_goals_correlation=_correlation(by_team("sh_goals")),
        games_error=mean_error(his(man, "gp") for man in regulars),
        top_pim_error=top("pim"),
        plus_minus_correlation=_correlation(his(man, "plus_minus") for man in regulars),
        top_gwg_error=top("gwg"),
        reliefs=_summed(_reliefs(replay, teams)),
    )


def team_figure(roster: Roster, key: str) -> int | None:
    """Take a figure from a team's record, or else add it up from all its men's."""
    figures: list[int | None] = [getattr(roster.record, key)]
    if figures[0] is None and key in _MEN_HAVE:
        figures = [getattr(man, _MEN_HAVE[key]) for man in roster.skaters]
    elif figures[0] is None and key == "shots_against":
        figures = [roster.record.ga, *(man.saves for man in roster.goalies if not man.fill_in)]
    return None if None in figures else sum(filter(None, figures))


def _save_percentage_miss(replay: Replay) -> float | None:
    misses = [
        abs(saves / (saves + ga) - man.replayed("saves") / shots)
        for man in regular_goalies(replay)
        if (saves := man.real("saves"))
        and (ga := man.real("ga")) is not None
        and (shots := man.replayed("saves") + man.replayed("ga"))
    ]
    return fmean(misses) if misses else None


def _reliefs(replay: Replay, teams: Sequence[TeamSeason]) -> Iterable[Beside]:
    for team in teams:
        men = [one for one in replay.goalies if one.roster is team.roster and not one.man.fill_in]
        games = team_games_of(team.roster)
        if games and all(one.man.gp is not None for one in men):
            real = max(sum(one.man.gp or 0 for one in men) - games, 0)
            yield Beside(real, (sum(one.gp for one in men) - team.gp) * stretch(team))


def _known(pairs: Iterable[Beside]) -> list[tuple[float, float]]:
    return [(real, got) for real, got in pairs if real is not None and got is not None]


def _summed(pairs: Iterable[Beside]) -> Beside:
    known = _known(pairs)
    return Beside(*map(sum, zip(*known, strict=True))) if known else Beside(None, None)


def _correlation(pairs: Iterable[Beside]) -> float | None:
    known = _known(pairs)
    try:
        return correlation([real for real, _ in known], [got for _, got in known])
    except StatisticsError:  # there are too few, or they are all alike
        return None
