"""A schedule from a file, folder or URL of the user's."""

from collections.abc import Mapping, Sequence

from scrapers.assemble.games import read_games
from scrapers.assemble.matching import TeamMatcher, gather_aliases
from scrapers.assemble.seasons import keep_regular_season
from scrapers.errors import UserError
from scrapers.findings import Findings
from scrapers.inputs import read_sources
from scrapers.model import ScheduledGame
from scrapers.season import Season


def read_schedule(
    source: str, teams: Mapping[str, str], season: Season | None, aliases: Sequence[str] = ()
) -> tuple[ScheduledGame, ...]:
    """The regular-season games, by date where all have one. `teams` gives each code's name.

    Scores are final ones, so a shootout's winner has one goal that was not scored in play.
    """
    findings = Findings()
    found = read_sources([source], findings)
    tables = [table for table in found if table.kind == "games"]
    if not tables:
        missing = f"{source} has no games. A schedule needs the columns Visitor and Home."
        raise UserError("\n".join([missing, *findings.warnings]))
    matcher = TeamMatcher(teams, season, gather_aliases(aliases, found))
    for table in tables:
        keep_regular_season(table, season if matcher.real else None, findings)
    return tuple(game.scheduled for game in read_games(tables, matcher, findings))
