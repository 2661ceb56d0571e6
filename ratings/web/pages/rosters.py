"""The league at a glance, and each team's sheet with the reasons for its ratings."""

from itertools import groupby

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

from ratings.arc.factors import explain_factors
from ratings.rate.explain import explain
from ratings.roster.read import read_roster
from ratings.sheets.editions import EDITIONS
from ratings.sheets.labels import notices_of
from ratings.sheets.roster_sheet import KEY, team_sheet
from ratings.web import forms
from ratings.web.site import built_season, go, library, roster_path, season_asked, teams_of

pages = Blueprint("rosters", __name__, url_prefix="/rosters")


@pages.get("")
def index() -> ResponseReturnValue:
    season = season_asked(forms.text("season"))
    return go(".league", slug=season.slug) if season else render_template("empty.html")


@pages.get("/<slug>")
def league(slug: str) -> ResponseReturnValue:
    season = built_season(slug)
    teams, folder = teams_of(season), library().folder(season)
    sound = [(team, team_sheet(team.roster)) for team in teams if team.roster]
    return render_template(
        "season.html",
        season=season,
        seasons=library().built_seasons(),
        teams=sound,
        broken=[team for team in teams if not team.roster],
        edited={team.code for team, _ in sound if folder.edited(team.path)},
        notices=notices_of(team.roster for team in teams if team.roster),
    )


@pages.get("/<slug>/<code>")
def team(slug: str, code: str) -> ResponseReturnValue:
    season, warnings = built_season(slug), list[str]()
    path, rules = roster_path(season, code), forms.choice("rules", EDITIONS)
    roster = read_roster(path, warnings.append)
    topics = groupby(explain(roster), key=lambda reason: reason.topic)
    return render_template(
        "team.html",
        season=season,
        code=path.stem,
        roster=roster,
        rules=rules,
        editions=list(EDITIONS),
        sheet=team_sheet(roster, EDITIONS[rules]),
        key=KEY,
        reasons={topic: list(reasons) for topic, reasons in topics},
        factors={
            man.name: explain_factors(man, roster) for man in roster.skaters if rules == "arc"
        },
        warnings=warnings,
    )
