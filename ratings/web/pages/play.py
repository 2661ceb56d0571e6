"""Choosing two teams, seeing their odds, and starting the game."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import chain

from flask import Blueprint, redirect, render_template, request
from flask.typing import ResponseReturnValue

from ratings.engine.dice import fresh_seed
from ratings.hand.game import HandGame
from ratings.hand.saves import save_new
from ratings.roster.model import Roster
from ratings.sheets.labels import short_names
from ratings.sheets.odds import odds_about, odds_tables
from ratings.store.library import Library
from ratings.store.matchup import Matchup, matchup
from ratings.store.replays import matchup_odds
from ratings.web import forms
from ratings.web.forms import Fields
from ratings.web.jobs import Job, Page
from ratings.web.site import (
    address,
    built_season,
    go,
    library,
    playable,
    site,
    start,
    team_name,
    usual_season,
)
from scrapers.errors import UserError
from scrapers.load import known_seasons
from scrapers.season import Season, parse_season

pages = Blueprint("play", __name__, url_prefix="/play")

SIDES = ("away", "home")
ODDS_GAMES = 50_000


@dataclass(frozen=True)
class Pick:
    """One side of the form. A season that is not built yet has no teams."""

    season: Season
    teams: dict[str, Roster]
    code: str


@pages.get("")
def form() -> ResponseReturnValue:
    return _page(request.args)


@pages.post("")
def begin() -> ResponseReturnValue:
    fields = Fields(request.form)
    try:
        teams_in, coached, real, seed = _teams(), forms.coached(), forms.real_dice(), forms.seed()
    except UserError as error:
        return _page(fields, str(error)), 400

    def work(library: Library, job: Job) -> Page:
        path = save_new(HandGame.start(teams_in(library), coached, real, seed), library.out)
        return lambda: go("games.game", name=path.stem)

    job = Job("game", "Getting the teams ready", address(".form", fields))
    job.on_error = lambda error: (_page(fields, error), 400)
    return start(job, work, forms.rules().may_write, patience=1)


@pages.post("/odds")
def odds() -> ResponseReturnValue:
    teams_in = _teams()

    def work(library: Library, job: Job) -> Page:
        teams = teams_in(library)
        job.progress("Warming up the simulator", 0, None)
        found = matchup_odds(teams, fresh_seed(), ODDS_GAMES, job.progress)
        return lambda: render_template(
            "odds.html",
            odds=found,
            codes=short_names(teams.away, teams.home),
            about=odds_about(found),
            tables=odds_tables(found),
            back=job.back,
        )

    for earlier in site().jobs.running():
        if earlier.kind == "odds":  # for teams that have since been changed
            earlier.stop.set()
    job = Job("odds", "Working out the odds", address(".form", request.form))
    return start(job, work, forms.rules().may_write)


@pages.post("/seasons")
def build() -> ResponseReturnValue:
    seasons = [parse_season(forms.text(f"{side}_season")) for side in SIDES]

    def work(library: Library, job: Job) -> Page:
        for season in seasons:
            library.ready(season)
        return lambda: redirect(job.back, 303)

    return start(Job("build", "Building the season", address(".form", request.form)), work, True)


def _teams() -> Callable[[Library], Matchup]:
    asked = forms.rules()
    away, home = (
        team_name(built_season(forms.text(f"{side}_season")), forms.text(side)) for side in SIDES
    )
    goalies = (forms.text("away_goalie") or None, forms.text("home_goalie") or None)
    return partial(
        matchup,
        away=away,
        home=home,
        rules=asked.name,
        house=asked.house,
        overtime=asked.overtime,
        goalies=goalies,
    )


def _page(fields: Fields, error: str = "") -> str:
    usual, built = usual_season(), library().built_seasons()
    if usual is None:
        return render_template("empty.html")
    picks: dict[str, Pick] = {}
    for side in reversed(SIDES):
        typed = fields.get(f"{side}_season")
        season = parse_season(typed) if typed else picks["home"].season if picks else usual
        teams = playable(season) if season in built else {}
        others = (code for code in teams if not picks or code != picks["home"].code)
        code = fields[side] if fields.get(side) in teams else next(chain(others, teams), "")
        picks[side] = Pick(season, teams, code)
    unbuilt = [season for season in reversed(known_seasons()) if season not in built]
    return render_template(
        "play.html", fields=fields, picks=picks, seasons=built, unbuilt=unbuilt, error=error
    )
