"""The page of a finished job's report, with its downloads."""

from flask import render_template, request
from flask.typing import ResponseReturnValue

from ratings.formats.document import Document
from ratings.formats.kinds import DocumentFormat
from ratings.formats.post import Post
from ratings.formats.tables import with_rows
from ratings.web import forms
from ratings.web.jobs import Job, Page
from ratings.web.site import download


def report_page(document: Document, name: str, job: Job) -> Page:
    sections = document.sections()
    parts = {
        "sections": sections,
        "posts": {one.key: Post(document.title, tables=one.tables) for one in sections},
        "plots": document.plots(),
        "appendix": with_rows(document.appendix()),
        "inserts": document.inserts(),
    }

    def page() -> ResponseReturnValue:
        if "format" not in request.args:
            return render_template("report.html", job=job, **parts, **vars(document))
        format = DocumentFormat(forms.choice("format", list(DocumentFormat)))
        return download(document.as_file(format), name + format.ending)

    return page
