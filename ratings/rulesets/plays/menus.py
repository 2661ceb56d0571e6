"""A coach's choices in words."""

from ratings.engine import moves
from ratings.engine.moves import Choice, Decision, Moment
from ratings.engine.referee import Marked
from ratings.roster.lineup import SHEET
from ratings.roster.model import Skater
from ratings.rulesets.plays.bench import PlaysBench, Units


def choice_words(
    bench: PlaysBench, decision: Decision, choice: Choice, marked: Marked
) -> tuple[str, ...]:
    """Give the label. A line change or a substitution has its two halves after it."""

    def unit(word: str, units: Units, number: int) -> str:
        men = ", ".join(map(marked, bench.unit(units, number)))
        return f"{word} {number}{' (on now)' if number == units.on else ''}: {men}"

    attacking = decision.moment is Moment.ATTACKING
    match choice:
        case moves.Change(line, pair):
            label = f"Change to line {line} and pair {pair}"
            if decision.moment is Moment.PERIOD_START:
                label = f"Start line {line} and pair {pair}"
            elif not decision.stopped:
                label += " on the move, giving up the puck" if attacking else " on the move"
            return label, unit("Line", bench.lines, line), unit("Pair", bench.pairs, pair)
        case moves.Substitute(alternate, replaces):
            men = map(bench.roster.skater, (alternate, replaces))
            halves = (f"{marked(man)}, {_place(bench, man)}" for man in men)
            return f"Bring in {alternate} for {replaces}", *halves
        case moves.PkThrow():
            return (f"Take the PK throw (PK {bench.pk})",)
        case moves.PullGoalie():
            return (f"Pull {bench.goalie.name}",)
        case moves.ReturnGoalie():
            return (f"Put {bench.goalie.name} back in goal",)
        case moves.ChangeGoalie(name):
            return (f"Put {marked(bench.roster.goalie(name))} in goal",)
    return ("Throw on the Play Chart" if attacking else "Play on as we are",)


def _place(bench: PlaysBench, man: Skater) -> str:
    men = (one for unit in (*bench.lines.men, *bench.pairs.men) for one in unit)
    places = zip(SHEET.places, men, strict=True)
    return next((str(place) for place, one in places if one is man), man.pos or "alternate")
