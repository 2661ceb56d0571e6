"""The front page, and the type for the headings."""

from flask import Blueprint, render_template, send_file
from flask.typing import ResponseReturnValue

from ratings.actions.league import list_leagues
from ratings.web.pages.games import recent_games
from ratings.web.site import library, site

pages = Blueprint("home", __name__)

_A_DAY = 24 * 60 * 60


@pages.get("/")
def front() -> ResponseReturnValue:
    games = [one for one in recent_games(4) if one.game and not one.game.over]
    return render_template(
        "home.html",
        seasons=library().built_seasons(),
        games=games,
        leagues=list_leagues(site().out, 3),
    )


@pages.get("/static/display.ttf")
def font() -> ResponseReturnValue:
    """The same as on the printed sheets."""
    from ratings.formats.fonts import DISPLAY, load_font

    return send_file(load_font(DISPLAY).face.filename, "font/ttf", max_age=_A_DAY)
