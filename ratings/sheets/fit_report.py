"""How close a fit came."""

from ratings.replay.accuracy import Accuracy
from ratings.replay.outcome import Replay
from ratings.sheets.replay_actual import errors_table, has_record, league_table
from ratings.sheets.tables import table_text, wrapped


def fit_text(replay: Replay, accuracy: Accuracy) -> str:
    if not has_record(replay):
        return "These rosters have no record to hold the fit against."
    about = (
        f"How close it came, in {replay.runs:,} replays on dice that the fit did not use. "
        "Standings, ties, home points and power plays were not fitted: they are the check."
    )
    tables = table_text(errors_table(replay, accuracy), league_table(accuracy))
    return "\n".join([*wrapped(about), "", tables])
