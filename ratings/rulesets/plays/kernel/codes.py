"""The words of the charts as small numbers."""

from ratings.kernel.structs import code
from ratings.rulesets.plays.charts import Pick, Play, Shot

SHOOT = code(Play.SHOOT)
INTERCEPTED = code(Play.INTERCEPTED)
PENALTY = code(Play.PENALTY)

# The five positions come first, so that a code is also an index on the ice, and P_PLAYER is next.
CENTRE = code(Pick.C)
RIGHT_DEFENCE = code(Pick.RD)
LEFT_DEFENCE = code(Pick.LD)
P_PLAYER = code(Pick.P_PLAYER)
FACE_OFF_OR_KEEP = code(Pick.FACE_OFF_OR_KEEP)
AGAIN = code(Pick.AGAIN)
DEFENCEMAN = code(Pick.DEFENCEMAN)
BEST_OR_CENTRE = code(Pick.BEST_OR_CENTRE)
ROUGHEST = code(Pick.ROUGHEST)

GOAL = code(Shot.GOAL)
MISSED = code(Shot.MISSED)
BLOCKED = code(Shot.BLOCKED)
CAUGHT = code(Shot.CAUGHT)
REBOUND = code(Shot.REBOUND)
UNGRADED_REBOUND = code(Shot.UNGRADED_REBOUND)

# `rules.play` has a column for each strength (shorthanded, even, power play), then for each PK.
EVEN_STRENGTH, PK_THROW = 1, 3

GRADES = (None, "X", "XX")
UNGRADED = GRADES.index(None)
EMPTY_NET = len(GRADES)
