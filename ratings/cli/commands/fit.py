"""ratings fit"""

from typing import Annotated

import typer

from ratings.cli.console import opened, say, show
from ratings.cli.options import OUTPUT, LeagueOption, OutOption, SeasonOption


def fit(
    season: SeasonOption = None,
    league: LeagueOption = None,
    force: Annotated[
        bool,
        typer.Option(
            "--force", help="Replace numbers that you set by hand, after saving a backup."
        ),
    ] = False,
    out: OutOption = OUTPUT,
) -> None:
    """Find the fitted game's numbers for a season, and say how close it plays."""
    from ratings.sheets.fit_report import fit_text
    from ratings.store.replays import fit_check

    with opened(out) as library:
        which = library.season(season, league)
        stored = library.fit(which, force)
        say(f"Fitted the {which}: the numbers are in {library.folder(which).rosters}")
        if stored.kept:
            say("Kept the numbers that you set. --force replaces them, after saving a backup.")
            say("\n".join(f"  {words}" for words in stored.kept))
        for path in stored.backups:
            say(f"Saved the earlier file as {path}.")
        report = fit_check(library, which)
        folder = library.folder(which)
        edited = [path.stem for path in folder.roster_files() if folder.edited(path)]
    show(fit_text(report.replay, report.accuracy))
    if edited:
        say(f"Your edits to {', '.join(edited)} were played too, and may account for some errors.")


def register(app: typer.Typer) -> None:
    app.command()(fit)
