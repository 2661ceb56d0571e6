"""Replay a season, and read its report."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from ratings.engine.dice import fresh_seed
from ratings.replay.playoffs import PlayoffFormat
from ratings.sheets import replay_report
from ratings.sheets.replay_formats import ReportFormat
from ratings.store.library import Library
from ratings.store.replays import Report, season_report
from ratings.web import forms, uploads
from ratings.web.forms import Fields
from ratings.web.jobs import Job, Page
from ratings.web.site import address, built_season, download, library, season_asked, site, start
from scrapers.errors import UserError

pages = Blueprint("replay", __name__, url_prefix="/replay")

MOST_RUNS = 100_000


@pages.get("")
def form() -> ResponseReturnValue:
    return _page(request.args)


@pages.post("")
def begin() -> ResponseReturnValue:
    schedule, fields = uploads.schedule_sent(), Fields(request.form)
    try:
        season, asked, seed = built_season(forms.text("season")), forms.rules("era"), forms.seed()
        runs, aliases = forms.number("runs", "Runs", 1, MOST_RUNS) or 1, forms.aliases()
        playoffs = PlayoffFormat(*forms.playoff_form()) if "playoffs" in fields else None
    except UserError as error:
        return _page(fields, str(error)), 400

    def work(library: Library, job: Job) -> Page:
        job.progress("Warming up the simulator", 0, None)
        report = season_report(
            library,
            season,
            fresh_seed() if seed is None else seed,
            runs=runs,
            rules=asked.name,
            house=asked.house,
            overtime=asked.overtime,
            schedule=schedule,
            aliases=aliases,
            sheet="sheet_lines" in fields,
            playoffs=playoffs,
        )
        job.progress("Drawing the report", 0, None)
        return _report_page(report, job)

    title = (
        f"Replay of the {season}: {forms.RULE_SETS[asked.name][0]} rules"
        + f", {runs:,} runs" * (runs > 1)
    )
    job = Job("replay", title, address(".form", fields))
    job.on_error = lambda error: (_page(fields, error), 400)
    return start(job, work, asked.may_write)


def _page(fields: Fields, error: str = "") -> str:
    season = season_asked(fields.get("season"))
    if season is None:
        return render_template("empty.html")
    return render_template(
        "replay.html",
        fields=fields,
        season=season,
        seasons=library().built_seasons(),
        reports=[job for job in site().jobs.latest_first() if job.kind == "replay" and job.page],
        error=error,
    )


def _report_page(report: Report, job: Job) -> Page:
    from ratings.sheets.replay_plots import replay_plots  # matplotlib is slow to import

    values = {
        "title": replay_report.title_of(report),
        "about": replay_report.about(report),
        "verdict": replay_report.verdict(report),
        "sections": replay_report.sections(report),
        "plots": replay_plots(report.replay),
        "notices": replay_report.notices(report),
    }

    def page() -> ResponseReturnValue:
        if "format" not in request.args:
            return render_template("report.html", job=job, **values)
        format = ReportFormat(forms.choice("format", list(ReportFormat)))
        name = f"replay-{report.season.slug}-{report.replay.seed}{format.ending}"
        return download(replay_report.replay_file(report, format), name)

    return page
