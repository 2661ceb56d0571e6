from pathlib import Path
from typing import Annotated

import typer

from ratings.cli.console import show


def command(
    folder: Annotated[Path, typer.Argument(metavar="FOLDER", help="Where to put the files.")],
) -> None:
    """Write CSV files to start a league of your own."""
    from ratings.actions.building import write_template

    for path in write_template(folder):
        show(f"Wrote {path}")
    show("Put your own teams and players in them, then run:")
    show(f'  ratings build --from "{folder}" --season 1975-76 --league MINE')
