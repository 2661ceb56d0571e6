"""The game sheet of a game that is played in turns, blank or filled in."""

from collections.abc import Sequence

from ratings.engine.clock import PERIODS, period_label
from ratings.engine.events import Event, Goal, ShootoutAttempt, Side
from ratings.formats.grid import Block, Field, Grid, GridPage, Group, Look, empty_rows
from ratings.rulesets.printed import Turn
from ratings.sheets.game_sheet import SIDES, GameSheet, InTurns

BLANK_ROWS = 14  # for goals and for penalties, where a page's height is not known
GOALIE_ROWS = 3
_TURN, _TURNS_ABREAST = 44, 10
_WHEN = (Field("Team", 26, Look.FAINT), Field("Per", 18), Field("Time", 30))


def turn_page(sheet: GameSheet, turns: InTurns) -> GridPage:
    heading, *adds = turns.sheet.adds
    tactics = [Field(heading[0], 46, Look.WORDS), *(Field(words, 36) for words in heading[1:])]
    away, home = (_goalies(turns, side) for side in Side)
    blocks: list[Block] = [
        [_score(sheet, turns)],
        [away, home, Grid(tactics, [Group(adds)])],
        *([_period(turns, number, its)] for number, its in enumerate(turns.sheet.periods, 1)),
        [grid for side in Side for grid in _skaters(turns, side)],
        [_goals(turns), _penalties(turns)],
    ]
    if turns.box and turns.box.shootout:
        blocks.append([_shootout(turns, turns.box.shootout, side) for side in Side])
    small_print = [f"{turns.sheet.key} {sheet.about}.", *sheet.notices]
    return GridPage(sheet.heading, f"Date {sheet.date or '_' * 24}", blocks, small_print)


def _score(sheet: GameSheet, turns: InTurns) -> Grid:
    teams, headings = turns.sheet.teams, [column.heading for column in sheet.score.columns[2:]]
    fields = [
        Field("", 44, Look.WORDS),
        Field("Team", 190, Look.WORDS),
        *(Field(heading, 76, Look.STRONG, ruled=True) for heading in teams[0].numbers),
        *(Field(one, 32, ruled=one in (headings[0], "Total")) for one in headings),
    ]
    rows = [
        [*row[:2], *map(str, team.numbers.values()), *row[2:]]
        for row, team in zip(sheet.score.shown(), teams, strict=True)
    ]
    return Grid(fields, [Group(rows, height=1.15)], pencil=not sheet.filled)


def _goalies(turns: InTurns, side: Side) -> Grid:
    fields = [
        Field(f"{turns.codes[side]} goalies", 92, Look.WORDS),
        Field("Number", 38, Look.STRONG),
        Field("GA", 24),
        Field("Saves", 32),
    ]
    lines = turns.box.teams[side].goalies if turns.box else ()
    figures = {line.name: [str(line.ga), str(line.saves)] for line in lines}
    goalies = turns.sheet.teams[side].goalies
    rows = [[name, number, *figures.get(name, ["", ""])] for name, number in goalies.items()]
    rows += empty_rows(fields, GOALIE_ROWS - len(rows))
    return Grid(fields, [Group(rows)], pencil=not turns.box)


def _period(turns: InTurns, number: int, its: Sequence[Turn]) -> Grid:
    title = f"Period {number}" if number <= PERIODS else period_label(number)
    unused = _TURNS_ABREAST - len(its)
    fields = [
        Field(title, 54, Look.WORDS),
        *(Field(f"{n} · {turn.starts}", _TURN) for n, turn in enumerate(its, 1)),
        Field("Shots", 30, ruled=True),
    ]
    first, *others = ([label, *(one.due[label] for one in its), " "] for label in its[0].due)

    def tally(side: Side) -> list[str]:
        shots = turns.box.teams[side].shots_by_period[number - 1 : number] if turns.box else ()
        return [turns.codes[side], *(one.marks[side] for one in its), "".join(map(str, shots))]

    groups = [
        Group([first], look=Look.STRONG, height=0.9),
        Group(others, look=Look.FAINT, height=0.8, ruled=False),
        Group(list(map(tally, Side))),
    ]
    return Grid(fields, groups, pencil=not turns.box, margin=_TURN * max(unused, 0))


def _skaters(turns: InTurns, side: Side) -> list[Grid]:
    """Make a team's tally of shots and plus/minus, in two halves."""
    fields = [Field(turns.codes[side], 78, Look.WORDS), Field("Shots", 34), Field("+/-", 22)]

    def row(name: str) -> list[str]:
        if turns.box is None:
            return [name, "", ""]
        team = turns.box.teams[side]
        margin = team.plus_minus.get(name, 0)
        return [name, str(team.skater_shots.get(name, 0)), f"{margin:+}" if margin else "0"]

    rows = list(map(row, turns.sheet.teams[side].skaters))
    rows += empty_rows(fields, turns.sheet.dressed - len(rows))
    half = (len(rows) + 1) // 2
    return [
        Grid(fields, [Group(part, height=0.9)], pencil=not turns.box)
        for part in (rows[:half], rows[half:])
    ]


def _goals(turns: InTurns) -> Grid:
    if turns.box is None:
        on_ice = (Field("+ unit", 28), Field("– unit", 28))
        return _to_fill([*_WHEN, Field("Goal (assists)", 160, Look.WORDS), Field("Str", 22), *on_ice])

    def row(goal: Goal) -> list[str]:
        strength = goal.strength if goal.goalie else "EN"
        words = f"{goal.scorer} ({', '.join(goal.assists) or 'unassisted'})"
        won = " GWG" if turns.box and goal is turns.box.winning_goal else ""
        return [*_when(turns, goal), words + won, strength]

    fields = [*_WHEN, Field("Goal (assists)", 200, Look.WORDS), Field("Str", 20, Look.FAINT)]
    return Grid(fields, [Group(list(map(row, turns.box.goals)))])


def _penalties(turns: InTurns) -> Grid:
    words = Field("Penalties", 142 if turns.box else 106, Look.WORDS)
    fields = [*_WHEN, words, Field("Min", 19), Field("Back", 26)]
    if turns.box is None:
        return _to_fill(fields)
    rows = [
        [*_when(turns, call), f"{call.player}, {call.kind}", str(call.minutes), back]
        for call in turns.box.penalties
        for back in [turns.sheet.back[call]]
    ]
    return Grid(fields, [Group(rows)])


def _shootout(turns: InTurns, attempts: Sequence[ShootoutAttempt], side: Side) -> Grid:
    fields = [Field(f"Shootout: {SIDES[side]}", 200, Look.WORDS), Field("Result", 60)]
    own = (one for one in attempts if one.side is side)
    return Grid(fields, [Group([[one.player, "Goal" if one.scored else "No goal"] for one in own])])


def _to_fill(fields: Sequence[Field]) -> Grid:
    return Grid(fields, [Group(empty_rows(fields, BLANK_ROWS))], pencil=True, fills=True)


def _when(turns: InTurns, event: Event) -> list[str]:
    team = "" if event.side is None else turns.codes[event.side]
    return [team, period_label(event.clock.period), event.clock.time]
