"""What is peculiar to one site or program. Nothing else knows of these."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from scrapers.tables.columns import header_key
from scrapers.tables.table import SourceTable


@dataclass(frozen=True)
class Layout:
    """Headers are written as `header_key` leaves them."""

    site: str
    marks: str  # the headers that together give it away
    columns: str = ""  # each like theirs=field; with no field, the column is ignored
    values: Mapping[str, str] = field(default_factory=dict)  # for a field, each like theirs=ours
    first_year: bool = False  # a season is called by the year in which it began
    rated_positions: str = ""  # a man plays wherever he has his highest figure


_FINISHED = {"state": "1=FINAL", "decided": "1=SO"}
LAYOUTS = (
    Layout(
        "MoneyPuck",
        "situation ifgoals",
        "icetime=seconds ifgoals=g ifpoints=pts penalityminutes=pim ifshotsongoal=shots",
        first_year=True,
    ),
    Layout(
        "MoneyPuck",
        "situation xgoals goals",
        "icetime=seconds goals=ga ongoal=shots_against penalityminutes=pim",
        first_year=True,
    ),
    Layout(
        "MoneyPuck",
        "situation xgoalsfor goalsfor",
        "position= name= icetime= penalityminutesfor=pim shotsongoalfor=shots "
        "shotsongoalagainst=shots_against",
        first_year=True,
    ),
    Layout(
        "Liiga",
        "role teamname firstname",
        "role=pos playedgames=gp penaltykillgoals=shg winninggoals=gwg shots= shotsintogoal=shots "
        "blockedorsavedshots=saves gkwins=w gklosses=l gkties=t",
        {"pos": "KH=C VL=LW OL=RW H=F VP=D OP=D P=D MV=G", "stage": "RUNKOSARJA=Regular"},
    ),
    Layout("Liiga", "internalid teamname", "internalid=team_id teamid="),
    Layout("HockeyTech", "rowteamcode propteamcodeteamlink", "propteamcodeteamlink=team_id"),
    Layout(
        "HockeyTech",
        "homegoalcount visitinggoalcount",
        "homegoalcount=home_goals visitinggoalcount=away_goals final=state shootout=decided",
        _FINISHED,
    ),
    Layout("Franchise Hockey Manager", "teamid ppch shch", "ppch=power_plays shch=times_short"),
    Layout(
        "Franchise Hockey Manager",
        "scorehome scoreaway played",
        "played=state so=decided home=home_id away=away_id",
        _FINISHED,
    ),
    Layout(
        "Franchise Hockey Manager",
        "playerid g ld rd lw c rw",
        "g=pos rw=",
        rated_positions="g ld rd lw c rw",
    ),
)


def site_columns(header: Sequence[str]) -> dict[int, str]:
    """Give the fields of the columns that the site has its own words for."""
    layout = _layout_of(header)
    words = _pairs(layout.columns) if layout else {}
    return {n: words[key] for n, key in enumerate(map(header_key, header)) if key in words}


def translate_cells(table: SourceTable) -> None:
    """Put the site's own words for positions, stages and seasons into ours."""
    if not (layout := _layout_of(table.header)):
        return
    keys = list(map(header_key, table.header))
    words = {
        table.columns[name]: _pairs(text) for name, text in layout.values.items() if table.has(name)
    }
    rated = {spot: keys.index(spot) for spot in layout.rated_positions.split()}
    for row in table.rows:
        for index, ours in words.items():
            row.cells[index] = ours.get(row.cells[index], row.cells[index])
        if layout.first_year and len(year := row.key("season")) == 4 and year.isdecimal():
            row.cells[table.columns["season"]] = f"{year}-{int(year) + 1}"
        if rated and table.has("pos"):
            figures = {spot: row.cells[index].zfill(3) for spot, index in rated.items()}
            row.cells[table.columns["pos"]] = max(figures, key=figures.__getitem__).upper()


def _layout_of(header: Sequence[str]) -> Layout | None:
    keys = set(map(header_key, header))
    return next((layout for layout in LAYOUTS if keys.issuperset(layout.marks.split())), None)


def _pairs(text: str) -> dict[str, str]:
    return dict(pair.split("=") for pair in text.split())
