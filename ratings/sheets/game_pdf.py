"""The game sheet on paper. A long game goes on to another page."""

from collections.abc import Sequence
from dataclasses import replace

from ratings.engine.clock import PLAYS_PER_MINUTE
from ratings.formats.fonts import BOLD, DISPLAY, Type
from ratings.formats.pdf import GUTTER, SHADE, Pdf
from ratings.formats.tables import Table
from ratings.sheets.game_sheet import SIDES, GameSheet, Period, padded

STRIP = 30  # plays in a row of the counter
STRIP_LABELS = 46
MINUTES_ROW, PLAYS_ROW, LINES_ROW = 10, 12, 11
HEADINGS_ROW = 13
PENCIL_ROW, PRINTED_ROW, ROOMY_ROW = 14, 11.5, 17
FEW_ROWS = 100
BAND = 17
SPACE = 5
TEXT = Type(9.5)
WIDTHS = {"Per": 23, "Time": 36, "Min": 24, "GA": 45, "Saves": 100, "Result": 60}


def draw_game(pdf: Pdf, sheet: GameSheet) -> None:
    _GamePages(pdf, sheet).draw()


def _lines(text: str, room: float) -> int:
    """Count the lines that text takes. If it is only a little too long, it is set narrower."""
    return 1 if TEXT.width(text) <= 1.12 * room else len(TEXT.wrap(text, room))


class _GamePages:
    def __init__(self, pdf: Pdf, sheet: GameSheet) -> None:
        self.pdf, self.sheet = pdf, sheet
        self.width = pdf.right - pdf.left
        self.half = (self.width - GUTTER) / 2
        self.columns = (pdf.left, pdf.right - self.half)
        self.y = 0.0

    def draw(self) -> None:
        pdf, sheet = self.pdf, self.sheet
        self.new_page("")
        date = Type(11, BOLD)
        pdf.text(pdf.right - 150, pdf.top - 18, "Date", date, "right")
        pdf.text(pdf.right - 143, pdf.top - 18, sheet.date, Type(11), room=143)
        if not sheet.date:
            pdf.line(pdf.right - 145, pdf.top - 16, pdf.right, pdf.top - 16)
        self.score()
        for period in sheet.periods:
            for plays in period.strips(STRIP):
                self.make_room(MINUTES_ROW + PLAYS_ROW + 2 * LINES_ROW)
                self.strip(period, plays)
            self.y += 4
        self.y += 3
        self.teams()

    def new_page(self, aside: str) -> None:
        sheet = self.sheet
        key = f"{sheet.key} A black square is a goal." if sheet.filled else sheet.key
        about = [f"{sheet.about}."] if sheet.about else []
        self.pdf.new_page(sheet.heading, aside, [" ".join([key, *about]), *sheet.notices])
        self.y = self.pdf.top

    def make_room(self, height: float) -> bool:
        """Start a new page if that height won't fit, and say whether it did."""
        if self.y + height <= self.pdf.bottom + 0.01:
            return False
        self.new_page("continued")
        return True

    def score(self) -> None:
        score = self.sheet.score
        figures = len(score.columns) - 2
        each = min(38, 330 / figures)
        widths = [46, self.width - 46 - each * figures, *[each] * figures]
        self.headings(self.pdf.left, score, widths)
        self.y += HEADINGS_ROW
        types = [Type(10, BOLD), Type(12, DISPLAY), *[Type(12)] * figures]
        types[-2] = Type(13, BOLD)
        for row in score.shown():
            self.row(self.pdf.left, score, row, widths, 19, types)
            self.y += 19
        self.pdf.box(self.pdf.left, self.pdf.top, self.width, self.y - self.pdf.top, 1)
        self.y += 4

    def strip(self, period: Period, plays: range) -> None:
        pdf, left = self.pdf, self.pdf.left + STRIP_LABELS
        each = (self.width - STRIP_LABELS) / STRIP
        top = self.y + MINUTES_ROW
        bottom = top + PLAYS_ROW + 2 * LINES_ROW
        if plays[0] == 1:
            room = STRIP_LABELS + 2 * each
            pdf.text(pdf.left, top - 2.5, period.name, Type(9, DISPLAY), room=room)
        pdf.text(pdf.left, top + 9, "Play", Type(8, BOLD))
        for side, label in enumerate(SIDES):
            pdf.text(pdf.left, top + PLAYS_ROW + LINES_ROW * side + 8.5, f"{label} line", Type(8))
        for index, play in enumerate(plays):
            x = left + index * each
            pdf.box(x, top, each, PLAYS_ROW, 0.25, SHADE if play <= period.played else None)
            pdf.text(x + each / 2, top + 9.2, str(play), Type(9), "centre")
            for side in range(2):
                y, goal = top + PLAYS_ROW + LINES_ROW * side, (side, play) in period.goals
                pdf.box(x, y, each, LINES_ROW, 0.25, 0 if goal else None)
                line = period.lines.get((side, play), "")
                pdf.text(x + each / 2, y + 8.7, line, Type(9, BOLD, grey=goal), "centre", each - 2)
            if play % PLAYS_PER_MINUTE == 0:
                pdf.line(x + each, top, x + each, bottom, 0.9)
                pdf.text(x + each, top - 2, f"{play // PLAYS_PER_MINUTE}:00", Type(7.5), "right")
        pdf.box(left, top, each * len(plays), bottom - top, 1)
        self.y = bottom

    def teams(self) -> None:
        pairs = list(zip(*(team.tables for team in self.sheet.teams), strict=True))
        counts = [max(1, *(len(table.rows) for table in pair)) for pair in pairs]
        pitch = PRINTED_ROW if self.sheet.filled else PENCIL_ROW
        frames = BAND + len(pairs) * (HEADINGS_ROW + SPACE) - SPACE
        if self.sheet.filled:
            needed = frames + sum(
                self.height(pair, index, pitch)
                for pair, count in zip(pairs, counts, strict=True)
                for index in range(count)
            )
            # Better all on the next page than split, if it will go there whole.
            self.make_room(needed if needed <= self.pdf.bottom - self.pdf.top else FEW_ROWS)
            spare = max(self.pdf.bottom - self.y - needed, 0)
            pitch = min(pitch + spare / sum(counts), ROOMY_ROW)
        else:
            # The goals and the penalties share what the goalies leave.
            rows = int((self.pdf.bottom - self.y - frames) / pitch) - counts[2]
            counts[:2] = rows - rows // 2, rows // 2
            pitch = (self.pdf.bottom - self.y - frames) / sum(counts)
        self.bands()
        for pair, count in zip(pairs, counts, strict=True):
            self.tables([replace(one, rows=padded(one, count).rows[:count]) for one in pair], pitch)
            self.y += SPACE

    def bands(self) -> None:
        for x, side, team in zip(self.columns, SIDES, self.sheet.teams, strict=True):
            self.pdf.box(x, self.y, self.half, BAND, 1, 0)
            self.pdf.text(x + 5, self.y + 12.3, side.upper(), Type(10, DISPLAY, 1, grey=1))
            name, right = Type(10.5, BOLD, grey=1), x + self.half - 5
            self.pdf.text(right, self.y + 12.3, team.name, name, "right", self.half - 70)
        self.y += BAND

    def widths(self, table: Table) -> list[float]:
        fixed = [WIDTHS.get(column.heading, 0) for column in table.columns]
        return [width or self.half - sum(fixed) for width in fixed]

    def height(self, pair: Sequence[Table], index: int, pitch: float) -> float:
        """Give the height of a row of both teams' tables. Long names take two lines."""
        lines = [
            _lines(str(cell), width - 6)
            for table in pair
            if index < len(table.rows)
            for cell, width in zip(table.rows[index], self.widths(table), strict=True)
        ]
        return pitch + 10.5 * (max([1, *lines]) - 1)

    def tables(self, pair: Sequence[Table], pitch: float) -> None:
        """The two teams' tables of one kind, abreast."""
        widths = self.widths(pair[0])
        for index, rows in enumerate(zip(*(table.shown() for table in pair), strict=True)):
            height = self.height(pair, index, pitch)
            if turned := self.make_room(height + HEADINGS_ROW if index == 0 else height):
                self.bands()
            if turned or index == 0:
                for x in self.columns:
                    self.headings(x, pair[0], widths)
                self.y += HEADINGS_ROW
            for x, row in zip(self.columns, rows, strict=True):
                self.row(x, pair[0], row, widths, height, [TEXT] * len(row))
            self.y += height

    def headings(self, x: float, table: Table, widths: Sequence[float]) -> None:
        self.pdf.box(x, self.y, sum(widths), HEADINGS_ROW, 0, SHADE)
        headings = [column.heading for column in table.columns]
        self.row(x, table, headings, widths, HEADINGS_ROW, [Type(9, BOLD)] * len(widths))

    def row(
        self,
        x: float,
        table: Table,
        cells: Sequence[str],
        widths: Sequence[float],
        height: float,
        types: Sequence[Type],
    ) -> None:
        for column, cell, width, type in zip(table.columns, cells, widths, types, strict=True):
            self.pdf.box(x, self.y, width, height, 0.4)
            if column.left:
                self.pdf.squeezed(x + 3, self.y, cell, type, width - 6, height)
            else:
                foot = self.y + height / 2 + 0.35 * type.size
                self.pdf.text(x + width / 2, foot, cell, type, "centre", width - 3)
            x += width
