"""What a team's cards say: one for the team, and one for each man, with figures and numbers."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ratings.formats.tables import DASH, aligned, wrapped
from ratings.roster.model import Goalie, Roster, Skater
from ratings.roster.statistics import FURTHER_STATS, with_points
from ratings.rulesets.descriptor import RuleSet
from ratings.rulesets.printed import PageRow, signed
from ratings.sheets.labels import notices_of, season_label
from ratings.sheets.roster_sheet import record_fields

MOST_ACROSS = 6  # columns on a card
_FACES = tuple("123456")
_GOALIE_FIGURES = {"GP": "gp", "GA": "ga", "GAA": "gaa", "SVS": "saves", "SO": "shutouts"}
_GOALIE_RECORD = {"W": "w", "L": "l", "T": "t"}


class Panel(NamedTuple):
    """A small table on a card. Its first row is its headings."""

    title: str  # empty if it goes on from the panel above
    rows: Sequence[Sequence[str]]


class PlayerCard(NamedTuple):
    name: str
    position: str
    about: Sequence[str]  # lines that say whose he is
    panels: Sequence[Panel]


class TeamCards(NamedTuple):
    cards: Sequence[PlayerCard]
    notices: Sequence[str]


@dataclass(frozen=True)
class PlayerCards:
    rosters: Sequence[Roster]
    rules: RuleSet
    blank: bool = False  # leaves the figures out, for a pencil
    heading: str = "Player cards"

    @property
    def teams(self) -> list[TeamCards]:
        notices = self.rules.edition.notices
        return [
            TeamCards(list(self._cards(roster)), [*notices_of([roster]), *notices])
            for roster in self.rosters
        ]

    def _cards(self, roster: Roster) -> Iterator[PlayerCard]:
        edition, title = self.rules.edition, f"{self.rules.title} rules"
        page = edition.page(roster) if edition.page else None
        kinds = (*page.even, page.spares, page.goalies) if page else ()
        rows = {
            (kind is kinds[-1], row.name): row
            for kind in kinds
            for one in kind.units
            for row in one
        }
        record = self._figures(roster.record, record_fields(roster.record))
        panels = [] if set(record.values()) == {DASH} else _panels("Record", record)
        panels += _panels(title, edition.team(roster))
        yield PlayerCard(roster.name, roster.team, [season_label(roster)], panels)
        for man in roster.men:
            row = rows.get((isinstance(man, Goalie), man.name))
            panels = [*self._season(man), *self._numbers(title, man, roster, row)]
            position = "G" if isinstance(man, Goalie) else man.pos or ""
            yield PlayerCard(_name(man), position, [roster.name, _his_season(man, roster)], panels)

    def _season(self, man: Skater | Goalie) -> list[Panel]:
        if isinstance(man, Goalie):
            usual, further = _GOALIE_FIGURES, _GOALIE_RECORD
        else:
            usual = {stat.heading: stat.key for stat in with_points("PTS")}
            further = {stat.heading: stat.key for stat in FURTHER_STATS}
        recorded = {head: key for head, key in further.items() if getattr(man, key) is not None}
        title = "With this team" if man.traded and not man.origin else "Season"
        return [
            *_panels(title, self._figures(man, usual)),
            *_panels("", self._figures(man, recorded)),
        ]

    def _numbers(
        self, title: str, man: Skater | Goalie, roster: Roster, row: PageRow | None
    ) -> list[Panel]:
        edition = self.rules.edition
        if row:
            return [Panel(title, [_FACES, row.row]), *_panels("", row.numbers)]
        if isinstance(man, Skater):
            return _panels(title, edition.skater(man, roster))
        panels = _panels(title, edition.goalie(man, roster))
        if edition.goalie_card:
            cells = enumerate(edition.goalie_card(man).rows, 1)
            grid = [[str(die), *map(str, numbers)] for die, numbers in cells]
            panels.append(Panel("", [["", *_FACES], *grid]))
        return panels

    def _figures(self, of: object, keys: Mapping[str, str]) -> dict[str, str]:
        def shown(key: str) -> str:
            figure = getattr(of, key)
            if figure is None:
                return DASH
            return {"plus_minus": signed, "gaa": "{:.2f}".format}.get(key, str)(figure)

        return {heading: "" if self.blank else shown(key) for heading, key in keys.items()}


def player_cards_text(part: PlayerCards) -> str:
    lines = []
    for team in part.teams:
        for card in team.cards:
            lines += [f"{card.name}  {card.position}".rstrip(), ", ".join(filter(None, card.about))]
            for title, rows in card.panels:
                lines += [f"  {title}"] if title else []
                lines += [f"    {line}" for line in aligned(rows, [False] * len(rows[0]))]
            lines.append("")
        lines += [*(line for notice in team.notices for line in wrapped(notice)), ""]
    return "\n".join(lines)


def _name(man: Skater | Goalie) -> str:
    """Leave off the season that a dream team adds to a name, since the card has a line for it."""
    if not man.origin:
        return man.name
    season = man.origin.season
    return man.name.removesuffix(f" ({season})").removesuffix(f" ({season.split()[0]})")


def _his_season(man: Skater | Goalie, roster: Roster) -> str:
    return f"{man.origin.season}, {man.origin.team}" if man.origin else season_label(roster)


def _panels(title: str, columns: Mapping[str, str | int]) -> list[Panel]:
    """Share the columns evenly among as few panels as hold them."""
    count = -(-len(columns) // MOST_ACROSS)
    across = -(-len(columns) // (count or 1))
    pairs = [(heading, str(value)) for heading, value in columns.items()]
    return [
        Panel("" if n else title, list(zip(*pairs[n * across :][:across], strict=True)))
        for n in range(count)
    ]
