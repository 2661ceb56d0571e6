"""The kernel's entry point: dress the teams, play each fixture, and add up what happened."""

import numpy as np

from ratings.bulk.kernel.codes import AWAY, HOME
from ratings.bulk.kernel.dice import seed_dice
from ratings.bulk.kernel.flow import play_game, shootout, tied
from ratings.bulk.kernel.jit import compiled
from ratings.bulk.kernel.state import Array, Bench, Men, Rink
from ratings.bulk.results import TIE, Decided
from ratings.engine.charts import PERIODS

REGULATION, OVERTIME, SHOOTOUT = (when.value for when in Decided)


@compiled
def _settle(rink: Rink, game: Array) -> None:
    game.away, game.home = rink.benches[AWAY].tally.goals, rink.benches[HOME].tally.goals
    game.decided = OVERTIME if rink.period > PERIODS else REGULATION
    if not tied(rink):
        game.winner = game.home > game.away
    elif rink.book.overtime.shootout:
        game.winner, game.decided = shootout(rink), SHOOTOUT
    else:
        game.winner = TIE


@compiled
def _add_up(rink: Rink, side: int, game: Array, team: Array, goalie: Array) -> None:
    ours, theirs = rink.benches[side].tally, rink.benches[1 - side].tally
    won, lost, level = game.winner == side, game.winner == 1 - side, game.winner == TIE
    team.gp += 1
    team.w += won
    team.l += lost
    team.t += level
    team.otl += lost & (game.decided != REGULATION)
    team.gf += ours.goals
    team.ga += theirs.goals
    team.shots += ours.goals + theirs.saves
    team.penalties += ours.penalties
    team.pim += ours.pim
    team.power_plays += ours.power_plays
    team.pp_goals += ours.pp_goals
    team.sh_goals += ours.sh_goals
    goalie.gp += 1
    goalie.w += won
    goalie.l += lost
    goalie.t += level
    goalie.plays += rink.now - ours.empty_net_plays
    goalie.ga += ours.beaten
    goalie.saves += ours.saves
    goalie.a += ours.goalie_assists
    goalie.shutouts += theirs.goals == 0


def play_runs(
    rinks: Array,
    benches: Array,
    fixtures: Array,
    skaters: Array,
    alternates: Array,
    seed: np.uint64,
    first_run: int,
    games: Array,
    team_totals: Array,
    skater_totals: Array,
    goalie_totals: Array,
) -> None:
    """Fill in `games`, and add to the totals, which have a row for each run or one for them all.

    `rinks` holds the one rink to play on, and `benches` each line-up as it starts a game.
    """
    rink = rinks[0]
    for run in range(len(games)):
        row = min(run, len(team_totals) - 1)
        men = Men(skaters, skater_totals[row], alternates)
        for index in range(len(fixtures)):
            for side in range(2):
                rink.benches[side] = benches[fixtures[index, side]]
            seed_dice(rink, seed, (first_run + run) * len(fixtures) + index)
            play_game(rink, men)
            game = games[run, index]
            _settle(rink, game)
            for side in range(2):
                bench: Bench = rink.benches[side]
                team, goalie = team_totals[row, bench.team], goalie_totals[row, bench.goalie]
                _add_up(rink, side, game, team, goalie)
