"""Pick the best team that a pool has: each man once, in his best season, in his position."""

from collections.abc import Sequence

from ratings.dream.lines import by_position
from ratings.dream.player_season import Group, PlayerSeason, by_man
from ratings.dream.worth import SPARES_AVERAGE, Worth
from ratings.rate.bands import BAND_GAMES
from ratings.rate.translate import translated
from ratings.roster.lineup import FULL_BENCH
from ratings.roster.model import Goalie, Skater
from scrapers.season import DEFAULT_LEAGUE

# A full bench, with a spare forward and a spare defenceman for the games that the others missed.
TEAM = {
    Group.FORWARDS: FULL_BENCH.forwards + 1,
    Group.DEFENCE: FULL_BENCH.defencemen + 1,
    Group.GOALIES: 2,
}
# A man is chosen on all his seasons, each counting this much of the one better than it.
_NEXT_BEST = 0.9
# The game pays only for goals, but a fan also counts assists, and a good defence's regulars.
_A_POINT, _A_SPARES_POINTS, _A_DEFENCEMAN, _A_TIGHT_DEFENCE = 0.4, 20, 10, 40
# A goalie who started so many of the games has had a full season, in any era.
_A_STARTER = 0.7
_ELSEWHERE = 0.7  # what a season outside the NHL counts for, beside one in it


class Merit:
    """It judges a season as a fan would: by the game's arithmetic and the record book together."""

    def __init__(self) -> None:
        self._worth = Worth()

    def __call__(self, one: PlayerSeason) -> float:
        return self._in_his_league(one) * (1 if one.season.league == DEFAULT_LEAGUE else _ELSEWHERE)

    def _in_his_league(self, one: PlayerSeason) -> float:
        usual = translated(one.man, one.team)
        if isinstance(usual, Goalie):
            saved = SPARES_AVERAGE - (usual.gaa or SPARES_AVERAGE)
            return saved * min(one.share, _A_STARTER) * BAND_GAMES
        merit = self._worth.a_season(one)
        merit += _A_POINT * ((usual.points or 0) - _A_SPARES_POINTS * one.share)
        if one.group is Group.DEFENCE:
            merit += one.share * (_A_DEFENCEMAN + _A_TIGHT_DEFENCE * (1 - one.team.conceded))
        return merit


def all_stars(
    pool: Sequence[PlayerSeason], chosen: Sequence[PlayerSeason] = ()
) -> list[PlayerSeason]:
    """Fill up a team around the men who are `chosen` already."""
    taken, team = {one.who for one in chosen}, list(chosen)
    careers = by_man((one for one in pool if one.who not in taken), Merit())
    careers.sort(key=lambda his: (-_standing([merit for merit, _ in his]), his[0][1].who))
    ranked = [his[0][1] for his in careers]
    for group, places in TEAM.items():
        have = [one for one in chosen if one.group is group]
        men = [one for one in ranked if one.group is group]
        if group is Group.FORWARDS:
            men = _by_position(have, men)
        team += men[: max(places - len(have), 0)]
    # Of two goalies who have earned their places, the better season starts.
    goalies = [one for one in team[len(chosen) :] if one.group is Group.GOALIES]
    return [*team[: len(team) - len(goalies)], *sorted(goalies, key=Merit(), reverse=True)]


def _standing(merits: Sequence[float]) -> float:
    return merits[0] + sum(max(one, 0) * _NEXT_BEST**n for n, one in enumerate(merits[1:], 1))


def _by_position(
    have: Sequence[PlayerSeason], ranked: Sequence[PlayerSeason]
) -> list[PlayerSeason]:
    """Put first the best who fit beside the others in their own positions, and then the rest."""
    men = [*have, *ranked]
    order = by_position([one.man for one in men if isinstance(one.man, Skater)], FULL_BENCH.lines)
    return [men[n] for n in order if n >= len(have)]
