"""The fitted game in words: what its roster sheet adds, and `--explain`."""

from collections.abc import Callable, Iterator, Mapping

from ratings.arc.deck import THROWS
from ratings.arc.factors import factor_of, team_games_of
from ratings.engine.arc_tables import printed_rows
from ratings.engine.bench import third_unit
from ratings.engine.charts import PERIODS, PLAYS_PER_PERIOD
from ratings.engine.fitted_numbers import (
    SETTLED_AFTER,
    USUAL_SAVE,
    goalie_numbers,
    skater_numbers,
    team_numbers,
)
from ratings.engine.fitted_tables import (
    FITTED_PULLING,
    NOTICE,
    RALLY_WHEN_DOWN,
    fitted_tables,
    throws_that_score,
)
from ratings.roster.model import ASSISTS_IN, Goalie, Holder, Roster, Skater
from ratings.sheets.tables import Cell, wrapped

KEY = (
    "PK: penalty killing. FCA: face-offs. ASSISTS: in 20 goals. RALLY and PULL: the last plays, in "
    "which a team behind doubles SHOT and pulls its goalie. EX: periods with extra shifts. PEN: "
    "his row of the Call Table. SAVE: makes the card. Goalies' SVS: saves, SH: shutouts, G: games."
)
CARD_USE = "First die down, second across. The shooter scores if his SHOT is this or more."
_TYPICAL_SHOT = 15

FitGave = Callable[[Holder], Mapping[str, int]]  # by the keys of the roster file


def team_columns(roster: Roster) -> dict[str, Cell]:
    return {name.upper(): number for name, number in team_numbers(roster)._asdict().items()}


def skater_columns(man: Skater, roster: Roster) -> dict[str, Cell]:
    his = skater_numbers(man, roster)
    return {
        "EX": his.ex or "",
        "SHOT": his.shot,
        "AS": his.as_,
        "PEN": his.pen,
        "MI": factor_of(man, roster, "MI"),
        "MA": factor_of(man, roster, "MA"),
        "GM": factor_of(man, roster, "GM"),
    }


def goalie_columns(man: Goalie, roster: Roster) -> dict[str, Cell]:
    return {"SAVE": goalie_numbers(man).save}


def bench_notes(roster: Roster) -> list[str]:
    """The team's assist row, extra shifts and last plays, worked out for the player."""
    its = team_numbers(roster)
    rows = printed_rows(fitted_tables().assists[its.assists])
    assists = "; ".join(f"{throws} {words[0].lower()}{words[1:]}" for throws, words in rows)
    late = [
        f"{what} from play {PLAYS_PER_PERIOD + 1 - plays}"
        for what, plays in (("rally", its.rally), ("pull the goalie", its.pull))
        if plays
    ]
    last_period = [f"If behind in period {PERIODS}: {', '.join(late)}."] * bool(late)
    return [f"Assist row: {assists}.", *_shift_notes(roster), *last_period]


def _shift_notes(roster: Roster) -> Iterator[str]:
    def ex(name: str) -> int:
        return skater_numbers(roster.skater(name), roster).ex

    for word, units in (
        ("Line", [line.names for line in roster.lines]),
        ("Pair", [pair.names for pair in roster.defense]),
    ):
        periods: dict[tuple[str, ...], list[str]] = {}
        for period in range(1, PERIODS + 1):
            periods.setdefault(tuple(third_unit(units, ex, period)), []).append(str(period))
        for men, numbers in periods.items():
            if men != units[-1]:
                when = f"period{'s' * (len(numbers) > 1)} {' and '.join(numbers)}"
                yield f"{word} 3 in {when}: {', '.join(men)}."


def numbers_text(roster: Roster, fit_gave: FitGave = lambda holder: {}) -> str:
    lines = ["FITTED NUMBERS", *wrapped(f"{NOTICE} {HOW}")]
    for name, reasons in explain_numbers(roster, fit_gave).items():
        lines += ["", name, *(line for why in reasons for line in wrapped(f"  {why}", " " * 6))]
    return "\n".join(lines) + "\n"


HOW = (
    "No formula gives these numbers. The fit plays the season again and again, and moves each "
    "until the man's or the team's figures come out. So they allow for his time on the ice, his "
    "linemates and the league's goalies: two men with the same goals can differ in SHOT."
)


def explain_numbers(roster: Roster, fit_gave: FitGave = lambda holder: {}) -> dict[str, list[str]]:
    """For the team and each man, by name: what each number does, and the figure behind it."""
    explained: dict[str, list[str]] = {}
    everyone: list[tuple[Holder, _Reasons]] = [(roster, _team_reasons(roster))]
    everyone += [(man, _skater_reasons(man, roster)) for man in roster.skaters]
    everyone += [(man, _goalie_reasons(man)) for man in roster.goalies]
    for holder, reasons in everyone:
        given = holder.fitted.model_dump(by_alias=True) if holder.fitted else {}
        for key, number, why in reasons:
            fitted = fit_gave(holder).get(key, number)
            if given.get(key) is None:
                why += " Not fitted: an estimate."
            elif fitted != number:
                why += f" Set in the roster file: the fit gave {fitted}."
            explained.setdefault(holder.name, []).append(f"{key.upper()} {number}: {why}")
    return explained


_Reasons = Iterator[tuple[str, int, str]]


def _team_reasons(roster: Roster) -> _Reasons:
    its, record, games = team_numbers(roster), roster.record, team_games_of(roster)
    goals = sum(man.g or 0 for man in roster.skaters)
    assists = sum(man.a or 0 for man in roster.skaters) + sum(g.a or 0 for g in roster.goalies)
    against = _had(record.ga, "goals against", games, "It")
    yield "pk", its.pk, f"3, or 4 or 5 for a team that allowed far less than its league.{against}"
    ratio = f" It had {record.gf} for and {record.ga} against." * bool(record.gf and record.ga)
    yield "fca", its.fca, f"1, or 2 or 0 for a team far ahead or far behind on goals.{ratio}"
    had = f" Its men had {assists} on {goals} goals." * bool(goals)
    yield "assists", its.assists, f"its assists in {ASSISTS_IN} goals.{had}"
    rally = (
        f"in this many last plays it doubles SHOT when {RALLY_WHEN_DOWN} or more goals behind. It "
        "is the league's: higher where goals were scarce, or a loss in overtime earned a point."
    )
    yield "rally", its.rally, rally
    when = (
        f"down by 1 or {FITTED_PULLING.down}, the automatic coach pulls his goalie with this "
        "many plays left. It is fitted to the league's goals into an empty net."
    )
    yield "pull", its.pull, when


def _skater_reasons(man: Skater, roster: Roster) -> _Reasons:
    his = skater_numbers(man, roster)
    scores = (
        f"{throws_that_score(his.shot, USUAL_SAVE)} of {THROWS} chances beat SAVE {USUAL_SAVE}."
    )
    yield "shot", his.shot, scores + _had(man.g, "goals", man.gp)
    yield "as", his.as_, "his claim beside his linemates'." + _had(man.a, "assists", man.gp)
    row = fitted_tables().calls[his.pen]
    called = f"called on {sum(row)} of {THROWS} throws, {row.fights or 'none'} of them for a fight."
    yield "pen", his.pen, called + _had(man.pim, "PIM", man.gp)
    if his.ex:
        periods = "period" if his.ex == 1 else f"{his.ex} periods"
        why = "One shift in three leaves a star short of his points."
        yield "ex", his.ex, f"he is on the third unit too, in the last {periods}. {why}"


def _goalie_reasons(man: Goalie) -> _Reasons:
    save = goalie_numbers(man).save
    why = f"SHOT {_TYPICAL_SHOT} beats him on {throws_that_score(_TYPICAL_SHOT, save)} of {THROWS}."
    if man.gaa is not None:
        why += f" His average was {man.gaa:.2f}."
        if (man.min / 60 if man.min else man.gp or SETTLED_AFTER) < SETTLED_AFTER:
            why += f" His stay is made up to {SETTLED_AFTER} games with average ones."
    yield "save", save, why


def _had(count: int | None, what: str, games: int | None, who: str = "He") -> str:
    if count is None:
        return ""
    what = what.replace("goals", "goal").removesuffix("s") if count == 1 else what
    return (
        f" {who} had {count} {what}" + f" in {games} game{'s' * (games != 1)}" * bool(games) + "."
    )
