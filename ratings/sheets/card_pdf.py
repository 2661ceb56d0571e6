"""The card on paper: each face in two columns, in the largest type that fits one page."""

from collections.abc import Sequence

from ratings.engine.charts import ChartRow, PrintedChart
from ratings.formats.fonts import BOLD, DISPLAY, Type
from ratings.formats.pdf import GUTTER, SHADE, Pdf
from ratings.rulesets.printed import Face, Paragraph, Square
from ratings.sheets.card import Card

LARGEST_TYPE = 13.0
SPACE = 6
SQUARE_ROW = 2.2  # in sizes of type


def draw_card(pdf: Pdf, card: Card) -> None:
    for face in card.faces:
        pdf.new_page(face.heading, card.about, face.notices)
        size = LARGEST_TYPE
        while size > 5 and _Layout(pdf, face, size).height > pdf.bottom - pdf.top:
            size -= 0.1
        _Layout(pdf, face, size).draw()


def _split(heights: Sequence[float]) -> int:
    """How many go in the left column, so that the two are as even as they can be."""
    cuts = range(1, len(heights) + 1)
    return min(cuts, key=lambda cut: max(sum(heights[:cut]), sum(heights[cut:])), default=0)


class _Layout:
    def __init__(self, pdf: Pdf, face: Face, size: float) -> None:
        self.pdf, self.face, self.size = pdf, face, size
        self.half = (pdf.right - pdf.left - GUTTER) / 2
        self.result, self.note, self.prose = Type(size, BOLD), Type(0.92 * size), Type(0.92 * size)
        self.title = Type(0.92 * size, DISPLAY)
        self.band = 1.55 * size
        heights = [self.chart_height(chart) + SPACE for chart in face.charts]
        self.square = self.square_height(face.square) + SPACE if face.square else 0
        # The square heads the left column, and may have it to itself.
        cut = _split([self.square, *heights]) - 1 if face.square else _split(heights)
        self.charts = (face.charts[:cut], face.charts[cut:])
        self.chart_heights = (self.square + sum(heights[:cut]), sum(heights[cut:]))
        heights = [len(self.lines(one)) * self.prose.leading + 3 for one in face.rules]
        cut = _split(heights)
        self.rules = (face.rules[:cut], face.rules[cut:])
        self.height = max(self.chart_heights) + max(sum(heights[:cut]), sum(heights[cut:]))

    def throws_width(self, chart: PrintedChart) -> float:
        return max(map(self.result.width, ("0–0", *(row.throw for row in chart.rows)))) + 9

    def row_height(self, row: ChartRow, chart: PrintedChart) -> float:
        room = self.half - self.throws_width(chart) - 8
        if self.one_line(row, room):
            return self.result.leading + 2
        return self.result.height(row.result, room) + self.note.height(row.note, room) + 2

    def one_line(self, row: ChartRow, room: float) -> bool:
        return self.result.width(row.result) + 7 + self.note.width(row.note) <= room

    def chart_height(self, chart: PrintedChart) -> float:
        return self.band + sum(self.row_height(row, chart) for row in chart.rows)

    def square_height(self, square: Square) -> float:
        return 2 * self.band + len(square.rows) * SQUARE_ROW * self.size

    def lines(self, paragraph: Paragraph) -> list[str]:
        """Wrap a paragraph. Its first line is short, to leave room for the title."""
        room = self.half - self.title.width(f"{paragraph.title}. ")
        first = self.prose.wrap(paragraph.words, room)[0]
        return [first, *self.prose.wrap(paragraph.words.removeprefix(first), self.half)]

    def draw(self) -> None:
        pdf, tallest = self.pdf, max(self.chart_heights)
        for column, x in enumerate((pdf.left, pdf.right - self.half)):
            y, charts = pdf.top, self.charts[column]
            if self.face.square and not column:
                self.draw_square(self.face.square, x, y)
                y += self.square
            # The shorter column's rows are opened out, so that the two end level.
            rows = sum(len(chart.rows) for chart in charts)
            slack = min((tallest - self.chart_heights[column]) / max(rows, 1), self.size)
            for chart in charts:
                y = self.draw_chart(chart, x, y, slack) + SPACE
            y = pdf.top + tallest
            for paragraph in self.rules[column]:
                y = self.draw_paragraph(paragraph, x, y) + 3

    def draw_band(self, name: str, thrown: str, x: float, top: float) -> None:
        pdf = self.pdf
        pdf.box(x, top, self.half, self.band, 1, 0)
        title, foot = Type(self.size, DISPLAY, grey=1), top + 1.13 * self.size
        pdf.text(x + 5, foot, name, title, room=0.65 * self.half)
        rest = max(self.half - title.width(name) - 18, 0.3 * self.half)
        dice = Type(0.85 * self.size, BOLD, grey=1)
        pdf.text(x + self.half - 5, foot, thrown, dice, "right", rest)

    def draw_square(self, square: Square, x: float, top: float) -> None:
        pdf, each, pitch = self.pdf, self.half / (len(square.rows) + 1), SQUARE_ROW * self.size
        self.draw_band(square.title, f"{square.down} down, {square.across} across", x, top)
        label, number = Type(0.9 * self.size, BOLD), Type(1.55 * self.size, BOLD)

        def cell(column: int, y: float, height: float, text: str, type: Type) -> None:
            left = x + column * each
            pdf.box(left, y, each, height, 0.4, SHADE if type is label else None)
            foot = y + height / 2 + 0.36 * type.size
            pdf.text(left + each / 2, foot, text, type, "centre", each - 3)

        for face, row in enumerate(square.rows, 1):
            y = top + 2 * self.band + (face - 1) * pitch
            cell(face, top + self.band, self.band, f"{square.across} {face}", label)
            cell(0, y, pitch, f"{square.down} {face}", label)
            for column, figure in enumerate(row, 1):
                cell(column, y, pitch, str(figure), number)
        pdf.box(x, top, self.half, self.square_height(square), 1)

    def draw_chart(self, chart: PrintedChart, x: float, top: float, slack: float) -> float:
        pdf, throws = self.pdf, self.throws_width(chart)
        self.draw_band(chart.title, chart.dice, x, top)
        y, left, room = top + self.band, x + throws + 5, self.half - throws - 8
        for row in chart.rows:
            height = self.row_height(row, chart) + slack
            pdf.box(x, y, throws, height, 0.3, SHADE)
            pdf.box(x, y, self.half, height, 0.3)
            foot = y + height / 2 + 0.36 * self.size
            pdf.text(x + throws / 2, foot, row.throw, self.result, "centre")
            start = y + 1 + slack / 2
            below = pdf.paragraph(left, start, row.result, self.result, room)
            if self.one_line(row, room):
                after = left + self.result.width(row.result) + 7
                pdf.text(after, start + 0.95 * self.size, row.note, self.note)
            else:
                pdf.paragraph(left, below, row.note, self.note, room)
            y += height
        pdf.box(x, top, self.half, y - top, 1)
        return y

    def draw_paragraph(self, paragraph: Paragraph, x: float, y: float) -> float:
        title = f"{paragraph.title}. "
        self.pdf.text(x, y + 0.95 * self.prose.size, title, self.title)
        for number, line in enumerate(self.lines(paragraph)):
            indent = 0 if number else self.title.width(title)
            self.pdf.text(x + indent, y + 0.95 * self.prose.size, line, self.prose)
            y += self.prose.leading
        return y
