"""A skater's four ARC factors: AS (assists), MI (minors), MA (majors) and GM (game misconducts).

Each is a rate: what he would collect in so many games, rounded half up, from 1 to 109.
A traded man's come from his figures with this team.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from math import floor
from typing import Literal, NamedTuple

from ratings.arc.curves import CURVES, WELL_KNOWN_UP_TO
from ratings.roster.model import Roster, Skater
from ratings.roster.numbers import ArcFactors

NOTICE = (
    "The ARC cards and factors are this project's reconstruction. "
    "They are not PT Games' own, nor interchangeable with them."
)
LARGEST = 109
USUAL_SEASON = 80  # games, where the team's are not known

Label = Literal["AS", "MI", "MA", "GM"]


@dataclass(frozen=True, slots=True)
class Kind:
    field: str  # in ArcFactors
    count: str  # in Skater
    words: str
    games: int  # the factor is his count in this many games
    default: int  # for a man without figures
    marked_default: int  # for one who is a rated scorer (AS), or a P (the others)


KINDS: dict[Label, Kind] = {
    "AS": Kind("as_", "a", "assists", 20, 5, 12),
    "MI": Kind("mi", "minors", "minors", 40, 10, 15),
    "MA": Kind("ma", "majors", "majors", 60, 1, 11),
    "GM": Kind("gm", "game_misconducts", "game misconducts", 600, 1, 5),
}


class _Worked(NamedTuple):
    factor: int
    basis: Literal["count", "curve", "default"]


def factors_from(skater: Skater, team_games: int | None) -> ArcFactors:
    """The factors that his figures give, whatever his `arc` says."""
    return _completed(ArcFactors(), skater, team_games)


def factors_of(skater: Skater, roster: Roster) -> ArcFactors:
    """The factors that he plays with: the roster's, with any gap filled from his figures."""
    given = skater.arc or ArcFactors()
    if given.as_ and given.mi and given.ma and given.gm:
        return given
    return _completed(given, skater, team_games_of(roster))


def factor_of(skater: Skater, roster: Roster, label: Label) -> int:
    """One of the factors that he plays with."""
    factor: int = getattr(factors_of(skater, roster), KINDS[label].field)
    return factor


def explain_factors(skater: Skater, roster: Roster, labels: Iterable[Label] = KINDS) -> list[str]:
    """Say where each of those factors comes from, a line to each."""
    team_games = team_games_of(roster)
    lines = []
    for label in labels:
        kind = KINDS[label]
        factor, worked = factor_of(skater, roster, label), _work_out(kind, skater, team_games)
        reason = _reason(kind, skater, team_games, worked)
        if factor != worked.factor:
            reason = f"set in the roster file. Otherwise it would be {worked.factor}: {reason}"
        lines.append(f"{label} {factor}: {reason}.")
    return lines


def team_games_of(roster: Roster) -> int | None:
    """The team's games or, without a record, the most that any of its skaters played."""
    return roster.record.gp or max((man.gp or 0 for man in roster.skaters), default=0) or None


def counted_games(games: int | None, team_games: int | None) -> float:
    """Count at least a quarter of the team's games, so that a short stint can't inflate a rate."""
    season = team_games or USUAL_SEASON
    return season if games is None else max(games, season / 4)


def _completed(given: ArcFactors, skater: Skater, team_games: int | None) -> ArcFactors:
    values, estimated = {}, given.estimated
    for label, kind in KINDS.items():
        factor = getattr(given, kind.field)
        if factor is None:
            factor, basis = _work_out(kind, skater, team_games)
            estimated = estimated or (label != "AS" and basis != "count")
        values[kind.field] = factor
    return ArcFactors(**values, estimated=estimated)


def _work_out(kind: Kind, skater: Skater, team_games: int | None) -> _Worked:
    games = counted_games(skater.gp, team_games)
    count = getattr(skater, kind.count)
    if count is not None:
        return _Worked(_as_factor(kind.games * count / games), "count")
    if kind.count in CURVES and skater.pim is not None:
        return _Worked(_as_factor(kind.games * CURVES[kind.count](skater.pim / games)), "curve")
    return _Worked(kind.marked_default if _is_marked(kind, skater) else kind.default, "default")


def _as_factor(rate: float) -> int:
    return min(LARGEST, max(1, floor(rate + 0.5)))


def _is_marked(kind: Kind, skater: Skater) -> bool:
    return skater.p if kind.count in CURVES else skater.rating > 0


def _reason(kind: Kind, skater: Skater, team_games: int | None, worked: _Worked) -> str:
    if worked.basis == "default":
        mark, figure = ("a P", "PIM") if kind.count in CURVES else ("a rated scorer", "assists")
        who = mark if _is_marked(kind, skater) else "a man"
        return f"the default for {who} whose {figure} are not given"
    games = counted_games(skater.gp, team_games)
    span = f"{games:g} games"
    if skater.gp is None:
        span += " (a whole season, as his own are not given)"
    elif games != skater.gp:
        span += f" (a quarter of the season; he played {skater.gp})"
    if worked.basis == "count":
        count = getattr(skater, kind.count)
        rate = kind.games * count / games
        words = kind.words.removesuffix("s") if count == 1 else kind.words
        reason = f"{kind.games} × {count} {words} ÷ {span} = {rate:.2f}"
    else:
        minutes = (skater.pim or 0) / games
        rate = kind.games * CURVES[kind.count](minutes)
        how = "extrapolated" if minutes > WELL_KNOWN_UP_TO else "estimated"
        reason = f"{rate:.2f} {kind.words} in {kind.games} games, {how} from {skater.pim} PIM"
        reason += f" in {span}"
    if not 0.5 <= rate < LARGEST + 0.5:
        reason += f", and no factor is {'under' if rate < 1 else 'over'} {worked.factor}"
    return reason


def with_factors(roster: Roster) -> Roster:
    """Write in every skater's factors, so that none is left to be worked out."""
    men = (man.model_copy(update={"arc": factors_of(man, roster)}) for man in roster.skaters)
    return roster.model_copy(update={"skaters": tuple(men)})
