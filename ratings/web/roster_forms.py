"""A roster as the fields of a form, and those fields as changes to its file."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from ratings.arc.factors import KINDS as ARC_LABELS
from ratings.roster.edit import PLACES, Kind, RosterFile
from ratings.roster.model import Roster
from ratings.roster.read import RosterError
from ratings.sheets.editions import EDITIONS
from ratings.sheets.tables import Cell
from scrapers.errors import UserError

Texts = Mapping[str, str]


class Number(NamedTuple):
    """One that the ARC or the fitted game puts on the sheet."""

    kind: Kind | None  # None is the team's own
    name: str
    label: str
    value: int

    @property
    def title(self) -> str:
        return (self.kind or "team").capitalize()

    @property
    def field(self) -> str:
        return f"{self.title}:{self.label}:{self.name}"


def line_fields(roster: Roster) -> Texts:
    goalies = zip(("starter", "backup"), (man.name for man in roster.goalies), strict=False)
    return {str(place): place.holder(roster) for place in PLACES} | dict(goalies)


def laid_over(roster: Roster, changes: Texts) -> tuple[Texts, list[str]]:
    """Those of a user's changes that still can be made in a newer file, and what to beware of."""
    now = line_fields(roster)
    names = {man.name for man in roster.skaters} | {man.name for man in roster.goalies}
    gone = {field: name for field, name in changes.items() if field in now and name not in names}
    kept = {field: value for field, value in changes.items() if field not in gone}
    before, after = (
        Counter(fields[str(place)] for place in PLACES) for fields in (now, {**now, **kept})
    )
    return kept, [
        *(f"{name} is no longer on the team." for name in gone.values()),
        *(f"{name} would now double-shift." for name in after - before if after[name] > 1),
        *(f"{name} would no longer dress." for name in before if name not in after),
    ]


def change_lines(file: RosterFile, fields: Texts) -> None:
    goalies = [fields[field] for field in ("starter", "backup") if field in fields]
    if len(set(goalies)) < len(goalies):
        raise UserError(f"{goalies[0]} can't both start and be the back-up.")
    file.set_places({place: fields[str(place)] for place in PLACES})
    if goalies[0] != file.roster.goalies[0].name:  # or a skater who filled in would be passed over
        file.set_men("goalies", {goalies[0]: {"fill_in": False}})
    file.put_first(goalies)


def rating_fields(roster: Roster) -> Texts:
    fields = {"pk": str(roster.pk), "fca": str(roster.fca)}
    for man in roster.skaters:
        fields |= {f"rating:{man.name}": str(man.rating), f"p:{man.name}": "P" * man.p}
    return fields | {f"grade:{man.name}": man.rating or "" for man in roster.goalies}


def change_ratings(file: RosterFile, fields: Texts) -> None:
    file.set_team({"pk": _whole(fields["pk"]), "fca": _whole(fields["fca"])})
    skaters = {
        name: {"rating": _whole(fields[f"rating:{name}"]), "p": bool(fields[f"p:{name}"])}
        for name in file.names("skaters")
    }
    file.set_men("skaters", skaters)
    grades = {name: {"rating": fields[f"grade:{name}"] or None} for name in file.names("goalies")}
    file.set_men("goalies", grades)


def numbers_of(roster: Roster, rules: str) -> Iterator[Number]:
    edition = EDITIONS[rules]
    holders: list[tuple[Kind | None, str, Mapping[str, Cell]]] = [
        (None, roster.name, edition.team(roster) if rules == "fitted" else {}),
        *(("skaters", man.name, edition.skater(man, roster)) for man in roster.skaters),
        *(("goalies", man.name, edition.goalie(man, roster)) for man in roster.goalies),
    ]
    for kind, name, columns in holders:
        for label, value in columns.items():
            if label != "R":
                yield Number(kind, name, label, int(value or 0))


def number_fields(rules: str, roster: Roster) -> Texts:
    return {number.field: str(number.value) for number in numbers_of(roster, rules)}


def change_numbers(rules: str, file: RosterFile, fields: Texts) -> None:
    """Only those that differ are written, since the rest may be estimates."""
    for number in numbers_of(file.roster, rules):
        if (value := _whole(fields[number.field])) != number.value:
            # The fitted game shares the ARC factors, but for an AS of its own.
            shared = number.label in ARC_LABELS and (rules, number.label) != ("fitted", "AS")
            values = {"arc" if shared else "fitted": {number.label.lower(): value}}
            if number.kind:
                file.set_men(number.kind, {number.name: values})
            else:
                file.set_team(values)
            try:
                file.content()
            except RosterError as error:
                cause = error.mistakes[0][1].replace(f"`{number.label.lower()}`", number.label)
                raise UserError(f"{number.name}: {cause}") from error


def _whole(typed: str) -> int:
    if not (typed.strip().isdecimal() and len(typed) < 9):
        raise UserError(f"A rating must be a whole number, not “{typed}”.")
    return int(typed)
