from pathlib import Path
from typing import Annotated

import typer

from ratings.cli import options as opt
from ratings.cli.console import opened, say, show
from ratings.store.guard import ROSTER_ENDINGS

YearsOption = Annotated[
    str | None,
    typer.Option(metavar="1950-1967", help="Pick from the men of those years, or of `all`."),
]


def command(
    name: Annotated[str, typer.Argument(metavar="NAME", help="What to call the team.")],
    men: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[MAN@SEASON]...",
            help='Like "Guy Lafleur@1976-77", or without a season for his best, or a roster file.',
        ),
    ] = None,
    club: Annotated[
        str | None, typer.Option(metavar="CODE", help="Pick from all who played for that club.")
    ] = None,
    season: Annotated[
        str | None, typer.Option(metavar="1974-75", help="Pick that season's all-stars.")
    ] = None,
    years: YearsOption = None,
    league: opt.LeagueOption = None,
    to: Annotated[
        Path | None, typer.Option(metavar="FILE", help="By default, it joins your dream teams.")
    ] = None,
    out: opt.OutOption = opt.OUTPUT,
) -> None:
    """Make a team from men of any seasons, or pick a club's or a season's best.

    With a club, a season or years, the men whom you name are in it, and the best fill it up.
    """
    from ratings.actions.dream_teams import PoolAsked, make_team
    from ratings.formats.tables import table_text, wrapped
    from ratings.reports.dream import team_table
    from ratings.sheets.labels import notices_of

    pool = PoolAsked(club=club, season=season, years=years, league=league)
    files = [text for text in men or () if text.lower().endswith(ROSTER_ENDINGS)]
    named = [text for text in men or () if text not in files]
    with opened(out) as library:
        made = make_team(library, name, named, pool, to, list(map(Path, files)))
    notices = [line for notice in notices_of([made.roster]) for line in wrapped(notice)]
    show("\n".join([table_text(team_table(made.roster)), *notices]))
    called = "by that file" if to else f"{made.roster.team}@dream"
    say(f"Wrote {made.path}. Wherever a team is taken, name it {called}.")
