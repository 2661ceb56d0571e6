"""Bring a man's figures to the season that the 1975 bands were made for, so that eras can meet."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Any, TypeVar, cast

from ratings.arc.factors import counted_games
from ratings.rate.bands import BAND_GAMES, BAND_GOALS, BAND_PIM, exact_gaa
from ratings.roster.model import Goalie, Record, Skater
from scrapers.model import SkaterStats
from scrapers.season import Season

# The rest of that season: a goal's assists, the skaters who dressed, and a team's power plays.
BAND_ASSISTS, BAND_DRESSED, BAND_POWER_PLAYS = 1.63, 16.5, 3.9
_POWER_PLAYS_A_MINUTE, _MOST_POWER_PLAYS = 0.165, 4.3  # where they were not recorded
_FEWEST_DRESSED, _MOST_DRESSED = 7, 18

Man = TypeVar("Man", bound=Skater | Goalie)


@dataclass(frozen=True)
class Era:
    """A league's usual game. Goals and penalty minutes are those of both teams together."""

    goals: float = float(BAND_GOALS)
    pim: float = float(BAND_PIM)
    power_plays: float = BAND_POWER_PLAYS
    assists: float = BAND_ASSISTS  # for each goal. Only `usual_era` knows them

    @classmethod
    def of(cls, records: Sequence[Record]) -> "Era":
        def a_game(key: str) -> float | None:
            known = [one for one in records if one.gp and getattr(one, key)]
            games = sum(one.gp or 0 for one in known)
            return sum(getattr(one, key) for one in known) / games if known else None

        goals = (a_game("gf") or cls.goals / 2) + (a_game("ga") or cls.goals / 2)
        pim = 2 * (a_game("pim") or cls.pim / 2)
        usual = min(_POWER_PLAYS_A_MINUTE * pim, _MOST_POWER_PLAYS)
        return cls(goals, pim, a_game("power_plays") or usual)


@dataclass(frozen=True)
class RealTeam:
    """What a man's figures are judged against: the team and the league that he earned them in."""

    season: Season
    code: str
    name: str
    era: Era
    games: int
    conceded: float  # its goals against, as a share of the league's usual
    assists: float  # for each of its goals
    dressed: float  # skaters in a game
    plus_minus: float  # its skaters' usual, for a game

    @classmethod
    def of(
        cls,
        season: Season,
        code: str,
        name: str,
        era: Era,
        record: Record,
        men: Sequence[Skater | SkaterStats],
    ) -> "RealTeam":
        played = [man.gp or 0 for man in men]
        games = record.gp or max(played, default=0) or BAND_GAMES
        goals, assists = sum(man.g or 0 for man in men), sum(man.a or 0 for man in men)
        # A list that lacks many of the team's goals says nothing of how many men dressed.
        whole = all(played) and goals >= 0.9 * (record.gf or 0)
        dressed = sum(played) / games if whole else BAND_DRESSED
        return cls(
            season,
            code,
            name,
            era,
            games,
            conceded=2 * record.ga / games / era.goals if record.ga else 1,
            assists=assists / goals if goals and assists else BAND_ASSISTS,
            dressed=min(max(dressed, _FEWEST_DRESSED), _MOST_DRESSED),
            plus_minus=sum(man.plus_minus or 0 for man in men) / (sum(played) or 1),
        )


def usual_era(teams: Sequence[RealTeam]) -> Era:
    eras = [(team.era.goals, team.era.pim, team.era.power_plays, team.assists) for team in teams]
    return Era(*map(fmean, zip(*eras, strict=True)))


def translated(man: Man, team: RealTeam) -> Man:
    """Give him the figures that he would have had in that season, in the same share of it."""
    figures = _in_goal(man, team) if isinstance(man, Goalie) else _skating(man, team)
    blocks = dict.fromkeys(("traded", "origin", "fitted", "shift"))
    return cast(Man, man.model_copy(update=figures | blocks))


def share_of_season(man: Skater | Goalie, team: RealTeam) -> float:
    """Give the part of his team's games that he played. Without figures, it is all of them."""
    games = man.min / 60 if isinstance(man, Goalie) and man.min else man.gp
    return 1 if games is None else min(games / team.games, 1)


def _skating(man: Skater, team: RealTeam) -> dict[str, Any]:
    length = BAND_GAMES / max(team.games, man.gp or 0)
    # Where few men dressed, each had more of the game in which to earn his figures.
    ice = length * min(team.dressed / BAND_DRESSED, 1)
    goals = ice * Era.goals / team.era.goals
    assists = goals * BAND_ASSISTS / team.assists
    scales = {
        "gp": length,
        "shots": ice,
        **dict.fromkeys(("g", "ppg", "shg", "gwg", "plus_minus"), goals),
        **dict.fromkeys(("a", "ppa"), assists),
        **dict.fromkeys(
            ("pim", "minors", "majors", "game_misconducts"), ice * Era.pim / team.era.pim
        ),
    }
    figures = {
        key: round(figure * scale)
        for key, scale in scales.items()
        if (figure := getattr(man, key)) is not None
    }
    return figures | {"arc": None}


def _in_goal(man: Goalie, team: RealTeam) -> dict[str, Any]:
    average, games = exact_gaa(man), BAND_GAMES * share_of_season(man, team)
    if average is None:
        return {}
    # A few games' luck makes no great goalie, so he is charged usual ones up to a quarter season.
    trusted = games / counted_games(round(games), BAND_GAMES)
    against = 1 + (2 * float(average) / team.era.goals - 1) * min(trusted, 1)
    gaa = round(against * Era.goals / 2, 2)
    return {"gp": round(games), "min": round(60 * games), "ga": None, "gaa": gaa, "saves": None}
