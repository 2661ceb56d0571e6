"""Reading back what was printed, and invented teams and games to print."""

import io
from functools import lru_cache
from itertools import combinations, count
from typing import NamedTuple

from pypdf import PdfReader
from pypdf.generic import ContentStream, NameObject

from ratings.engine.boxscore import box_score
from ratings.engine.dice import seeded_dice
from ratings.roster.model import Skater
from ratings.rulesets.matchup import make_rules
from tests.teams import new_game, plain_team

EDGE = 18  # a quarter of an inch, which printers can't reach


class Words(NamedTuple):
    text: str
    size: float
    left: float
    right: float
    bottom: float
    top: float


@lru_cache(maxsize=1)
def _parsed(pdf):
    """Its pages, whose contents are slow to parse and so are kept for the next look."""
    pages = list(PdfReader(io.BytesIO(pdf)).pages)
    for page in pages:
        page[NameObject("/Contents")] = ContentStream(page.get_contents(), page.pdf, "bytes")
    return pages


def pages_of(pdf):
    return [" ".join(page.extract_text().split()) for page in _parsed(pdf)]


def words_of(pdf):
    return list(map(_placed, _parsed(pdf)))


def _placed(page):
    """Each run of text with the box that it fills, by the widths that the PDF itself holds."""
    fonts, found = page["/Resources"]["/Font"], []
    for operands, operator in page["/Contents"].operations:
        if operator == b"Tm":
            x, y = map(float, operands[4:])
        elif operator == b"Tf":
            font, size = fonts[operands[0]], float(operands[1])
        elif operator == b"Tz":
            stretch = float(operands[0]) / 100
        elif operator == b"Tj":
            codes = bytes(operands[0])
            width = sum(font["/Widths"][code] for code in codes) * size * stretch / 1000
            text = codes.decode("latin-1")
            found.append(Words(text, size, x, x + width, y - 0.15 * size, y + 0.75 * size))
            x += width
    return found


def faults(pdf):
    """Text that runs off the paper or into other text."""
    found = []
    for page, words in zip(_parsed(pdf), words_of(pdf), strict=True):
        width, height = float(page.mediabox.width), float(page.mediabox.height)
        assert words
        found += [
            one
            for one in words
            if min(one.left, one.bottom, width - one.right, height - one.top) < EDGE
        ]
        found += [
            (one, other)
            for one, other in combinations(words, 2)
            if one.bottom < other.top
            and other.bottom < one.top
            and one.left < other.right - 0.05
            and other.left < one.right - 0.05
        ]
    return found


def team_of(players, code="A", names=(), **more):
    """A team with that many players, of whom the first alternates have these names."""
    team = plain_team(code, **more)
    names = [*names, *(f"{code} Reserve {number}." for number in range(players - 18 - len(names)))]
    reserves = [
        Skater(name=name, pos="C" if number % 3 else "D", gp=80, g=number, a=100, pim=472)
        for number, name in enumerate(names)
    ]
    return team.model_copy(update={"skaters": (*team.skaters, *reserves)})


def game_where(holds, rules=None, away=None, home=None, first_seed=0):
    """The first seed's game whose box score is like that."""
    teams = (away or plain_team("A"), home or plain_team("H"))
    games = (
        new_game(*teams, rules or make_rules()).finish(seeded_dice(n, 0)) for n in count(first_seed)
    )
    return next(game for game in games if holds(box_score(game.rink)))
