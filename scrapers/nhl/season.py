"""A season from the API: its replies become tables, as saved ones would."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from scrapers.assemble.season import assemble
from scrapers.errors import Control, Message, Remedy, UserError
from scrapers.findings import Findings
from scrapers.formats.grid import About
from scrapers.formats.replies import SITE, reply_grids
from scrapers.inputs import tables_in
from scrapers.model import Provenance, SeasonStats, TeamStats
from scrapers.net.failures import Blocked, FetchError, Offline, Outage
from scrapers.nhl.replies import ChangedLayout, Incomplete, Replies, Rows
from scrapers.options import LoadOptions
from scrapers.progress import Progress
from scrapers.season import Season
from scrapers.tables.table import SourceTable
from scrapers.teams import codes_for

_TASK = "Fetching from the NHL"
_PENALTY_COUNTS = ("minorPenalties", "majorPenalties", "gameMisconductPenalties")
_FIELDS = {
    "team/summary": ("teamFullName", "gamesPlayed", "goalsFor", "goalsAgainst"),
    "skater/summary": (
        *("skaterFullName", "teamAbbrevs", "positionCode"),
        *("gamesPlayed", "goals", "assists", "penaltyMinutes"),
    ),
    "goalie/summary": ("goalieFullName", "teamAbbrevs", "gamesPlayed", "goalsAgainst", "timeOnIce"),
    "skater/penalties": _PENALTY_COUNTS,
    "game": ("gameDate", "homeTeamId", "visitingTeamId"),
    "team": (),
}

_TRY_AGAIN = Remedy(" {} tries again.", Control("refresh"))


class NoSeason(UserError):
    """The API answers, but has no games for the season."""


class SeasonFetch:
    """The league's lists first; then, for each team that had a traded man, its own."""

    def __init__(self, season: Season, replies: Replies, progress: Progress) -> None:
        self.season = season
        self.replies = replies
        self.progress = progress
        self.findings = Findings()
        self.season_id = f"{season.year}{season.year + 1}"
        self._done, self._expected = 0, 6

    def stats(self, options: LoadOptions) -> SeasonStats:
        teams = self._list("team/summary", key="teamId")
        if not teams:
            raise NoSeason(
                f"The NHL has no figures for {self.season.years} yet. Try the season before."
            )
        skaters, goalies = self._list("skater/summary"), self._list("goalie/summary")
        if not skaters or not goalies:
            raise Incomplete("it lists the teams, but no skaters or no goalies")
        filters = self._team_filters(teams)
        traded = {"skater": self._trading_teams(skaters), "goalie": self._trading_teams(goalies)}
        penalties = self._optional("penalty counts", lambda: self._list("skater/penalties"))
        counted = any(row[count] for row in penalties for count in _PENALTY_COUNTS)
        self._expected += 1 + len(traded["skater"]) * (1 + counted) + len(traded["goalie"])
        lists = [("team/summary", "", teams), ("goalie/summary", "", goalies)]
        lists.append(("skater/summary", "", _with_counts(skaters, penalties if counted else [])))
        for role, league in (("skater", skaters), ("goalie", goalies)):
            shares = {}
            for code, men in sorted(traded[role].items()):
                if code not in filters:
                    raise ChangedLayout(f"{role}/summary names a team that team/summary lacks")
                rows = self._list(f"{role}/summary", code, filters[code])
                if role == "skater" and counted:
                    rows = _with_counts(rows, self._list("skater/penalties", code, filters[code]))
                shares[code] = [row for row in rows if row["playerId"] in men]
            _prove_shares(league, shares)
            lists += [(f"{role}/summary", code, rows) for code, rows in shares.items()]
        where = f"season={self.season_id} and gameType=2"
        games = self._optional("schedule", lambda: self._list("game", key="id", where=where))
        lists.append(("game", "", games))
        try:
            tables = [table for entry in lists if entry[2] for table in self._tables(*entry)]
            stats = assemble(
                tables, self.season, replace(options, shootout_goals="excluded"), self.findings
            )
        except UserError as error:
            raise ChangedLayout(str(error).partition("\n")[0].rstrip(".")) from error
        teams_in_divisions = self._with_divisions(stats)
        self.progress(_TASK, self._expected, self._expected)
        return replace(
            stats,
            teams=teams_in_divisions,
            source=Provenance(SITE),
            notes=(
                f"NHL API: read {len(teams)} team, {len(skaters)} skater, {len(goalies)} goalie "
                f"and {len(games):,} game rows, each list as long as its stated total.",
                *(note for note in stats.notes if "combined row" in note),
            ),
            warnings=tuple(self.findings.warnings),
        )

    def _list(
        self,
        path: str,
        team: str = "",
        only: str = "",
        key: str = "playerId",
        where: str | None = None,
    ) -> Rows:
        self.progress(_TASK, self._done, self._expected)
        self._done += 1
        if where is None:
            where = f"seasonId={self.season_id} and gameTypeId=2" + (f" and {only}" if only else "")
        name = "-".join(filter(None, (*path.split("/"), team)))
        rows = self.replies.findings(name, path, where, key)
        for field in _FIELDS[path]:
            if not (team and field == "teamAbbrevs") and any(field not in row for row in rows):
                if self.replies.online:
                    self.replies.snapshot.forget(name)
                raise ChangedLayout(f"{path} has no `{field}`")
        return rows

    def _optional(self, what: str, fetch: Callable[[], Rows]) -> Rows:
        """For what ratings can do without. A block or an outage still stops the build."""
        try:
            return fetch()
        except (Blocked, Outage, Offline):
            raise
        except FetchError as error:
            self.findings.warnings.append(
                Message(f"Built without the {what}: {error}.", _TRY_AGAIN)
            )
            return []

    def _code(self, name: object) -> str:
        """Our code, or the name itself for a team too new for us to know."""
        return min(
            codes_for(str(name), self.season), default="".join(filter(str.isalnum, str(name)))
        )

    def _team_filters(self, teams: Rows) -> dict[str, str]:
        directory = {row["id"]: row for row in self._list("team", key="id", where="")}
        filters = {}
        for team in teams:
            entry = directory.get(team["teamId"], {})
            if entry.get("triCode"):
                team["triCode"] = entry["triCode"]
            franchise = entry.get("franchiseId")
            only = (
                f"franchiseId={franchise}"
                if isinstance(franchise, int)
                else f"teamId={team['teamId']}"
            )
            for name in filter(None, (team["teamFullName"], entry.get("triCode"))):
                filters[self._code(name)] = only
        return filters

    def _trading_teams(self, rows: Rows) -> dict[str, set[int]]:
        men: dict[str, set[int]] = {}
        for row in rows:
            codes = {self._code(code) for code in str(row["teamAbbrevs"]).split(",")}
            for code in codes if len(codes) > 1 else ():
                men.setdefault(code, set()).add(row["playerId"])
        return men

    def _tables(self, path: str, team: str, rows: Rows) -> list[SourceTable]:
        about = About(label=f"{path} {team}".strip(), file=path, team=team)
        return tables_in(reply_grids(rows, about), self.findings)

    def _with_divisions(self, stats: SeasonStats) -> tuple[TeamStats, ...]:
        """Only the web API's standings have them, on any day that games were played."""
        days = [game.day for game in stats.schedule if game.day and game.home_goals is not None]
        if not days:
            return stats.teams
        try:
            rows = self.replies.standings(max(days).isoformat())
        except FetchError as error:
            self.findings.warnings.append(
                Message(f"Built without the divisions: {error}.", _TRY_AGAIN)
            )
            return stats.teams
        by_code = {self._code(_plain(row.get("teamAbbrev"))): row for row in rows}
        return tuple(
            replace(
                team,
                conference=_plain(row.get("conferenceName")),
                division=_plain(row.get("divisionName")),
                home_pts=home if isinstance(home := row.get("homePoints"), int) else None,
            )
            for team in stats.teams
            for row in [by_code.get(team.code, {})]
        )


def _plain(name: Any) -> str | None:
    name = name.get("default") if isinstance(name, dict) else name
    return name if isinstance(name, str) and name.isprintable() else None


def _with_counts(skaters: Rows, penalties: Rows) -> Rows:
    counts = {row["playerId"]: {name: row[name] for name in _PENALTY_COUNTS} for row in penalties}
    return [row | counts.get(row["playerId"], {}) for row in skaters]


def _prove_shares(league: Rows, shares: dict[str, Rows]) -> None:
    """If the filter by team were ever ignored, each team would get a traded man's whole season."""
    whole = {row["playerId"]: row["gamesPlayed"] for row in league}
    repeats = Counter(
        row["playerId"]
        for rows in shares.values()
        for row in rows
        if row["gamesPlayed"] == whole[row["playerId"]]
    )
    if any(count > 1 for count in repeats.values()):
        raise ChangedLayout("asked for one team's figures, it gives a traded man's whole season")
