"""Build a season: a real one, the sample, or one from the user's own files."""

from collections.abc import Sequence
from functools import partial
from io import BytesIO
from pathlib import Path
from typing import cast, get_args
from zipfile import ZipFile

from flask import Blueprint, render_template, request, url_for
from flask.typing import ResponseReturnValue

from ratings.actions.building import build
from ratings.roster.model import Scale
from ratings.store.build import Build, BuildOptions
from ratings.store.library import Library
from ratings.web import forms, uploads
from ratings.web.forms import Fields
from ratings.web.guards import LARGEST_UPLOAD
from ratings.web.jobs import Job, Page
from ratings.web.site import download, library, start
from scrapers.errors import UserError
from scrapers.load import LoadOptions, known_seasons
from scrapers.season import DEFAULT_LEAGUE

pages = Blueprint("build", __name__, url_prefix="/build")


class _Misplaces(Exception):
    """Replacing the edits would leave men on no team, or on two, so the user is asked first."""

    def __init__(self, warnings: list[str]) -> None:
        self.warnings = warnings


@pages.get("")
def form() -> ResponseReturnValue:
    return _page(request.args)


@pages.post("")
def begin() -> ResponseReturnValue:
    request.max_content_length = LARGEST_UPLOAD
    fields = Fields(request.form)
    own = "own" in fields
    batch = uploads.batch_named(forms.text("batch")) if own else None
    try:
        if own:
            batch = _files(batch)
        options, load = _options()
        season, league = forms.text("season") or None, forms.text("league") or None
        if not own and not season:
            raise UserError("Choose a season to build.")
    except UserError as error:
        return _page(fields, batch, error.message), 400

    def work(library: Library, job: Job) -> Page:
        job.progress("Reading the statistics", 0, None)
        try:
            built = build(library, season, league, [str(batch)] if batch else [], options, load)
        except _Misplaces as question:
            warnings = question.warnings
            return lambda: _page(fields, batch, misplaced=warnings)
        fields.poplist("force")  # or the next season's edits would be replaced too
        return lambda: _page(fields, batch, built=built)

    job = Job("build", "Building the season", url_for(".form"), partial(_page, fields, batch))
    return start(job, work, writes=True)


@pages.get("/template.zip")
def template() -> ResponseReturnValue:

    from scrapers.sample_league import template_files  # the importer is slow to load

    packed = BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, content in template_files().items():
            archive.writestr(name, content)
    return download(packed.getvalue(), "my-league.zip")


def _files(earlier: Path | None) -> Path:
    ticked = request.form.getlist("keep")
    kept = [path for path in earlier.iterdir() if path.name in ticked] if earlier else []
    sent = [file for file in request.files.getlist("files") if file.filename]
    if not sent and not kept:
        raise UserError("Choose the files to build from, or drop them on the box.")
    return uploads.keep(sent, kept)


def _ask_first(agreed: list[str], warnings: list[str]) -> None:
    if warnings != agreed:
        raise _Misplaces(warnings)


def _options() -> tuple[BuildOptions, LoadOptions]:
    options = BuildOptions(
        cast(Scale, forms.choice("scale", get_args(Scale))),
        forms.number("min_goalie_games", "The fewest games for a grade", 0, 1000) or 0,
        "force" in request.form,
        partial(_ask_first, request.form.getlist("agreed")),
    )
    load = LoadOptions(
        source=forms.text("source") or None,
        refresh="refresh" in request.form,
        aliases=forms.aliases(),
        shootout_goals=forms.text("shootout_goals") or None,
    )
    return options, load


def _page(
    fields: Fields,
    batch: Path | None = None,
    error: str = "",
    built: Build | None = None,
    misplaced: Sequence[str] = (),
) -> str:
    known = known_seasons()
    leagues = dict.fromkeys([DEFAULT_LEAGUE, *(season.league for season in reversed(known))])
    own = "own" in fields
    return render_template(
        "build.html",
        real=Fields() if own else fields,
        own=fields if own else Fields(),
        known={name: [one for one in reversed(known) if one.league == name] for name in leagues},
        seasons=library().built_seasons(),
        batch=batch.name if batch else "",
        kept=sorted(path.name for path in batch.glob("*")) if batch else [],
        built=built,
        misplaced=misplaced,
        error=error,
    )
