"""The list of keys."""

from ratings.engine.rink import Rink

_IN_PLAYS = """\
Enter   Play the next play or face-off, taking the automatic coach's advice
Space   Make just the next throw
1 to 6  Your real dice. Where both teams throw, the visitor's die is first

L       Change lines and pairs        K   Take the PK throw
G       Change, pull or return the goalie
A       Bring in an alternate         P   Play on, against the advice

S       Skip to the next stoppage     F   Let the computer finish"""
_IN_TURNS = """\
Enter   Play the whole turn, taking the automatic coach's advice
Space   Make just the next throw
1 to 6  Your real dice: black, white, blue and red. Backspace rubs them out

T       Choose a tactic               L   Choose how the lines go
G       Pull or relieve the goalie    P   Play on, against the advice

White names a man. The visitors read blue along his row, and the home team red.
A figure is saves, ★ a chance and → a pass.

S       Skip to a goal or penalty     F   Let the computer finish"""
_ALWAYS = """\
U       Undo a step. Press it again to go further back
B       The box score so far          R   Read back the play-by-play
D       Switch between real dice and the computer's
C       Choose which teams you coach
Q       Stop for now. The game is saved after every step"""


def help_text(rink: Rink) -> str:
    return f"{_IN_TURNS if rink.turn_count else _IN_PLAYS}\n{_ALWAYS}"
