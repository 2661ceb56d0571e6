"""A result as it is typed, with goals in shorthand: `2 12:40 PHI Clarke (Barber, Leach) PP`."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from ratings.engine.clock import PERIODS, Clock
from ratings.engine.events import Goal, Penalty, Side
from ratings.league import entry
from ratings.league.book import Book, Goalies
from ratings.league.entry import Entry, Happening, Score
from ratings.league.model import Fixture
from ratings.league.report import UNTIMED, GameReport
from ratings.roster.values import clean_text
from ratings.store.naming import containing, resembling
from scrapers.errors import UserError

_WHEN = re.compile(r"(?:([1-3])(?:st|nd|rd)?|([2-9]?)OT)\s+(?:([0-9]{1,2}):([0-5][0-9])\s+)?", re.I)
_MARK = re.compile(r"[\s,]+\(?(PP|SH|EN|unassisted)\)?$", re.IGNORECASE)
_MINUTES = re.compile(r"[\s,]+([0-9]{1,2})(?:\s*min\w*)?$", re.IGNORECASE)


@dataclass(frozen=True, kw_only=True)
class TypedEntry:
    """In a correction, whatever is not given stays as it was.

    There `3=Clarke (Leach)` changes only the third goal or penalty, and `3=none` drops it.
    """

    score: str = ""  # `3-5`, the visitors first, or `PHI 5 BOS 3`; then OT, 2OT or SO if need be
    goals: Sequence[str] | None = None  # each like `2 12:40 PHI Clarke (Barber, Leach) PP`
    penalties: Sequence[str] | None = None  # each like `Schultz 5`. Two minutes unless it says
    goalies: Goalies = (None, None)  # by default, those on that night's printed sheet


def read_entry(book: Book, game: Fixture, typed: TypedEntry, before: GameReport | None) -> Entry:
    goalies = entry.goalies_in(book.matchup(game, typed.goalies), typed.goalies, before)
    shorthand = Shorthand(book, game, goalies, before)
    score = typed.score.strip()
    return Entry(
        score=_score(book, game, score) if score or not before else None,
        goals=_events(typed.goals, before.goals if before else (), shorthand.goal),
        penalties=_events(typed.penalties, before.penalties if before else (), shorthand.penalty),
        goalies=typed.goalies,
    )


def _score(book: Book, game: Fixture, typed: str) -> Score:
    ending = re.search(r"\(?(?:\b([2-9])|(?<![^\W\d]))(OT|SO)\)?\s*$", typed, re.IGNORECASE)
    if ending and ending[1] and not _numbers(book, game, typed[: ending.start()]):
        ending = re.search(r"()(OT|SO)\)?\s*$", typed, re.IGNORECASE)  # the 2 of `3-2OT` is goals
    score = _numbers(book, game, typed[: ending.start()] if ending else typed)
    if score is None:
        raise UserError(
            f"'{typed}' is not a score. Write it like 3-5, with {game.away} first, or like "
            f"'{game.home} 5 {game.away} 3'. Add OT or SO if it went that far."
        )
    if not ending:
        return Score(score[0], score[1])
    return Score(score[0], score[1], int(ending[1] or 1), ending[2].upper() == "SO")


def _numbers(book: Book, game: Fixture, text: str) -> list[int] | None:
    if bare := re.fullmatch(r"\s*([0-9]{1,2})(?:\s*[-–—:,]\s*|\s+)([0-9]{1,2})\s*", text):
        return [int(bare[1]), int(bare[2])]
    pattern = r"\s*(\S.*?)\s+([0-9]{1,2})\b[\s,-]+(?:at\s+)?(\S.*?)\s+([0-9]{1,2})\s*"
    if not (named := re.fullmatch(pattern, text[:200])):
        return None
    goals = {book.team(named[1]): int(named[2]), book.team(named[3]): int(named[4])}
    if goals.keys() != set(game.teams):
        raise UserError(f"Game {game.number} is {game.away} at {game.home}, not {text.strip()}.")
    return [goals[team] for team in game.teams]


def _events(
    typed: Sequence[str] | None, before: Sequence[Happening], read: Callable[[str], Happening]
) -> list[Happening] | None:
    if typed is None:
        return None
    lines = [line.strip() for text in typed for line in re.split(r"[;\r\n]", text) if line.strip()]
    numbered = {line: re.fullmatch(r"([0-9]{1,3}) *= *(.*)", line) for line in lines}
    edits = {int(edit[1]): edit[2] for edit in numbered.values() if edit}
    added = [line for line in lines if not numbered[line] and line.lower() != "none"]
    if beyond := [number for number in edits if not 1 <= number <= len(before)]:
        raise UserError(f"There is no number {beyond[0]} to change: that list has {len(before)}.")
    events = []
    for number, old in enumerate(before if edits else (), 1):
        if number not in edits:
            events.append(old)
        elif edits[number].lower() != "none":
            events.append(_amended(old, read(edits[number])))
    return events + [read(line) for line in added]


def _amended(old: Happening, new: Happening) -> Happening:
    """Amend an event. Given no time, it keeps its old one, and a goal keeps its marks too."""
    if new.clock != UNTIMED:
        return new
    if isinstance(old, Goal) and old.side is new.side and new.strength == "EV" and new.goalie:
        return replace(old, scorer=new.scorer, assists=new.assists)
    return replace(new, clock=old.clock)


class Shorthand:
    """Reads the lines of one game. Only the names are needed, and part of each will do."""

    def __init__(
        self, book: Book, game: Fixture, goalies: Sequence[str], before: GameReport | None
    ) -> None:
        self._codes = game.teams
        self._men = [entry.men_in(book, game, side, goalies[side], before) for side in Side]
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
        return entry.given_goal(clock, *self._named(line, parts or [""], sides), marks)

    def penalty(self, line: str) -> Penalty:
        clock, sides, text = self._opening(line)
        length = _MINUTES.search(text)
        minutes = int(length[1]) if length else 2
        side, (name,) = self._named(line, [text[: length.start()] if length else text], sides)
        return entry.given_penalty(clock, side, name, minutes)

    def _opening(self, line: str) -> tuple[Clock, list[Side], str]:
        """The time and the team, in either order and both optional, and the rest of the line."""
        text, clock = clean_text(line), UNTIMED
        # `Greg Adams (b. 1960)` must not be read as a scorer and his assist.
        for name in (name for men in self._men for name in men if re.search("[(),]", name)):
            text = text.replace(name, re.sub("[(),]", "", name))
        sides, text = self._team(text, list(Side))
        if when := _WHEN.match(text):
            period = int(when[1]) if when[1] else PERIODS + int(when[2] or 1)
            clock = entry.clock_at(period, int(when[3] or 0), int(when[4] or 0))
            text = text[when.end() :]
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
                hint = f" Did you mean {close}?" if close else ""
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
