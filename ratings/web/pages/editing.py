"""Changing lines and ratings, and trading.

A form carries the file's version and what each field held when it was drawn. If the file has
changed since, the form is drawn again from the new file, with the user's changes laid over it.
"""

import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from threading import Lock

from flask import Blueprint, flash, render_template, request
from flask.typing import ResponseReturnValue

from ratings.roster.edit import KINDS, PLACES, ChangedOnDisk, RosterFile
from ratings.roster.model import Roster
from ratings.roster.read import RosterError
from ratings.roster.trade import Traded, trade
from ratings.web import forms
from ratings.web.site import built_season, go, library, playable, roster_path
from scrapers.errors import UserError

pages = Blueprint("editing", __name__, url_prefix="/rosters/<slug>/<code>")

Fields = Mapping[str, str]

_saving = Lock()
_MEANWHILE = (
    "The roster file has changed since this page was drawn, so nothing was saved yet. Below is "
    "the file as it is now, with your changes put back in. Look it over, and save again."
)
_RATINGS = {str(rating): rating for rating in range(7)}


@pages.route("/lines", methods=["GET", "POST"])
def lines(slug: str, code: str) -> ResponseReturnValue:
    return _edit("lines.html", slug, code, _line_fields, _change_lines)


@pages.route("/ratings", methods=["GET", "POST"])
def ratings(slug: str, code: str) -> ResponseReturnValue:
    return _edit("ratings.html", slug, code, _rating_fields, _change_ratings)


@pages.route("/trade", methods=["GET", "POST"], endpoint="trade")
def trading(slug: str, code: str) -> ResponseReturnValue:
    season = built_season(slug)
    their_season = built_season(forms.text("season") or slug)
    path, error = roster_path(season, code), ""
    partners = playable(their_season)
    if their_season == season:
        partners.pop(path.stem, None)
    partner = forms.text("team") if forms.text("team") in partners else next(iter(partners), "")
    if request.method == "POST":
        try:
            with _saving:
                ours = RosterFile(path)
                theirs = RosterFile(roster_path(their_season, forms.text("team")))
                ours.require_version(forms.text("version"))
                theirs.require_version(forms.text("their_version"))
                notes = trade(ours, _ticked("gives"), theirs, _ticked("gets"))
        except UserError as failure:
            error = _words(failure)
        else:
            flash(" ".join([f"Traded with the {theirs.roster.name}.", *notes[:8]]))
            return go("rosters.team", slug=slug, code=code)
    file = RosterFile(path)
    page = render_template(
        "trade.html",
        season=season,
        code=path.stem,
        roster=file.roster,
        version=file.version,
        seasons=library().built_seasons(),
        their_season=their_season,
        partners=partners,
        partner=partner,
        theirs=RosterFile(roster_path(their_season, partner)) if partner else None,
        places=PLACES,
        error=error,
    )
    return page, 400 if error else 200


def _edit(
    template: str,
    slug: str,
    code: str,
    fields_of: Callable[[Roster], Fields],
    change: Callable[[RosterFile, Fields], None],
) -> ResponseReturnValue:
    season = built_season(slug)
    with _saving:
        file = RosterFile(roster_path(season, code))
        now, error, status = fields_of(file.roster), "", 200
        changes = _changes(now) if request.method == "POST" else {}
        if request.method == "POST":
            try:
                if changes:
                    file.require_version(forms.text("version"))
                    change(file, {**now, **changes})
                    file.save()
            except UserError as failure:
                error, status = _words(failure), 409 if isinstance(failure, ChangedOnDisk) else 400
            else:
                flash("Saved." if changes else "There was nothing to change.")
                return go("rosters.team", slug=slug, code=code)
    page = render_template(
        template,
        season=season,
        code=file.path.stem,
        roster=file.roster,
        version=file.version,
        was=json.dumps(now),
        fields={**now, **changes},
        places=PLACES,
        error=error,
    )
    return page, status


def _changes(now: Fields) -> Fields:
    """The fields that the user changed, and that the file doesn't agree with already."""
    was = now
    with suppress(ValueError, TypeError):
        was = dict(json.loads(forms.text("was")))
    sent = {field: request.form[field] for field in now if field in request.form}
    # A box that is not ticked is not sent at all.
    sent |= {field: "" for field in now if field.startswith("p:") and field in was.keys() - sent}
    return {
        field: value for field, value in sent.items() if value not in (was.get(field), now[field])
    }


def _words(failure: UserError) -> str:
    if isinstance(failure, RosterError):  # its line numbers mean nothing on a form
        return "\n".join(dict.fromkeys(cause for _, cause in failure.mistakes))
    return _MEANWHILE if isinstance(failure, ChangedOnDisk) else str(failure)


def _line_fields(roster: Roster) -> Fields:
    goalies = zip(("starter", "backup"), (man.name for man in roster.goalies), strict=False)
    return {str(place): place.holder(roster) for place in PLACES} | dict(goalies)


def _change_lines(file: RosterFile, fields: Fields) -> None:
    goalies = [fields[field] for field in ("starter", "backup") if field in fields]
    if len(set(goalies)) < len(goalies):
        raise UserError(f"{goalies[0]} can't both start and be the back-up.")
    file.set_places({place: fields[str(place)] for place in PLACES})
    if goalies[0] != file.roster.goalies[0].name:  # or a skater who filled in would be passed over
        file.set_men("goalies", {goalies[0]: {"fill_in": False}})
    file.put_first(goalies)


def _rating_fields(roster: Roster) -> Fields:
    fields = {"pk": str(roster.pk), "fca": str(roster.fca)}
    for man in roster.skaters:
        fields |= {f"rating:{man.name}": str(man.rating), f"p:{man.name}": "P" * man.p}
    return fields | {f"grade:{man.name}": man.rating or "" for man in roster.goalies}


def _change_ratings(file: RosterFile, fields: Fields) -> None:
    def rating(field: str) -> int | str:
        return _RATINGS.get(fields[field], fields[field] or "?")  # the reader refuses the rest

    file.set_team({"pk": rating("pk"), "fca": rating("fca")})
    skaters = {
        name: {"rating": rating(f"rating:{name}"), "p": bool(fields[f"p:{name}"])}
        for name in file.names("skaters")
    }
    file.set_men("skaters", skaters)
    grades = {name: {"rating": fields[f"grade:{name}"] or None} for name in file.names("goalies")}
    file.set_men("goalies", grades)


def _ticked(field: str) -> list[Traded]:
    return [
        Traded(kind, name) for kind in KINDS for name in request.form.getlist(f"{field}:{kind}")
    ]
