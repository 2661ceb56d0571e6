"""Goals and penalties in a scorer's shorthand: `2 12:40 PHI Clarke (Barber, Leach) PP`."""

import re
from collections.abc import Sequence
from math import ceil
from typing import Literal

from ratings.engine.charts import PERIODS, PLAYS_PER_PERIOD, SECONDS_PER_PLAY
from ratings.engine.events import Clock, Goal, Penalty, Side
from ratings.engine.narration import goal_words
from ratings.league.book import Book
from ratings.league.model import Fixture
from ratings.league.report import UNTIMED, Report
from ratings.roster.values import clean_text
from ratings.store.naming import containing, resembling
from scrapers.errors import UserError

_WHEN = re.compile(r"(?:([1-3])(?:st|nd|rd)?|([2-9]?)OT)\s+(?:([0-9]{1,2}):([0-5][0-9])\s+)?", re.I)
_MARK = re.compile(r"[\s,]+\(?(PP|SH|EN|unassisted)\)?$", re.IGNORECASE)
_MINUTES = re.compile(r"[\s,]+([0-9]{1,2})(?:\s*min\w*)?$", re.IGNORECASE)
_KINDS = {2: "minor", 4: "double minor", 5: "major", 10: "misconduct"}


def written(event: Goal | Penalty, game: Fixture) -> str:
    """The line that is read back as that goal or penalty."""
    period, play = event.clock
    extra = period - PERIODS
    when = [str(period) if extra < 1 else f"{extra if extra > 1 else ''}OT"] * bool(period)
    when += [event.clock.time] * bool(play)
    what = goal_words(event) if isinstance(event, Goal) else f"{event.player} {event.minutes}"
    return " ".join([*when, game.teams[event.side or 0], what])


class Scorebook:
    """Reads the lines of one game. Only the names are needed, and part of each will do."""

    def __init__(
        self, book: Book, game: Fixture, goalies: Sequence[str], before: Report | None
    ) -> None:
        self._codes, self._goalies = game.teams, goalies
        self._men = [
            {man.name for man in book.rosters[game.teams[side]].skaters}
            | {goalies[side]}
            | set(before.teams[side].skaters if before else ())  # some may have been traded since
            for side in Side
        ]
        self._on_the_bench = {
            man.name: man.name
            for side in Side
            for man in book.rosters[game.teams[side]].goalies
            if man.name != goalies[side]
        }

    def goal(self, line: str) -> Goal:
        clock, sides, text = self._opening(line)
        marks = set()
        while mark := _MARK.search(text):
            marks.add(mark[1].upper())
            text = text[: mark.start()]
        parts = [part.strip() for part in re.split(r"[(),]| from | and ", text) if part.strip()]
        side, (scorer, *assists) = self._named(line, parts or [""], sides)
        if len(assists) > 2:
            raise UserError(f"'{line}': a goal has two assists at most.")
        if len({scorer, *assists}) <= len(assists):
            raise UserError(f"'{line}': a man can have only one point on a goal.")
        strength: Literal["EV", "PP", "SH"]
        strength = "PP" if "PP" in marks else "SH" if "SH" in marks else "EV"
        beaten = None if "EN" in marks else self._goalies[side.other]
        return Goal(clock, side, scorer, tuple(assists), strength, beaten)

    def penalty(self, line: str) -> Penalty:
        clock, sides, text = self._opening(line)
        length = _MINUTES.search(text)
        minutes = int(length[1]) if length else 2
        side, (name,) = self._named(line, [text[: length.start()] if length else text], sides)
        return Penalty(clock, side, name, minutes, _KINDS.get(minutes, "penalty"))

    def _opening(self, line: str) -> tuple[Clock, list[Side], str]:
        """The time and the team, in either order and both optional, and the rest of the line."""
        text, clock = clean_text(line), UNTIMED
        # `Greg Adams (b. 1960)` must not be read as a scorer and his assist.
        for name in (name for men in self._men for name in men if re.search("[(),]", name)):
            text = text.replace(name, re.sub("[(),]", "", name))
        sides, text = self._team(text, list(Side))
        if when := _WHEN.match(text):
            period = int(when[1]) if when[1] else PERIODS + int(when[2] or 1)
            play = ceil((60 * int(when[3] or 0) + int(when[4] or 0)) / SECONDS_PER_PLAY)
            if play > PLAYS_PER_PERIOD:
                raise UserError(f"'{line}': a period ends at 20:00.")
            clock, text = Clock(period, play), text[when.end() :]
        elif re.match(r"[0-9]+:[0-9]", text):
            raise UserError(f"'{line}': put the period before the time, as in '2 12:40'.")
        return clock, *self._team(text, sides)

    def _team(self, text: str, sides: list[Side]) -> tuple[list[Side], str]:
        for side in sides:
            if code := re.match(rf"{re.escape(self._codes[side])}[:\s]+", text, re.IGNORECASE):
                return [side], text[code.end() :]
        return sides, text

    def _named(self, line: str, typed: list[str], sides: list[Side]) -> tuple[Side, list[str]]:
        """The one team that has all those men, and their whole names."""
        men = {f"{side.value}{name}": name for side in sides for name in sorted(self._men[side])}
        for part in typed:
            if not containing(part, men):
                if benched := containing(part, self._on_the_bench):
                    raise UserError(
                        f"'{line}': {benched[0]} is not in goal. Name him as his team's goalie."
                    )
                close = " or ".join(men[key] for key in resembling(part, men))
                teams = " or ".join(self._codes[side] for side in sides)
                hint = f" Did you mean {close}?" * bool(close)
                raise UserError(f"'{line}': {teams} has nobody named '{part}'.{hint}")
        scorers = containing(typed[0], men)
        fits = {}
        for side in sides:
            own = {key: name for key, name in men.items() if key[0] == str(side.value)}
            found = [[own[key] for key in containing(part, own)] for part in typed]
            if all(found) and any(key in own for key in scorers):
                fits[side] = found
        if not fits:
            raise UserError(f"'{line}': those men are not all on one team.")
        if len(fits) > 1:
            codes = " or ".join(self._codes)
            raise UserError(f"'{line}' fits both teams. Begin it with {codes}.")
        ((side, found),) = fits.items()
        for names in found:
            if len(names) > 1:
                raise UserError(f"'{line}': that could be {' or '.join(names)}.")
        return side, [names[0] for names in found]
