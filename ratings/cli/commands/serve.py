from typing import Annotated

import typer

from ratings.cli import options as opt
from ratings.cli.console import say, show


def command(
    port: Annotated[
        int, typer.Option(metavar="N", min=0, max=65535, help="0 takes any that is free.")
    ] = 1975,
    browser: Annotated[
        bool, typer.Option("--browser/--no-browser", help="Whether to open the page for you.")
    ] = True,
    out: opt.OutOption = opt.OUTPUT,
) -> None:
    """Do it all in a browser, on this computer."""
    from threading import Thread

    from ratings.web.server import Server

    server = Server(out, port)
    show(f"Proto Hockey is at {server.address}")
    say("Leave this window open while you play. Ctrl-C stops it.")
    if browser:
        Thread(target=_open_browser, args=(server.address,), daemon=True).start()
    server.run()


def _open_browser(address: str) -> None:
    import webbrowser

    if not webbrowser.open(address):
        say("No browser could be opened for you. Type that address into one.")
