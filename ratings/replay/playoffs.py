"""One series or one bracket, game by game, with sudden death and the sheets' line-ups."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ratings.engine.boxscore import BoxScore, box_score
from ratings.engine.dice import MAX_SEED, mix, seeded_dice
from ratings.engine.events import Side
from ratings.engine.game import Game
from ratings.engine.overtime import PLAYOFF_OVERTIME
from ratings.engine.rules import Rules
from ratings.replay.bracket import BEST_OF, home_ice, next_round, round_name, seeds, wins_needed
from ratings.replay.standings import merit, real_points
from ratings.roster.model import Goalie, Roster
from scrapers.errors import UserError
from scrapers.progress import Progress, unwatched


@dataclass(frozen=True)
class PlayoffFormat:
    teams: int | None = None  # None suits the number to the league
    best_of: int = BEST_OF

    def __post_init__(self) -> None:
        home_ice(self.best_of)  # a wrong length is refused before anything is played


@dataclass(frozen=True)
class Series:
    high: Roster  # it has home ice
    low: Roster
    best_of: int
    games: tuple[BoxScore, ...]

    @property
    def high_won(self) -> list[bool]:
        """For each game."""
        return [
            (box.winner is Side.HOME) == at_home
            for box, at_home in zip(self.games, home_ice(self.best_of), strict=False)
        ]

    @property
    def wins(self) -> tuple[int, int]:
        """The higher seed's, then the lower's."""
        return self.high_won.count(True), self.high_won.count(False)

    @property
    def winner(self) -> Roster:
        return self.high if self.high_won[-1] else self.low


@dataclass(frozen=True)
class Round:
    name: str
    series: tuple[Series, ...]


@dataclass(frozen=True)
class Bracket:
    seeds: tuple[Roster, ...]
    rounds: tuple[Round, ...]

    @property
    def champion(self) -> Roster:
        return self.rounds[-1].series[0].winner


def playoff_rules(rules: Rules) -> Rules:
    return replace(rules, overtime=PLAYOFF_OVERTIME)


def later_seed(seed: int, stage: int) -> int:
    """A seed for a later stage of the same work, whose games must not reuse the first's dice."""
    return mix(mix(seed) ^ stage + 1) & MAX_SEED


def play_series(
    high: Roster,
    low: Roster,
    rules: Rules,
    seed: int,
    best_of: int = BEST_OF,
    starters: tuple[Goalie | None, Goalie | None] = (None, None),
    first_stream: int = 0,
) -> Series:
    """`starters` are the higher seed's goalie, then the lower's."""
    series = Series(high, low, best_of, ())
    for stream, at_home in enumerate(home_ice(best_of), first_stream):
        if at_home:
            game = Game(low, high, playoff_rules(rules), starters[::-1])
        else:
            game = Game(high, low, playoff_rules(rules), starters)
        box = box_score(game.finish(seeded_dice(seed, stream)).rink)
        series = replace(series, games=(*series.games, box))
        if max(series.wins) == wins_needed(best_of):
            break
    return series


def play_bracket(
    rosters: Sequence[Roster],
    order: Sequence[str],
    rules: Rules,
    seed: int,
    playoffs: PlayoffFormat,
    progress: Progress = unwatched,
) -> Bracket:
    """`order` is the standings, best first. The teams are seeded again after each round."""
    teams, best_of = {roster.team: roster for roster in rosters}, playoffs.best_of
    alive = field = seeds(rosters, order, playoffs.teams)
    rounds: list[Round] = []
    while len(alive) > 1:
        progress("Playing the playoffs", len(field) - len(alive), len(field) - 1)
        round_seed = later_seed(seed, len(rounds))
        played = tuple(
            play_series(
                teams[high], teams[low], rules, round_seed, best_of, first_stream=n * best_of
            )
            for n, (high, low) in enumerate(next_round(alive))
        )
        rounds.append(Round(round_name(len(alive)), played))
        out = {(one.low if one.winner is one.high else one.high).team for one in played}
        alive = [team for team in alive if team not in out]
    progress("Playing the playoffs", len(field) - 1, len(field) - 1)
    return Bracket(tuple(teams[team] for team in field), tuple(rounds))


def real_order(rosters: Sequence[Roster]) -> list[str]:
    """The standings as the rosters' records have them."""
    records = {roster.team: roster.record for roster in rosters}
    if unknown := [team for team, record in records.items() if real_points(record) is None]:
        raise UserError(
            f"There is nothing to seed from: no wins or points for {', '.join(unknown)}. "
            "Add them to the record in each roster file, or use `ratings replay --playoffs`."
        )
    merits = {
        team: merit(real_points(record), record.w or 0, record.gf or 0, record.ga or 0)
        for team, record in records.items()
    }
    return sorted(merits, key=merits.__getitem__, reverse=True)
