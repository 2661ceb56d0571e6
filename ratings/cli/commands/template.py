"""ratings template"""

from pathlib import Path
from typing import Annotated

import typer

from ratings.cli.console import show
from scrapers.errors import UserError
from scrapers.files import expanded, write_atomic


def command(
    folder: Annotated[Path, typer.Argument(metavar="FOLDER", help="Where to put the files.")],
) -> None:
    """Write CSV files to start a league of your own."""
    from scrapers.sample_league import template_files

    files = {expanded(folder) / name: content for name, content in template_files().items()}
    if taken := [str(path) for path in files if path.exists()]:
        raise UserError(f"Nothing was written, to keep {', '.join(taken)}. Choose a new folder.")
    for path, content in files.items():
        write_atomic(path, content)
        show(f"Wrote {path}")
    show("Put your own teams and players in them, then run:")
    show(f'  ratings build --from "{folder}" --season 1975-76 --league MINE')
