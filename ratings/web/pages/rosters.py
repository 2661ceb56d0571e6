"""The league at a glance, and each team's sheet with the reasons for its ratings."""

from itertools import groupby

from flask import Blueprint, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from ratings.arc.factors import explain_factors
from ratings.rate.explain import explain
from ratings.roster.read import read_roster
from ratings.sheets import fitted_text
from ratings.sheets.editions import EDITIONS
from ratings.sheets.labels import notices_of
from ratings.sheets.roster_sheet import team_sheet
from ratings.store.fitted import estimates_note, is_fitted
from ratings.store.library import Library, Team
from ratings.web import forms
from ratings.web.jobs import Job, Page
from ratings.web.site import built_season, go, library, roster_path, season_asked, start, teams_of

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
    found = Team(read_roster(path, warnings.append), path, season)
    roster = found.roster
    if rules == "fitted" and is_fitted(roster) and (note := estimates_note(roster)):
        warnings.append(note)
    topics = groupby(explain(roster), key=lambda reason: reason.topic)
    return render_template(
        "team.html",
        season=season,
        code=path.stem,
        roster=roster,
        rules=rules,
        sheet=team_sheet(roster, EDITIONS[rules]),
        reasons={topic: list(reasons) for topic, reasons in topics},
        numbers=_numbers(found, rules),
        fitted=is_fitted(roster),
        words=fitted_text,
        warnings=warnings,
    )


@pages.post("/<slug>/<code>/fit")
def fit(slug: str, code: str) -> ResponseReturnValue:
    season = built_season(slug)

    def work(library: Library, job: Job) -> Page:
        job.progress("Warming up the simulator", 0, None)
        library.fit(season)
        return lambda: redirect(job.back, 303)

    back = url_for(".team", slug=slug, code=code, rules="fitted")
    return start(Job("fit", f"Fitting the {season}", back), work, writes=True)


def _numbers(team: Team, rules: str) -> dict[str, list[str]]:
    """What is behind the numbers that those rules add, by each man's name."""
    roster = team.roster
    if rules == "fitted":
        return fitted_text.explain_numbers(roster, library().fit_gave(team))
    men = roster.skaters if rules == "arc" else ()
    return {man.name: explain_factors(man, roster).splitlines() for man in men}
