"""The charts as they stand for one throw, with the men and numbers of that moment filled in."""

from collections.abc import Iterable, Mapping, Sequence
from operator import itemgetter

from ratings.arc.deck import THROWS
from ratings.engine.charts import ChartRow, FaceUp, PrintedChart, as_digits, by_die, in_turn
from ratings.engine.events import Side
from ratings.rulesets.shift.bench import OnIce
from ratings.rulesets.shift.numbers import SkaterNumbers
from ratings.rulesets.shift.rink import ShiftRink
from ratings.rulesets.shift.tables import COLOURS, SCRAMBLE, Call, Tables, Trouble, row_of
from ratings.rulesets.shift.turn import open_ice, whistled

FACES = range(1, 7)
BLACK, WHITE = 0, 1  # places in a throw


def turn(rink: ShiftRink, ice: Sequence[OnIce]) -> FaceUp:
    benches, skaters = rink.benches, rink.skaters
    advantages = [rink.advantage(side) for side in Side]
    pulled = [bench.pulled for bench in benches]
    scrambles = [bench.in_goal[bench.goalie.name].scramble for bench in benches]

    def man_named(side: Side, white: int) -> tuple[str, str]:
        name = ice[side].attacker(white)
        pressing = advantages[side] > 0 or pulled[side] or open_ice(skaters, ice[side], white)
        if advantages[side] < 0:
            return name, "a chance on a 6"
        if white == SCRAMBLE and not pressing:
            return "Scramble", " ".join(map(str, row_of(scrambles[side.other])))
        row = benches[side].numbers[name].row
        if pressing:
            row = tuple(
                cell._replace(chance=True, pass_=cell.pass_ and not advantages[side])
                for cell in row
            )
        return name, " ".join(map(str, row))

    def charts() -> list[PrintedChart]:
        teams = [
            _one_die(
                f"{benches[side].roster.team}: {ice[side].words}",
                WHITE,
                (man_named(side, white) for white in FACES),
                f", then the {COLOURS[2 + side]} die along his row",
            )
            for side in Side
        ]
        whistles = [
            ("No whistle" if side is None else f"A whistle on {benches[side].roster.team}", "")
            for side in map(whistled, FACES)
        ]
        return [*teams, _one_die("Whistle", BLACK, whistles)]

    return charts


def chance(
    tables: Tables, defenders: OnIce, stops: Mapping[str, int], shot: int, added: int | None
) -> FaceUp:
    def defender(white: int) -> tuple[str, str]:
        name = defenders.at(white)
        if name is None:
            return "Nobody", "he is in alone"
        return name, f"stops him on a black {_up_to(stops[name])}" if stops[
            name
        ] else "can't stop him"

    def charts() -> list[PrintedChart]:
        goals = THROWS if added is None else _reached(tables, shot - added)
        rows = in_turn((goals, THROWS - goals), ("Goal", "Saved"))
        return [
            _one_die("Defender", WHITE, map(defender, FACES)),
            _blue_and_red("If he gets by", rows),
        ]

    return charts


def assists(tables: Tables, two: int, any_: int) -> FaceUp:
    def charts() -> list[PrintedChart]:
        counts = (two, any_ - two, THROWS - any_)
        rows = in_turn(counts, ("Two assists", "One assist", "None, but for a pass"))
        how_many = PrintedChart("Assists", "black and white, in order", rows, reading=_first_two)
        return [how_many, _blue_and_red("AS needed", by_decades(tables))]

    return charts


def whistle(tables: Tables, ice: OnIce, numbers: Mapping[str, SkaterNumbers], added: int) -> FaceUp:
    def charts() -> list[PrintedChart]:
        counts, results, done = [], [], 0
        men = sorted(ice.men, key=lambda name: numbers[name].pen)
        for place, name in enumerate(men):
            reached = _reached(tables, numbers[name].pen - added)
            counts.append(reached - done)
            results.append(" or ".join(men[place:]))
            done = reached
        rows = in_turn([*counts, THROWS - done], [*results, "No call"])
        starts = ((ice.from_(white)[0], "") for white in FACES)
        return [_blue_and_red("Who may be called", rows), _one_die("Start from", WHITE, starts)]

    return charts


def trouble(tables: Tables, rivals: OnIce, numbers: Mapping[str, SkaterNumbers]) -> FaceUp:
    def charts() -> list[PrintedChart]:
        willing = (
            " or ".join(name for name in rivals.men if numbers[name].rough >= black) or "Nobody"
            for black in FACES
        )
        return [
            _one_die("Who answers", BLACK, ((men, "") for men in willing)),
            _blue_and_red("If somebody does", trouble_rows(tables.answered)),
            _blue_and_red("If nobody does", trouble_rows(tables.unanswered)),
        ]

    return charts


def by_decades(tables: Tables) -> tuple[ChartRow, ...]:
    """Give the Number Chart with a row for each face of the blue die, and the red along it."""
    sixes = [tables.numbers[first : first + 6] for first in range(0, THROWS, 6)]
    return in_turn([6] * 6, [" ".join(map(str, six)) for six in sixes])


def trouble_rows(chart: Sequence[Trouble]) -> tuple[ChartRow, ...]:
    def words(row: Trouble) -> str:
        if row.answer == row.his:
            return f"Both: {calls_words(row.his)}"
        answer = f". The other: {calls_words(row.answer)}" if row.answer else ""
        his = calls_words(row.his)
        return his[0].upper() + his[1:] + answer

    return in_turn([row.throws for row in chart], [words(row) for row in chart])


def calls_words(calls: Sequence[Call]) -> str:
    return ", ".join(f"{kind} {minutes}{' (PP)' * short}" for kind, minutes, short in calls)


def _reached(tables: Tables, number: int) -> int:
    return sum(on_chart <= number for on_chart in tables.numbers)


def _up_to(face: int) -> str:
    return "1" if face == 1 else f"1–{face}"


def _first_two(dice: Sequence[int]) -> int:
    return as_digits(dice[:2])


def _one_die(
    title: str, place: int, results: Iterable[tuple[str, str]], then: str = ""
) -> PrintedChart:
    dice = f"the {COLOURS[place]} die{then}"
    return PrintedChart(title, dice, by_die(results), reading=itemgetter(place))


def _blue_and_red(title: str, rows: tuple[ChartRow, ...]) -> PrintedChart:
    return PrintedChart(title, "blue and red, in order", rows, reading=lambda d: as_digits(d[2:]))
