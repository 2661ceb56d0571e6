"""What people and sites call each column."""

import re
from functools import lru_cache

from scrapers.teams import fold

# For each of our fields, its headers as `header_key` leaves them. The earlier of two wins.
SPELLINGS = {
    "player": "player playername skater skatername skaterfullname goalie goaliename "
    "goaliefullname goaltender goalkeeper players skaters goalies goaltenders playersname "
    "joueur gardien",
    "name": "name fullname nom",
    "first": "firstname first givenname forename",
    "last": "lastname last surname familyname",
    "id": "playerid 9999 playeradditional nameadditional id additional",
    "team": "teamfullname teamname team tm teams club clubname franchise equipe",
    "code": "code teamcode abbr abbrev abbreviation teamabbr teamabbrev teamabbrevs tricode "
    "teamtri teamabbreviation tmid",
    "team_id": "teamid",
    "alias": "alias aliases spelling",
    "city": "city",
    "nickname": "nickname",
    "season": "seasonid season idxseason year",
    "league": "league lg lgid",
    "game_type": "gametype gametypeid seasontype idxseasontype",
    "age": "age",
    "born": "born birthyear birthdate dob dateofbirth",
    "number": "number no jersey jerseynumber sweater sweaternumber",
    "pos": "pos position positioncode positions psn posn",
    "shoots": "shoots shootscatches shootspercatches sperc hand handedness shootcatch",
    "gp": "gp gamesplayed games gpi played gms pj mj",
    "g": "g goals gls buts b",
    "a": "a assists ast asst assist asts assts passes",
    "pts": "pts points p tp pt totalpoints",
    "pim": "pim pims penaltyminutes penaltymins penaltymin penmin penmins penminutes pm "
    "penaltiesinminutes pun pen",
    "minors": "minors minor minorpenalties",
    "majors": "majors major majorpenalties",
    "game_misconducts": "gamemisconducts gamemisconduct gamemisconductpenalties gmsct",
    "minutes": "min mins minutes minutesplayed minsplayed mp toi timeplayed time",
    "seconds": "seconds secs",
    "time_on_ice": "timeonice",
    "gaa": "gaa goalsagainstaverage goalsagainstavg gaavg avg average",
    "saves": "sv svs saves",
    "shots": "shots sog shotsongoal shotsfor sf s",
    "shots_against": "sa shotsagainst shotsallowed",
    "shots_per_game": "shotsforpergame shotspergp sfpergp sfperg",
    "shots_against_per_game": "shotsagainstpergame sapergp saperg",
    "plus_minus": "plusminus",
    "gwg": "gwg gw gamewinninggoals",
    "shutouts": "so shutouts sho",
    "gf": "gf goalsfor goalfor goalsscored for scored f bp",
    "ga": "ga goalsagainst goalagainst goalsallowed goalsconceded against allowed conceded bc",
    "gf_per_game": "gfperg gfpergp goalsforpergame",
    "w": "w wins won win",
    "l": "l losses lost loss",
    "t": "t ties tied tie d draws drawn tpero tperol tperot tperotl",
    "otl": "otl ol otlosses overtimelosses ot",
    "record": "wlt wl",
    "sow": "sow shootoutwins winsinshootout sperowin",
    "regulation_wins": "rw regulationwins winsinregulation regwins",
    "sol": "sol shootoutlosses",
    "web_standings": "goaldifferentialpctg",
    "even_goals": "evgf",
    "ppg": "ppgoals powerplaygoals powerplaygoalsfor ppgf ppg pp",
    "ppa": "ppa ppassists powerplayassists",
    "pp_points": "ppp pppoints powerplaypoints",
    "power_plays": "ppo ppc powerplays powerplayopportunities ppopportunities ppopp adv",
    "shg": "shg shgoals shorthandedgoals shgoalsfor shorthandedgoalsfor shgf shf sh",
    "times_short": "ppoa tsh ts pkc timesshorthanded timesshort",
    "pp_goals_against": "ppga pkg ppgoalsagainst powerplaygoalsagainst",
    "sh_goals_against": "shga sha shgoalsagainst shorthandedgoalsagainst",
    "home_pts": "homepoints homepts",
    "conference": "conference conf conferencename",
    "division": "division div divisionname",
    "date": "date gamedate day",
    "away": "visitor away visitors awayteam visitingteam visitorteam roadteam road "
    "visitorperneutral awayteamabbrev visiteur",
    "home": "home hometeam host homeperneutral hometeamabbrev",
    "away_id": "visitingteamid awayteamid",
    "home_id": "hometeamid",
    "away_goals": "visitorgoals awaygoals visitingscore visitorscore awayscore awayteamscore",
    "home_goals": "homegoals homescore hometeamscore",
    "decided": "decided gameoutcomelastperiodtype period",
    "state": "gamestateid gamestate",
}
_FIELDS = {
    word: (field, rank)
    for field, words in SPELLINGS.items()
    for rank, word in enumerate(words.split())
}
# A header row has at least one of these: the columns that say whom a row is about.
SUBJECTS = frozenset({"player", "name", "last", "team", "code", "city", "home", "home_id"})
_GUESSED = 100  # the rank of a header known only once it has been trimmed


def header_key(header: str) -> str:
    """`%` and `/` are spelled out, so that `PTS%` is not `PTS`, nor `G/A` the same as `GA`."""
    header = re.sub(r"\+ ?/? ?[-−–]|±", "plusminus", header.removesuffix(".default"))
    return fold(header.replace("%", "pct").replace("/", "per"))


@lru_cache(maxsize=20_000)
def field_of(header: str) -> tuple[str, int] | None:
    """The field that a header names, and how good a name for it that is (lower is better)."""
    if len(header) > 60:
        return None
    if header == "#":
        return "number", _GUESSED
    if known := _FIELDS.get(header_key(header)):
        return known
    trimmed = re.sub(r"\(.*\)|\[.*\]|^(scoring|total|goalie stats)[ _]", "", header.lower())
    known = _FIELDS.get(header_key(trimmed))
    return (known[0], _GUESSED) if known else None


def find_columns(header: list[str]) -> dict[str, int]:
    """Each field's column. Of two alike, such as `PP` goals and `PP` assists, the first."""
    ranked = sorted(
        (known[1], index, known[0])
        for index, cell in enumerate(header)
        if (known := field_of(cell))
    )
    columns: dict[str, int] = {}
    for _, index, field in ranked:
        columns.setdefault(field, index)
    return columns
