"""Something to paste elsewhere, as plain text, forum code or Markdown. A user's text stays text."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from ratings.formats.kinds import PostFormat
from ratings.formats.tables import Table, table_text, with_rows, wrapped


@dataclass(frozen=True)
class Post:
    title: str
    paragraphs: Sequence[str] = ()
    tables: Sequence[Table] = ()
    typeset: str = ""  # if given, it stands for the tables wherever the letters are of one width
    closing: Sequence[str] = ()

    def written(self, format: str) -> str:
        match PostFormat(format):
            case PostFormat.FORUM:
                title, words = f"[b]{_no_codes(self.title)}[/b]", _no_codes
                body = forum_box(self.in_columns()) if self.in_columns() else ""
            case PostFormat.MARKDOWN:
                title, words = f"## {_no_marks(self.title)}", _no_marks
                body = "\n\n".join(map(_markdown_table, with_rows(self.tables)))
            case PostFormat.TEXT:
                title, words, body = self.title, _lines, self.in_columns()
        parts = [title, *map(words, self.paragraphs), body.rstrip(), *map(words, self.closing)]
        return "\n\n".join(filter(None, parts)) + "\n"

    def in_columns(self) -> str:
        return self.typeset or table_text(*with_rows(self.tables))


def forum_box(text: str) -> str:
    """Wrap text in BBCode's code box, which keeps columns straight. No name may close the box."""
    text = re.sub(r"\[(/code)\]", r"(\1)", text, flags=re.IGNORECASE)
    return f"[code]\n{text}[/code]\n"


def _lines(text: str) -> str:
    return "\n".join(wrapped(text))


def _no_codes(text: str) -> str:
    """BBCode has no way to escape a bracket, so square ones become round."""
    return text.replace("[", "(").replace("]", ")")


def _in_a_cell(text: str) -> str:
    return re.sub(r"[\\`*_\[\]<>|~#&$^]", r"\\\g<0>", " ".join(text.split()))


def _no_marks(text: str) -> str:
    """Escape Markdown's marks, and whatever would begin a list or a rule."""
    return re.sub(r"^(?:([0-9]+)([.)] )|([-+=]))", r"\1\\\2\3", _in_a_cell(text))


def _markdown_table(table: Table) -> str:
    def row(cells: Sequence[str]) -> str:
        return f"| {' | '.join(cells)} |"

    headings = [column.heading for column in table.columns]
    head, *rows = (row(list(map(_in_a_cell, cells))) for cells in (headings, *table.shown()))
    rule = row([":---" if column.left else "---:" for column in table.columns])
    title = [f"### {_no_marks(table.title)}"] if table.title else []
    return "\n\n".join([*title, "\n".join([head, rule, *rows]), *map(_no_marks, table.notes)])
