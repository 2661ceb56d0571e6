"""Reading each row of players into a line: one man's figures with a team, or with several."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, Literal

from scrapers import figures
from scrapers.assemble.matching import TeamMatcher, words_of
from scrapers.errors import UserError
from scrapers.model import Position
from scrapers.report import Report, listed
from scrapers.tables.table import Record, Table
from scrapers.teams import fold

# A "listed goalie" is one in a table of skaters; a "biography" has no figures.
Role = Literal["skater", "goalie", "listed goalie", "biography"]
_COMBINED = re.compile(r"tot|total|totals|[2-9]tms?|[2-9]teams|multiple|various")
_HANDS: dict[str, Literal["L", "R"]] = {"l": "L", "left": "L", "r": "R", "right": "R"}
_MOST_MINUTES_A_GAME = 120
_HIGHEST_GAA = 100  # passed only by a goalie who played for seconds


@dataclass(eq=False, slots=True)
class Line:
    record: Record
    role: Role
    name: str
    id: str
    teams: tuple[str, ...] = ()  # several, or none, on a traded man's combined row
    age: str = ""
    born: int | None = None
    number: int | None = None
    positions: tuple[Position, ...] = ()
    shoots: Literal["L", "R"] | None = None
    figures: dict[str, Any] = field(default_factory=dict)  # by the model's names; none is None

    @property
    def combined(self) -> bool:
        return len(self.teams) != 1

    @property
    def games(self) -> int:
        return int(self.figures.get("gp", 0))


def read_lines(tables: Sequence[Table], matcher: TeamMatcher, report: Report) -> list[Line]:
    lines = []
    for table in tables:
        read = []
        for record in table.records:
            with report.collecting():
                read.append(_line(record))
        if table.kind != "biographies":
            with report.collecting():
                _find_teams(table, read, matcher, report)
            _warn_of_blanks(table, read, report)
        if {"skater", "goalie"} <= {line.role for line in read}:
            table.holds = "skaters and goalies"
        lines += read
    report.stop_if_mistaken()
    return lines


def _line(record: Record) -> Line:
    written = record.text("player") or f"{record.text('first')} {record.text('last')}"
    name, joined_id = written, ""
    if joined := re.fullmatch(r"(.+)\\([a-z.'-]+[0-9]{2})", written):
        name, joined_id = joined.groups()
    name = name.strip().rstrip("*").rstrip()  # the mark of the Hall of Fame
    if not name:
        raise UserError(f"{record.place}: the player has no name.")
    player_id = (joined_id or record.text("id")).removesuffix(".0")
    if player_id.lower() in figures.MISSING or player_id == "-9999":
        player_id = ""
    born = re.search(r"(?:18|19|20)[0-9]{2}", record.text("born"))
    line = Line(
        record,
        _role(record),
        name,
        player_id,
        age=record.text("age"),
        born=int(born[0]) if born else None,
        number=record.number_if_any("number"),
        positions=figures.positions(record.text("pos")),
        shoots=_HANDS.get(record.text("shoots").lower().partition("/")[0]),
    )
    if line.role != "biography":
        read = _scoring(record) | (_goaltending(record) if line.role == "goalie" else {})
        if line.role == "skater":
            read |= {name: record.number(name) for name in ("minors", "majors", "game_misconducts")}
        line.figures = {name: figure for name, figure in read.items() if figure is not None}
    return line


def _role(record: Record) -> Role:
    table, position = record.table, record.text("pos")
    if table.kind == "biographies":
        return "biography"
    has_goaltending = record.text("ga", "gaa").lower() not in figures.MISSING
    if figures.only_goalie(position):
        return (
            "goalie"
            if table.kind == "goalies"
            or (has_goaltending and table.has("gaa", "minutes", "seconds"))
            else "listed goalie"
        )
    if table.kind == "skaters":
        return "skater"
    # One table may hold both, and a skater's cells for goaltending are then blank or all zero.
    in_goal = any(re.search("[1-9]", record.text(name)) for name in ("ga", "gaa", "saves"))
    in_goal = in_goal or (
        has_goaltending and bool(re.search("[1-9]", record.text("minutes", "seconds")))
    )
    return "skater" if figures.positions(position) and not in_goal and table.has("g") else "goalie"


def _scoring(record: Record) -> dict[str, Any]:
    scoring = {name: record.number(name) for name in ("gp", "g", "a", "pim")}
    if not record.table.has("a") and (points := record.number("pts")) is not None:
        if points < (scoring["g"] or 0):
            raise record.mistake("pts", f"is {points}, which is less than his goals")
        scoring["a"] = points - (scoring["g"] or 0)
    return scoring


def _goaltending(record: Record) -> dict[str, Any]:
    minutes, ga = _minutes(record), record.number("ga")
    gaa = None
    if minutes is None or ga is None:
        gaa = record.read("gaa", figures.decimal)
        if gaa is not None and gaa > _HIGHEST_GAA and (record.number("gp") or 2) > 1:
            raise record.mistake("gaa", f"is {record.text('gaa')}: write it like 2.75")
    saves, shots = record.number("saves"), record.number_if_any("shots")
    if saves is None and shots and ga is not None and shots >= ga:
        saves = shots - ga
    shutouts = record.number("shutouts")
    return {"minutes": minutes, "ga": ga, "gaa": gaa, "saves": saves, "shutouts": shutouts}


def _minutes(record: Record) -> Fraction | None:
    column = "minutes" if record.table.has("minutes") else "seconds"
    text = record.text(column)
    minutes = record.read(column, figures.minutes)
    if minutes is None:
        return None
    if column == "seconds" and ":" not in text:
        return minutes / 60
    most = _MOST_MINUTES_A_GAME * (record.number("gp") or 100)
    if minutes > most and re.fullmatch(r"[0-9]+[.,][0-9]{3}", text):
        minutes /= 1000  # 59.750 was not thousands after all
    if minutes > most:
        raise record.mistake(
            column,
            f"is {text}, which is too many minutes for his games. "
            "If these are seconds, head the column Seconds",
        )
    return minutes


def _warn_of_blanks(table: Table, lines: list[Line], report: Report) -> None:
    needed = {"skater": ("g", "a", "pim"), "goalie": ("minutes", "ga")}
    blank = [
        f"{line.name} (row {line.record.row})"
        for line in lines
        if line.figures.get("gp") != 0
        and "gaa" not in line.figures
        and not all(name in line.figures for name in needed.get(line.role, ()))
    ]
    if blank:
        report.warnings.append(
            f"{table.about.label}: figures that ratings use are blank for {listed(blank, 5)}."
        )


def _find_teams(table: Table, lines: list[Line], matcher: TeamMatcher, report: Report) -> None:
    if table.about.team or not table.has("team", "code"):
        for line in lines:
            line.teams = (_unwritten_team(line.record, matcher),)
        if not table.about.team:
            teams = listed(sorted({line.teams[0] for line in lines}))
            report.notes.append(f"{table.about.label} has no Team column: taken to be {teams}.")
        return
    unknown: set[str] = set()
    for line in lines:
        with report.collecting():
            line.teams = _written_teams(line.record, matcher, unknown)
    _settle_toronto_toros(lines)
    # Asked for one team, the API gives figures with that team but still lists a man's others.
    mentions = Counter(code for line in lines for code in set(line.teams)).most_common(2)
    everyone = [code for code, count in mentions if count == len(lines)]
    if (
        len(everyone) == 1
        and 2 * sum(line.combined for line in lines) < len(lines)
        and table.about.site
    ):
        for line in lines:
            line.teams = (everyone[0],)


def _written_teams(record: Record, matcher: TeamMatcher, unknown: set[str]) -> tuple[str, ...]:
    text = record.text("code", "team")
    if not text:
        raise record.mistake("code" if record.table.has("code") else "team", "is empty")
    if text in unknown:
        return ()
    if code := matcher.find(text, guessing=False) or matcher.find(
        record.text("team"), guessing=False
    ):
        return (code,)
    if _COMBINED.fullmatch(fold(text)):
        return ()
    codes = []
    for part in filter(None, map(str.strip, re.split(r"[,/;|&+]", text))):
        pieces = part.split("-") if re.fullmatch(r"[A-Z]{2,4}(-[A-Z]{2,4})+", part) else [part]
        for piece in pieces:
            if not (code := matcher.find(piece)):
                if piece in unknown:
                    return ()
                unknown.add(piece)
                raise UserError(f"{record.place}: {matcher.unknown(piece)}")
            codes.append(code)
    return tuple(reversed(dict.fromkeys(reversed(codes))))


def _settle_toronto_toros(lines: list[Line]) -> None:
    """Where a team's code is TOT, such a row is a total only if his other rows add up to it."""
    doubtful = [line for line in lines if line.teams == ("TOT",)]
    as_total = [line for line in doubtful if line.record.text("code", "team").upper() == "TOT"]
    if len(as_total) < len(doubtful):  # this table has another way to write the team
        for line in as_total:
            line.teams = ()
    elif doubtful:
        games, rows = Counter[str](), Counter[str]()
        for line in lines:
            games[line.id or line.name] += line.games
            rows[line.id or line.name] += 1
        for line in doubtful:
            if rows[line.id or line.name] > 2 and games[line.id or line.name] == 2 * line.games:
                line.teams = ()


def _unwritten_team(record: Record, matcher: TeamMatcher) -> str:
    """From the page, a heading above the row, the sheet's name or the file's."""
    about = record.table.about
    stem = about.file.rpartition(".")[0] or about.file
    if about.team and fold(about.file) not in matcher.aliases:
        if code := matcher.find(about.team):
            return code
        raise UserError(f"{about.label}: {matcher.unknown(about.team)}")
    for text in (about.file, record.heading, about.sheet, stem, *record.table.titles):
        if fold(text) in matcher.aliases and not matcher.find(text):
            raise UserError(f"{about.label}: {matcher.unknown(text)}")
        if code := _team_named_in(text, matcher):
            return code
    if len(matcher.names) == 1:
        return min(matcher.names)
    raise UserError(
        f"{about.label}, row {record.table.records[0].row}: there is no Team column. Add one; or, "
        "if these are all one team's players, say which, like "
        f'--alias "{about.file}={min(matcher.names)}".'
    )


def _team_named_in(text: str, matcher: TeamMatcher) -> str | None:
    if code := matcher.find(text, guessing=False):
        return code
    words = words_of(text)[:12]
    for length in (3, 2, 1):
        phrases = (" ".join(words[start : start + length]) for start in range(len(words)))
        # A short word is a code only in capitals: `min` and `car` are words too.
        plain = (phrase for phrase in phrases if len(phrase) > 3 or phrase.upper() in text)
        codes = {code for phrase in plain if (code := matcher.find(phrase, guessing=False))}
        if len(codes) == 1:
            return codes.pop()
    return None
