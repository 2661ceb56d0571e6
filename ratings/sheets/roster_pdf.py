"""Roster sheets on paper: two teams side by side, in the largest type that the page allows."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from ratings.sheets.fonts import BOLD, DISPLAY, Type
from ratings.sheets.pdf import GUTTER, SHADE, Pdf
from ratings.sheets.roster_sheet import KEY, RosterSheets, Row, Section, TeamSheet

LARGEST_TYPE = 11.5
TALLEST_ROW = 22
LOWEST_ROW = 11.4  # holds 9 point type. A team that needs less gets a page to itself
NARROWEST_NAMES = 85
HEAD = 44  # the team's name, ratings and record
SECTION_ROWS = 1.5  # a section's heading and the space above it
NOTE = Type(8.5)
SPOTS = 2.75  # the room before a name, in sizes of type


@dataclass(frozen=True)
class _Page:
    sheets: Sequence[TeamSheet]
    # Two teams abreast; or one team, across the page or in two columns.
    layout: Literal["abreast", "across", "columns"]


def draw_rosters(pdf: Pdf, rosters: RosterSheets) -> None:
    for page in _pages(pdf, rosters):
        pdf.new_page(rosters.heading, _seasons(page.sheets), _small_print(page.sheets))
        whole = pdf.right - pdf.left
        half = (whole - GUTTER) / 2
        width = half if page.layout == "abreast" else whole
        first = page.sheets[0]
        if page.layout == "columns":
            stacks = [first.sections[:1], first.sections[1:]]
        else:
            stacks = [sheet.sections for sheet in page.sheets]
        room = pdf.bottom - pdf.top - HEAD - max(_notes_height(one, width) for one in page.sheets)
        pitch = min(TALLEST_ROW, room / max(map(_rows, stacks)))
        ends = []
        for index, stack in enumerate(stacks):
            x, y = pdf.left + index * (half + GUTTER), pdf.top + HEAD
            column = whole if page.layout == "across" else half
            for section in stack:
                y = _Grid(pdf, section, x, column, pitch, rosters.blank).draw(y)
            ends.append(y)
        for index, sheet in enumerate(page.sheets):
            x = pdf.left + index * (half + GUTTER)
            _draw_head(pdf, sheet, x, width)
            y = 3 + (ends[index] if page.layout == "abreast" else max(ends))
            for note in sheet.notes:
                y = pdf.paragraph(x, y, note, NOTE, width)


def _pages(pdf: Pdf, rosters: RosterSheets) -> Iterator[_Page]:
    half = (pdf.right - pdf.left - GUTTER) / 2

    def short_enough(*sheets: TeamSheet) -> bool:
        room = pdf.room_with(_small_print(sheets)) - HEAD
        return all(
            _rows(one.sections) * LOWEST_ROW + _notes_height(one, half) <= room for one in sheets
        )

    def narrow_enough(sheet: TeamSheet) -> bool:
        return all(
            _names_room(one, half, 9, rosters.blank) >= NARROWEST_NAMES for one in sheet.sections
        )

    waiting = list(rosters.sheets)
    while waiting:
        sheet = waiting.pop(0)
        if not narrow_enough(sheet):
            yield _Page([sheet], "across")
        elif not short_enough(sheet):
            yield _Page([sheet], "columns")
        elif waiting and short_enough(sheet, waiting[0]) and narrow_enough(waiting[0]):
            yield _Page([sheet, waiting.pop(0)], "abreast")
        else:
            yield _Page([sheet], "across")


def _seasons(sheets: Sequence[TeamSheet]) -> str:
    return " and ".join(dict.fromkeys(sheet.season for sheet in sheets if sheet.season))


def _small_print(sheets: Sequence[TeamSheet]) -> list[str]:
    return [KEY, *dict.fromkeys(notice for sheet in sheets for notice in sheet.notices)]


def _rows(sections: Sequence[Section]) -> float:
    return sum(
        SECTION_ROWS + sum(len(unit.rows) + unit.alternates for unit in section.units)
        for section in sections
    )


def _notes_height(sheet: TeamSheet, width: float) -> float:
    return 3 + sum(NOTE.height(note, width) for note in sheet.notes)


def _draw_head(pdf: Pdf, sheet: TeamSheet, x: float, width: float) -> None:
    y = pdf.top
    pdf.box(x, y, width, 23, 1, fill=0)
    code = Type(10, BOLD, grey=1).fitted(sheet.code, 45)
    pdf.text(x + width - 6, y + 16, sheet.code, code, "right")
    name = Type(14, DISPLAY, 0.95, grey=1)
    pdf.text(x + 6, y + 16.5, sheet.name, name, room=width - 20 - code.width(sheet.code))
    pdf.box(x, y + 23, width, HEAD - 23, 1)
    # The record's boxes are a little narrower than the ratings'.
    cells = [(*item, 1.15) for item in sheet.ratings.items()]
    cells += [(*item, 1) for item in sheet.record.items()]
    unit = width / sum(share for _, _, share in cells)
    for index, (label, value, share) in enumerate(cells):
        room, rating = unit * share, label in sheet.ratings
        pdf.box(x, y + 23, room, HEAD - 23, 1 if rating else 0.4, SHADE if rating else None)
        small = Type(10, BOLD).fitted(label, room / 2)
        pdf.text(x + 5, y + 38, label, small)
        large = Type(15, BOLD) if index < len(sheet.ratings) else Type(12.5)
        pdf.text(x + room - 6, y + 38.5, value, large, "right", room - 13 - small.width(label))
        x += room


def _widths(section: Section, size: float, blank: bool) -> list[float]:
    """Of the ratings' columns and the figures'. A pencil needs more room than print does."""
    headings = (*section.ratings, *section.figures)
    columns = zip(*((*row.ratings, *row.figures) for row in section.rows), strict=True)
    heading, cell = Type(0.8 * size, BOLD), Type(size)
    widths = [
        max(heading.width(title), cell.width("00"), *map(cell.width, set(cells))) + 0.5 * size
        for title, cells in zip(headings, columns, strict=True)
    ]
    widths[0] = 2 * size  # so that R lines up from one section to the next
    count = len(section.ratings)
    return widths[:count] + [max(width, 2.6 * size * blank) for width in widths[count:]]


def _names_room(section: Section, width: float, size: float, blank: bool) -> float:
    return width - SPOTS * size - sum(_widths(section, size, blank))


class _Grid:
    """One section's table."""

    def __init__(
        self, pdf: Pdf, section: Section, x: float, width: float, pitch: float, blank: bool
    ) -> None:
        self.pdf, self.section, self.x, self.width, self.pitch = pdf, section, x, width, pitch
        self.size = min(LARGEST_TYPE, 0.8 * pitch)
        while self.size > 9 and _names_room(section, width, self.size, blank) < 9.5 * self.size:
            self.size -= 0.25
        widths = _widths(section, self.size, blank)
        # What the names don't need goes to the figures, or to the ratings too if there is plenty.
        spare = width - (SPOTS + 14.5) * self.size - sum(widths)
        count = len(section.ratings)
        if width > pdf.width / 2:
            widths[:count] = [one + 0.8 * self.size for one in widths[:count]]
            spare -= 0.8 * self.size * count
        if not blank:
            spare = max(spare, 7.6 * self.size - sum(widths[count:]) if count == 1 else 0)
        widths[count:] = [one + max(spare, 0) / len(section.figures) for one in widths[count:]]
        self.edges = [x + width - sum(widths[index:]) for index in range(len(widths) + 1)]

    def draw(self, y: float) -> float:
        pdf, x, right, pitch = self.pdf, self.x, self.x + self.width, self.pitch
        top = y = y + (SECTION_ROWS - 1.1) * pitch
        self._heading(y, 1.1 * pitch)
        y += 1.1 * pitch
        for unit in self.section.units:
            pdf.line(x, y, right, y, 1)
            if unit.alternates:
                pdf.text(x + 4, self._foot(y), "Alternates", Type(0.85 * self.size, DISPLAY))
                y += pitch
            start = y
            for index, row in enumerate(unit.rows):
                if index or unit.alternates:
                    pdf.line(x + 1.15 * self.size * bool(unit.number), y, right, y, 0.25)
                self._row(row, y)
                y += pitch
            for edge in self.edges[:-1]:
                first_figure = edge == self.edges[len(self.section.ratings)]
                pdf.line(edge, start, edge, y, 0.8 if first_figure else 0.25)
            if unit.number:
                middle = (start + y) / 2 + 0.36 * self.size
                pdf.box(x, start, 1.15 * self.size, y - start, 0.25)
                pdf.text(
                    x + 0.6 * self.size, middle, unit.number, Type(self.size, DISPLAY), "centre"
                )
        pdf.box(x, top, self.width, y - top, 1)
        return y

    def _foot(self, y: float) -> float:
        return y + self.pitch / 2 + 0.35 * self.size

    def _heading(self, y: float, height: float) -> None:
        pdf, section = self.pdf, self.section
        pdf.box(self.x, y, self.width, height, 0, SHADE)
        foot = y + height / 2 + 0.33 * self.size
        pdf.text(self.x + 4, foot, section.title.upper(), Type(0.9 * self.size, DISPLAY, 1))
        for index, heading in enumerate((*section.ratings, *section.figures)):
            middle = (self.edges[index] + self.edges[index + 1]) / 2
            pdf.text(middle, foot, heading, Type(0.8 * self.size, BOLD), "centre")

    def _row(self, row: Row, y: float) -> None:
        pdf, size, foot = self.pdf, self.size, self._foot(y)
        plain, bold = Type(size), Type(size, BOLD)
        indent = SPOTS * size if self.section.title != "Goalies" else 4
        pdf.text(self.x + 1.93 * size, foot, row.spot, Type(0.75 * size), "centre", 1.35 * size)
        name = bold if row.ratings[0] else plain
        pdf.squeezed(
            self.x + indent, y, row.name, name, self.edges[0] - self.x - indent - 2, self.pitch
        )
        for index, cell in enumerate((*row.ratings, *row.figures)):
            left, right = self.edges[index : index + 2]
            if index == 0:
                pdf.text((left + right) / 2, foot, cell, bold, "centre", right - left - 2)
            else:
                margin = max(0.25 * size, (right - left - plain.width("000")) / 2)
                pdf.text(right - margin, foot, cell, plain, "right", right - left - margin - 1)
