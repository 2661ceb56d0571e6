"""The charts' results in words, the same in the log, on the printed card and in the docs."""

from ratings.rulesets.plays.charts import Pick, Play, Shot, Situation

PLAY_WORDS = {
    Play.SHOOT: "Shoot",
    Play.KEEP: "Keep the puck",
    Play.INTERCEPTED: "Intercepted",
    Play.PENALTY: "Penalty",
}

SITUATION_WORDS = {
    Situation.SHORTHANDED: "shorthanded",
    Situation.POWER_PLAY: "on a power play",
    Situation.ATTACKERS_TIRED: "the attackers are tired",
    Situation.DEFENDERS_TIRED: "the defenders are tired",
    Situation.BOTH_TIRED: "both lines are tired",
}

PICK_WORDS = {
    Pick.RW: "Right wing",
    Pick.C: "Centre",
    Pick.LW: "Left wing",
    Pick.RD: "Right defenceman",
    Pick.LD: "Left defenceman",
    Pick.P_PLAYER: "A P player on the ice",
    Pick.FACE_OFF: "Face-off only",
    Pick.FACE_OFF_OR_KEEP: "Face-off only",
    Pick.AGAIN: "Throw again",
    Pick.DEFENCEMAN: "Defenceman",
    Pick.BEST: "Highest-rated man on the ice",
    Pick.BEST_OR_CENTRE: "Highest-rated man on the ice",
    Pick.ROUGHEST: "Highest MI on the ice",
}

# What a printed row adds to the words above.
PICK_NOTES = {
    Pick.P_PLAYER: "If there is none, face-off only",
    Pick.FACE_OFF_OR_KEEP: "Attackers whose goalie is pulled keep the puck",
    Pick.DEFENCEMAN: "Throw again: odd right, even left",
    Pick.BEST: "If nobody is rated, no goal",
    Pick.BEST_OR_CENTRE: "If nobody is rated, the centre",
    Pick.ROUGHEST: "Of equals, the first in the rows above",
}

SHOT_WORDS = {
    Shot.GOAL: "Goal",
    Shot.MISSED: "Missed: loose puck",
    Shot.BLOCKED: "Blocked: loose puck",
    Shot.SAVED: "Saved: loose puck",
    Shot.CAUGHT: "Caught: face-off",
    Shot.REBOUND: "Saved, rebound: shoot again",
    Shot.UNGRADED_REBOUND: "Saved, rebound: shoot again, without his grade",
}
