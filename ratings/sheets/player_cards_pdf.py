"""Player cards on paper, nine to a page, with marks to cut by."""

from ratings.formats.fonts import BOLD, DISPLAY, Type
from ratings.formats.pdf import SHADE, Pdf
from ratings.sheets.player_cards import Panel, PlayerCard, PlayerCards

ACROSS = 3
WIDTH, HEIGHT = 162, 225  # 2¼ by 3⅛ inches, which leaves room for the sources' notices
INSET, BAND = 7, 22
TITLE, ROW, GAP = 12, 14.5, 2
_NOTICE = Type(6)


def draw_player_cards(pdf: Pdf, part: PlayerCards) -> None:
    """Each team starts a page of its own."""
    xs = [pdf.width / 2 + (n - ACROSS / 2) * WIDTH for n in range(ACROSS + 1)]
    ys = [pdf.left + 10 + n * HEIGHT for n in range(ACROSS + 1)]
    for team in part.teams:
        for number, card in enumerate(team.cards):
            down, across = divmod(number % ACROSS**2, ACROSS)
            if not down and not across:
                pdf.new_page()
                pdf.cut_marks(xs, ys)
                y = ys[-1] + 18
                for notice in team.notices:
                    y = pdf.paragraph(xs[0], y, notice, _NOTICE, xs[-1] - xs[0])
            _draw_card(pdf, card, xs[across] + INSET, ys[down] + INSET)


def _draw_card(pdf: Pdf, card: PlayerCard, x: float, y: float) -> None:
    width, height = WIDTH - 2 * INSET, HEIGHT - 2 * INSET
    foot, position = y + height, Type(8, BOLD, grey=1).fitted(card.position, width / 4)
    pdf.box(x, y, width, height, 1.2)
    pdf.box(x, y, width, BAND, 0, fill=0)
    pdf.text(x + width - 4, y + 14.5, card.position, position, "right")
    room = width - 12 - position.width(card.position)
    pdf.squeezed(x + 4, y, card.name, Type(11, DISPLAY, grey=1), room, BAND)
    x, y, width = x + 4, y + BAND + 1, width - 8
    for line in card.about:
        y += 10.5
        pdf.text(x, y, line, Type(8.5), room=width)
    taken = sum(TITLE if panel.title else GAP for panel in card.panels)
    row = min(ROW, (foot - y - taken - 6) / sum(len(panel.rows) for panel in card.panels))
    y += 2
    for panel in card.panels:
        y = _draw_panel(pdf, panel, x, y, width, row)


def _draw_panel(pdf: Pdf, panel: Panel, x: float, y: float, width: float, row: float) -> float:
    y += TITLE if panel.title else GAP
    pdf.text(x, y - 2.5, panel.title, Type(7.5, BOLD), room=width)
    column = width / len(panel.rows[0])
    for down, cells in enumerate(panel.rows):
        for along, cell in enumerate(cells):
            # A grid of two dice has headings down its side as well, under an empty corner.
            heading = not down or (not along and not panel.rows[0][0])
            type = Type(min(7, 0.72 * row), BOLD) if heading else Type(0.72 * row)
            left = x + along * column
            pdf.box(left, y, column, row, 0.4, SHADE if heading else None)
            foot = y + row / 2 + 0.36 * type.size
            pdf.text(left + column / 2, foot, cell, type, "centre", column - 2)
        y += row
    return y
