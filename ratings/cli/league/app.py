"""ratings league"""

import typer

from ratings.cli.league import games, keeping, pages, printing

league = typer.Typer(
    no_args_is_help=True,
    rich_markup_mode=None,
    help="Keep a league: a replay that lasts months.\n\nStart with `ratings league new NAME`.",
)
league.command()(keeping.new)
league.command("list")(keeping.listing)
for first in (pages.tonight, pages.schedule, games.play, games.auto):
    league.command()(first)
league.command("enter", help="Enter the result of a game played on the table.")(games.enter)
league.command(
    "correct",
    help="Put a recorded game right.\n\nWhatever you leave out stays as it was. "
    '--goal "3=Clarke (Leach)" changes just the third goal, and `--goal none` clears them all.',
)(games.enter)
for command in (
    games.undo,
    games.restore,
    pages.standings,
    pages.leaders,
    pages.team,
    pages.player,
    pages.game,
    pages.usage,
    pages.pace,
    pages.playoffs,
    printing.sheet,
    printing.rosters,
    printing.export,
    keeping.update,
):
    league.command()(command)
league.command("set")(keeping.change)
