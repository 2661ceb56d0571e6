"""Two teams and their rules, from what a user typed or picked."""

from collections.abc import Sequence
from dataclasses import dataclass

from ratings.engine.game import Game
from ratings.engine.overtime import PLAYOFF_OVERTIME, Overtime, overtime_of
from ratings.engine.rules import Rules, make_rules
from ratings.roster.model import Goalie, Roster
from ratings.store.library import Library
from ratings.store.naming import goalie_meant
from scrapers.errors import UserError
from scrapers.season import Season


@dataclass(frozen=True)
class Matchup:
    away: Roster
    home: Roster
    rules: Rules
    starters: tuple[Goalie | None, Goalie | None]  # None where the user chose nobody

    def new_game(self) -> Game:
        return Game(self.away, self.home, self.rules, self.starters)


def overtime_named(name: str, season: Season | None) -> Overtime | None:
    """`none`, `era` (that season's own) or `playoff`."""
    if name == "none":
        return None
    if name == "playoff":
        return PLAYOFF_OVERTIME
    if name != "era":
        raise UserError(f"There is no overtime '{name}'. Choose from: none, era, playoff.")
    if season is None:
        raise UserError("--overtime era needs to know the home team's season: add it to its file.")
    return overtime_of(season)


def matchup(
    library: Library,
    away: str,
    home: str,
    *,
    season: str | None = None,
    league: str | None = None,
    rules: str = "classic",
    house: Sequence[str] = (),
    overtime: str = "none",
    goalies: tuple[str | None, str | None] = (None, None),
) -> Matchup:
    """Between eras, `era` overtime is the home team's."""
    make_rules(rules, tuple(house))  # a wrong rule is refused before any season is built
    visitors, hosts = library.teams([away, home], season, league, rules)
    away_goalie, home_goalie = (
        goalie_meant(typed, team.roster) if typed else None
        for typed, team in zip(goalies, (visitors, hosts), strict=True)
    )
    played_under = make_rules(rules, tuple(house), overtime_named(overtime, hosts.season))
    return Matchup(visitors.roster, hosts.roster, played_under, (away_goalie, home_goalie))
