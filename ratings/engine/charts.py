"""The charts of Proto Hockey, as data. The engine, the printed card and the docs all use these.

Saved games store the enums' values, so those must not change.
"""

from dataclasses import dataclass
from enum import StrEnum

SECONDS_PER_PLAY = 20
PLAYS_PER_PERIOD = 60
PERIODS = 3
TIRED_AFTER = 10  # tired when on for more than this many completed plays
MUST_CHANGE_AFTER = 4
REST = 6
PENALTY_PLAYS = 6
MOST_MEN_DOWN = 2
STRANDING_DIE = 5  # on the Play Chart: a pulled goalie can't get back after it
SHOOTOUT_MEN = 3
SHOOTOUT_SCORES_FROM = 5


class Chart(StrEnum):
    """What a throw is for."""

    FACE_OFF = "Face-off"
    FACE_OFF_AGAIN = "Face-off again"
    LOOSE_PUCK = "Loose puck"
    PLAY = "Play Chart"
    PK = "PK throw"
    PENALTY = "Penalty Chart"
    PENALTY_AGAIN = "Penalty again"
    SCORING = "Scoring Chart"
    GOAL = "Credit: goal"
    DEFENCEMAN = "Credit: which side"
    ASSIST = "Credit: assist"
    LOTS = "Drawing lots"
    SHOOTOUT = "Shootout"
    ARC_ASSISTS = "Assist Table"
    GOALIE_ASSIST = "Goalie's assist"
    RETALIATION = "Retaliation Table"
    MISCONDUCT = "Misconduct Table"
    ARC_CARD = "ARC card"
    ARC_ORDER = "ARC order"
    SHOT = "Shot Chart"
    GOALIE_CARD = "Goalie's card"
    ASSIST_ROW = "Assist row"
    OFFENDER = "Offender Chart"
    CALL = "Call Table"


class Play(StrEnum):
    SHOOT = "shoot"
    KEEP = "keep"
    INTERCEPTED = "intercepted"
    PENALTY = "penalty"


class Situation(StrEnum):
    """Seen from the team with the puck."""

    SHORTHANDED = "shorthanded"
    POWER_PLAY = "power-play"
    ATTACKERS_TIRED = "attackers-tired"
    DEFENDERS_TIRED = "defenders-tired"
    BOTH_TIRED = "both-tired"


class Pick(StrEnum):
    """What a row of the Penalty Chart or the Credit Chart names."""

    RW = "RW"
    C = "C"
    LW = "LW"
    RD = "RD"
    LD = "LD"
    P_PLAYER = "p-player"
    FACE_OFF = "face-off"
    FACE_OFF_OR_KEEP = "face-off-or-keep"  # keep the puck, if the attackers' goalie is pulled
    AGAIN = "again"
    DEFENCEMAN = "defenceman"
    BEST = "best"
    BEST_OR_CENTRE = "best-or-centre"
    ROUGHEST = "roughest"


POSITIONS = (Pick.RW, Pick.C, Pick.LW, Pick.RD, Pick.LD)


class Shot(StrEnum):
    GOAL = "goal"
    MISSED = "missed"
    BLOCKED = "blocked"
    SAVED = "saved"
    CAUGHT = "caught"
    REBOUND = "rebound"
    UNGRADED_REBOUND = "ungraded-rebound"

    @property
    def on_goal(self) -> bool:
        return self not in (Shot.MISSED, Shot.BLOCKED)


@dataclass(frozen=True)
class PlayRow:
    result: Play
    exceptions: tuple[tuple[Situation, Play], ...] = ()  # the first that holds is the result


@dataclass(frozen=True)
class ScoringRow:
    result: Shot
    against_x: Shot | None = None
    against_xx: Shot | None = None

    def against(self, grade: str | None) -> Shot:
        return {"X": self.against_x, "XX": self.against_xx}.get(grade or "") or self.result


@dataclass(frozen=True)
class Charts:
    """Rows for a die of 1 to 6, or in `scoring` for a sum of 2 to 12."""

    play: tuple[PlayRow, ...]
    penalty: tuple[Pick, ...]
    penalty_again: tuple[Pick, ...]
    scoring: tuple[ScoringRow, ...]
    goal: tuple[Pick, ...]
    assist: tuple[Pick, ...]


CLASSIC_CHARTS = Charts(
    play=(
        PlayRow(Play.SHOOT, ((Situation.SHORTHANDED, Play.INTERCEPTED),)),
        PlayRow(Play.SHOOT),
        PlayRow(Play.KEEP),
        PlayRow(Play.KEEP, ((Situation.DEFENDERS_TIRED, Play.SHOOT),)),
        PlayRow(Play.INTERCEPTED),
        PlayRow(
            Play.PENALTY,
            (
                (Situation.BOTH_TIRED, Play.PENALTY),
                (Situation.POWER_PLAY, Play.SHOOT),
                (Situation.ATTACKERS_TIRED, Play.SHOOT),
            ),
        ),
    ),
    penalty=(Pick.RD, Pick.LD, Pick.P_PLAYER, Pick.FACE_OFF_OR_KEEP, Pick.AGAIN, Pick.AGAIN),
    penalty_again=(Pick.RW, Pick.LW, Pick.C, Pick.FACE_OFF, Pick.FACE_OFF, Pick.FACE_OFF),
    scoring=(
        ScoringRow(Shot.GOAL, against_x=Shot.SAVED, against_xx=Shot.SAVED),  # 2
        ScoringRow(Shot.GOAL),
        ScoringRow(Shot.MISSED),
        ScoringRow(Shot.SAVED),
        ScoringRow(Shot.CAUGHT),
        ScoringRow(Shot.SAVED),  # 7
        ScoringRow(Shot.SAVED),
        ScoringRow(Shot.BLOCKED),
        ScoringRow(Shot.REBOUND),
        ScoringRow(Shot.GOAL, against_xx=Shot.UNGRADED_REBOUND),
        ScoringRow(Shot.GOAL, against_x=Shot.SAVED, against_xx=Shot.SAVED),  # 12
    ),
    goal=(Pick.DEFENCEMAN, Pick.C, Pick.BEST, Pick.RW, Pick.LW, Pick.C),
    assist=(Pick.RD, Pick.C, Pick.BEST_OR_CENTRE, Pick.RW, Pick.LW, Pick.LD),
)
