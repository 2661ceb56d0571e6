"""Playoffs that were played without a season, as a document."""

from collections.abc import Iterator
from typing import Any

from ratings.engine.rules import Rules
from ratings.formats.document import Document, Plot, Section
from ratings.formats.post import Post
from ratings.formats.tables import Table
from ratings.replay.playoffs import Playoffs
from ratings.reports.replay.playoffs import bracket_data, bracket_posts, bracket_tables, games_table
from ratings.sheets.labels import notices_under, rules_label
from ratings.store.naming import league_names


class PlayoffsDocument(Document):
    def __init__(self, title: str, bracket: Playoffs, rules: Rules, seed: int) -> None:
        self.title, self.bracket, self.rules, self.seed = title, bracket, rules, seed
        self.about = [f"{rules_label(rules)}, seed {seed}.", str(bracket.tournament)]
        self.verdict = [("Champions", league_names(bracket.seeds)[bracket.champion.team], "")]
        self.notices = notices_under(rules, bracket.seeds)

    def all_sections(self) -> Iterator[Section]:
        yield Section("playoffs", "Playoffs", bracket_tables(self.bracket))
        played = (series for stage in self.bracket.rounds for series in stage.series)
        yield Section("games", "Game by game", list(map(games_table, played)))

    def appendix(self) -> list[Table]:
        return []

    def inserts(self) -> dict[str, list[Post]]:
        return {"Box scores": bracket_posts(self.bracket)}

    def plots(self) -> dict[str, list[Plot]]:
        return {}

    def spreadsheet(self) -> list[Table]:
        return bracket_tables(self.bracket)

    def data(self) -> dict[str, Any]:
        return {"seed": self.seed, "rules": self.rules.name, **bracket_data(self.bracket)}
