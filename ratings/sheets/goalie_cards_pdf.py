"""The fitted game's goalies' cards on paper."""

from collections.abc import Sequence

from ratings.formats.fonts import BOLD, DISPLAY, Type
from ratings.formats.pdf import SHADE, Pdf
from ratings.rulesets.printed import GoalieCard
from ratings.sheets.roster_sheet import TeamSheet

ACROSS, GAP = 4, 8
ROW, CAPTION = 12.5, 17
ENLARGED = 4 / 3  # on a page of their own, where there are three across


def cards_height(cards: Sequence[GoalieCard]) -> float:
    """Give the height that the cards take at the foot of a roster sheet."""
    return CAPTION + -(-len(cards) // ACROSS) * (8 * ROW + GAP) if cards else 0


def draw_cards(pdf: Pdf, sheet: TeamSheet, top: float | None) -> None:
    """Draw the cards from `top` down, or without one on a new page."""
    scale = ENLARGED if top is None else 1
    across, row = round(ACROSS / scale), ROW * scale
    width = (pdf.right - pdf.left + GAP) / across - GAP
    y = pdf.bottom if top is None else _caption(pdf, top, sheet.cards[0].use)
    for first in range(0, len(sheet.cards), across):
        if y + 8 * row > pdf.bottom:
            pdf.new_page(sheet.name, sheet.season)
            y = _caption(pdf, pdf.top, sheet.cards[0].use)
        for index, card in enumerate(sheet.cards[first : first + across]):
            _draw_card(pdf, card, pdf.left + index * (width + GAP), y, width, row)
        y += 8 * row + GAP


def _caption(pdf: Pdf, y: float, use: str) -> float:
    title, words = Type(9.5, DISPLAY), "Goalies' cards. "
    pdf.text(pdf.left, y + 13, words, title)
    after = pdf.left + title.width(words)
    pdf.text(after, y + 13, use, Type(9.5), room=pdf.right - after)
    return y + CAPTION


def _draw_card(pdf: Pdf, card: GoalieCard, x: float, y: float, width: float, row: float) -> None:
    size, column, foot = 0.74 * row, width / 7, 0.77 * row
    pdf.box(x, y, width, row, 1, fill=0)
    white = Type(size, BOLD, grey=1)
    pdf.text(x + 3, y + foot, card.name, white, room=width - 10 - white.width(str(card.save)))
    pdf.text(x + width - 3, y + foot, str(card.save), white, "right")
    faces = list(range(1, 7))
    grid = [[0, *faces], *([die, *cells] for die, cells in enumerate(card.rows, 1))]
    for down, cells in enumerate(grid):
        for along, cell in enumerate(cells):
            left, top, die = x + along * column, y + (down + 1) * row, not (down and along)
            pdf.box(left, top, column, row, 0.25, SHADE if die else None)
            type = Type(size, BOLD) if die else Type(size)
            pdf.text(left + column / 2, top + foot, str(cell or ""), type, "centre", column - 2)
    pdf.box(x, y, width, 8 * row, 1)
