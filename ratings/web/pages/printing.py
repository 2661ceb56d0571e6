"""Every sheet, chart and card as a PDF, and the rosters for a spreadsheet."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from ratings.engine.arc_tables import standard_tables
from ratings.sheets.export import export_rosters
from ratings.sheets.formats import Contents, SheetFormat
from ratings.sheets.printout import printout, sheets_for, unprintable
from ratings.store.library import Library
from ratings.web import forms
from ratings.web.jobs import Job, Page
from ratings.web.site import (
    address,
    built_season,
    download,
    library,
    playable,
    season_asked,
    start,
    team_name,
)
from scrapers.errors import UserError

pages = Blueprint("printing", __name__, url_prefix="/print")

PATIENCE = 4  # seconds: a download that is ready by then leaves the user on the same page
CONTENTS = {
    "rosters": ("Roster sheets", "Lines, ratings and figures."),
    "game": ("Game sheet", "To keep the clock and the score."),
    "charts": ("Charts and rules", "All that you need at the table."),
    "kit": ("The whole kit", "Those three together."),
    "arc-booklet": ("ARC booklet", "All 108 cards, with their rules."),
    "arc-cards": ("ARC cards", "The same, to cut out."),
}


@pages.get("")
def form() -> ResponseReturnValue:
    return _page(request.args)


@pages.post("")
def sheets() -> ResponseReturnValue:
    fields = forms.Fields(request.form)
    try:
        return _sheets(fields)
    except UserError as error:
        return _page(fields, str(error)), 400


@pages.get("/rosters/<slug>.<any(xlsx, csv, json, yaml):format>")
def export(slug: str, format: str) -> ResponseReturnValue:
    rosters = library().rosters(built_season(slug))
    return download(export_rosters(rosters, format), f"rosters-{slug}.{format}")


def _page(fields: forms.Fields, error: str = "") -> str:
    season = season_asked(fields.get("season"))
    return render_template(
        "print.html",
        fields=fields,
        season=season,
        seasons=library().built_seasons(),
        teams=playable(season) if season else {},
        contents=CONTENTS,
        error=error,
    )


def _sheets(fields: forms.Fields) -> ResponseReturnValue:
    what, paper = forms.choice("what", CONTENTS), forms.paper()
    if what.startswith("arc-"):
        from ratings.sheets.arc_pdf import booklet_pdf, cards_pdf

        draw = booklet_pdf if what == "arc-booklet" else cards_pdf
        return download(draw(standard_tables(), paper), f"{what}.pdf")
    season, asked, contents = season_asked(fields.get("season")), forms.rules(), Contents(what)
    format = SheetFormat(forms.choice("format", list(SheetFormat)))
    codes = fields.getlist("team")[:: -1 if "swap" in fields else 1]
    if contents is Contents.GAME and len(codes) not in (0, 2):
        raise UserError("A game sheet takes two teams, or none for a blank one.")
    if season is None and contents in (Contents.ROSTERS, Contents.KIT):
        raise UserError("There are no rosters to print yet. Build a season first.")
    rules = asked.in_season(season)
    if contents is Contents.CHARTS or (contents is Contents.GAME and not codes):
        season, codes = None, []
    names = [team_name(season, code) for code in codes] if season else []

    def work(library: Library, job: Job) -> Page:
        teams = library.teams(names, season.slug, rules=asked.name) if season else []
        rosters = [team.roster for team in teams]
        if format is SheetFormat.PDF and (odd := unprintable(rosters)):
            raise UserError(
                f"The PDF's type lacks some letters of {', '.join(odd[:5])}. "
                "Under “More options”, choose a web page instead, and print that."
            )
        job.progress("Setting the type", 0, None)
        content = printout(sheets_for(contents, rosters, rules, "blank" in fields), format, paper)
        name = "-".join([what, season.slug, *codes[:4]] if season else [what]) + format.ending
        return lambda: download(content, name)

    job = Job("print", "Making your sheets", address(".form", fields))
    job.on_error = lambda error: (_page(fields, error), 400)
    return start(job, work, asked.may_write, patience=PATIENCE)
