"""One series or one bracket, game by game, with sudden death and the sheets' line-ups."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ratings.engine.boxscore import BoxScore, box_score
from ratings.engine.dice import MAX_SEED, mix, seeded_dice
from ratings.engine.events import Side
from ratings.engine.overtime import PLAYOFF_OVERTIME
from ratings.engine.rules import Rules
from ratings.roster.model import Goalie, Roster
from ratings.rulesets.matchup import Matchup
from ratings.season.bracket import Pairing, play_out
from ratings.season.playoff_format import BEST_OF, PlayoffFormat, Seeding, home_ice, wins_needed
from scrapers.progress import Progress, unwatched


@dataclass(frozen=True)
class Series:
    high: Roster  # it has home ice
    low: Roster
    best_of: int
    games: tuple[BoxScore, ...]

    @property
    def high_won(self) -> list[bool]:
        """Say for each game whether the higher seed won it."""
        return [
            (box.winner is Side.HOME) == at_home
            for box, at_home in zip(self.games, home_ice(self.best_of), strict=False)
        ]

    @property
    def wins(self) -> tuple[int, int]:
        """Count the higher seed's wins, and then the lower's."""
        return self.high_won.count(True), self.high_won.count(False)

    @property
    def winner(self) -> Roster:
        return self.high if self.high_won[-1] else self.low


@dataclass(frozen=True)
class Round:
    name: str
    series: tuple[Series, ...]


@dataclass(frozen=True)
class Playoffs:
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
    """Play until a team has won. `starters` are the higher seed's goalie, then the lower's."""
    series = Series(high, low, best_of, ())
    for stream, at_home in enumerate(home_ice(best_of), first_stream):
        if at_home:
            game = Matchup(low, high, playoff_rules(rules), starters[::-1]).new_game()
        else:
            game = Matchup(high, low, playoff_rules(rules), starters).new_game()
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
) -> Playoffs:
    """Play the playoffs from the standings in `order`. Teams are seeded again after each round."""
    teams, best_of = {roster.team: roster for roster in rosters}, playoffs.best_of
    field = Seeding(rosters, playoffs.teams).seeds(order)
    rounds: list[Round] = []

    def play_round(pairings: Sequence[Pairing]) -> list[str]:
        progress("Playing the playoffs", sum(len(one.series) for one in rounds), len(field) - 1)
        round_seed = later_seed(seed, pairings[0].round)
        played = tuple(
            play_series(high, low, rules, round_seed, best_of, first_stream=n * best_of)
            for n, (high, low) in enumerate((teams[one.high], teams[one.low]) for one in pairings)
        )
        rounds.append(Round(pairings[0].round_name, played))
        return [series.winner.team for series in played]

    play_out([field], playoffs, play_round)
    progress("Playing the playoffs", len(field) - 1, len(field) - 1)
    return Playoffs(tuple(teams[team] for team in field), tuple(rounds))
