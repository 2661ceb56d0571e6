"""A league's own copies of its rosters, and later edits to the files that they came from."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from ratings.league.book import Book
from ratings.league.model import Member
from ratings.roster.model import Goalie, Line, Pair, Roster, Skater
from ratings.store.library import Library
from scrapers.errors import Command, Remedy, UserError
from scrapers.files import expanded
from scrapers.season import parse_season


def file_named(path: Path, out: Path) -> str:
    """Name a file relative to the output folder if it can be, so that the folder may be moved."""
    path, out = path.resolve(), out.resolve()
    return (path.relative_to(out) if path.is_relative_to(out) else path).as_posix()


def updated_members(book: Book, library: Library, teams: Sequence[str]) -> list[Member]:
    """Read teams again, and give those that differ. `TEAM=FILE` takes one from another file."""
    wanted = {} if teams else dict(book.members)
    for typed in teams:
        team, _, file = typed.partition("=")
        member = book.members[book.team(team)]
        if file:
            member = replace(member, file=file_named(expanded(Path(file)), library.out))
        wanted[member.roster.team] = member
    members = [_read_again(member, library, book) for member in wanted.values()]
    return [member for member in members if member != book.members[member.roster.team]]


def _read_again(member: Member, library: Library, book: Book) -> Member:
    old, path, rules = member.roster, library.out / member.file, book.settings.rules.name
    if not path.is_file():
        raise UserError(
            f"{old.team}'s roster came from {path}, which is not there now. Nothing was changed.",
            Remedy(
                " Name the teams to bring in, or give its new place as {}.",
                Command(f"league update {old.team}=FILE"),
            ),
        )
    season = None
    with suppress(UserError):
        season = parse_season(member.file.partition("/")[0])
    # Through its season where it has one, so that it gets whatever these rules need.
    if season and path.parent == library.folder(season).rosters:
        new = library.team(path.stem, season, rules).roster
    else:
        new = library.teams([str(path)], rules=rules)[0].roster
    place = {"team": old.team, "conference": old.conference, "division": old.division}
    return replace(member, roster=new.model_copy(update=place))


def roster_changes(book: Book, member: Member) -> list[str]:
    new = member.roster
    old = book.rosters[new.team]
    changes = [*_changes(old, new)] or ["other details" if old != new else "its file's place"]
    return [f"{new.team}: {words}" for words in changes]


def _changes(old: Roster, new: Roster) -> Iterator[str]:
    for label, was, now in (
        ("name", old.name, new.name),
        ("PK", old.pk, new.pk),
        ("FCA", old.fca, new.fca),
        ("first goalie", old.starter.name, new.starter.name),
    ):
        if was != now:
            yield f"{label} {now}, was {was}"
    yield from _men_changed(old.skaters, new.skaters)
    yield from _men_changed(old.goalies, new.goalies)
    yield from _units_changed("line", old.lines, new.lines)
    yield from _units_changed("pair", old.defense, new.defense)


def _units_changed(
    word: str, old: Sequence[Line | Pair], new: Sequence[Line | Pair]
) -> Iterator[str]:
    for number, (before, unit) in enumerate(zip(old, new, strict=True), 1):
        if unit != before:
            yield f"{word} {number} is {', '.join(unit.names)}"


def _men_changed(old: Sequence[Skater | Goalie], new: Sequence[Skater | Goalie]) -> Iterator[str]:
    before, after = ({man.name: man for man in men} for men in (old, new))
    yield from (f"{name} leaves" for name in before if name not in after)
    for name, man in after.items():
        if name not in before:
            yield f"{name} joins"
        elif man.rating != before[name].rating:
            yield f"{name} is rated {man.rating or 'none'}, was {before[name].rating or 'none'}"
        elif man != before[name]:
            yield f"{name}'s figures or marks have changed"
