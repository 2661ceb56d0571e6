"""Self-contained HTML pages from the templates beside this file. All text is escaped."""

from collections.abc import Iterable
from functools import cache
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from ratings.sheets.tables import Table


@cache
def _templates() -> Environment:
    return Environment(
        loader=PackageLoader("ratings.sheets"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )


def render(template: str, **values: Any) -> Markup:
    """A template from `templates/`. A whole page begins `{% extends "page.html" %}`."""
    return Markup(_templates().get_template(template).render(values))


def table_html(table: Table) -> Markup:
    return render("table.html", table=table)


def html_page(title: str, parts: Iterable[Table | str], notices: Iterable[str] = ()) -> bytes:
    """A page under a heading. A part is a table, a paragraph of text, or ready `Markup`."""
    body = [table_html(part) if isinstance(part, Table) else _paragraph(part) for part in parts]
    return (render("page.html", title=title, parts=body, notices=list(notices)) + "\n").encode()


def _paragraph(part: str) -> Markup:
    return part if isinstance(part, Markup) else Markup("<p>{}</p>").format(part)
