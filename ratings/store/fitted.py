"""Keep a fit's numbers in the roster files, without disturbing anything of the user's.

`fitted.json` holds the numbers that fits have written. One in a roster file that is not among them
was set by hand, and a later fit leaves it alone.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from ratings.roster.edit import KINDS, with_values
from ratings.roster.model import Goalie, Holder, Roster, Skater
from ratings.roster.read import LARGEST_FILE, parse_roster
from ratings.roster.write import roster_yaml
from ratings.store.folder import SeasonFolder, read_json, write_json
from scrapers.files import decode_text, read_limited

Numbers = dict[str, int]

_LEDGER = TypeAdapter(dict[str, dict[str, Numbers]])  # by file, and by team or man
_MOST_NAMED = 4


@dataclass
class Stored:
    """What became of the numbers that the user had set, each as `Bobby Clarke: SHOT 30`."""

    kept: list[str] = field(default_factory=list)
    backups: list[Path] = field(default_factory=list)


def is_fitted(roster: Roster) -> bool:
    return _complete(roster)


def estimates_note(roster: Roster) -> str | None:
    """Who plays on estimates, if anybody does."""
    men = [man.name for man in _men(roster) if not _complete(man)]
    if not men:
        return None
    who = ", ".join(men) if len(men) <= _MOST_NAMED else f"{len(men)} men"
    return (
        f"{roster.name}: no fitted numbers for {who}, so they are estimated. "
        "`ratings fit` fits everybody in a season's folder."
    )


class NumberStore:
    def __init__(self, folder: SeasonFolder) -> None:
        self.folder, self.stored = folder, Stored()
        self._path = folder.path / "fitted.json"
        try:
            self._files = _LEDGER.validate_python(read_json(self._path).get("rosters"))
        except ValidationError:  # so every number counts as the user's, and none is lost
            self._files = {}
        # By man and not by file, since he may have been traded since.
        self._ours = {
            (who, name, number)
            for holders in self._files.values()
            for who, numbers in holders.items()
            for name, number in numbers.items()
        }

    def last_written(self, file: str, holder: Holder) -> Numbers:
        return self._files.get(file, {}).get(_who(holder), {})

    def store(self, path: Path, before: Roster, fitted: Roster, force: bool) -> None:
        """With `force`, the user's numbers are replaced too, after a backup."""
        raw = read_limited(path, LARGEST_FILE)  # as it is now, for a fit takes a while
        roster = parse_roster(decode_text(raw), str(path))
        if roster == before and not self.folder.edited(path):
            content = roster_yaml(fitted).encode()
        else:
            content = self._merged(path, raw, roster, fitted, force)
        if content != raw:
            self.folder.amend(path, content)
        self._files[path.name] = {_who(one): _numbers(one) for one in (fitted, *_men(fitted))}
        write_json(self._path, {"format": 1, "rosters": self._files})

    def _merged(self, path: Path, raw: bytes, roster: Roster, fitted: Roster, force: bool) -> bytes:
        found = {(type(one), one.name): _numbers(one) for one in (fitted, *_men(fitted))}
        differing = []

        def values(holder: Holder) -> dict[str, Numbers]:
            new = found.get((type(holder), holder.name), {})
            own = {name: n for name, n in self._set_by_hand(holder) if new.get(name, n) != n}
            if own:
                words = ", ".join(f"{name.upper()} {n}" for name, n in own.items())
                differing.append(f"{holder.name}: {words}")
            return {"fitted": new if force else new | own} if new else {}

        team = values(roster)
        men = {kind: {man.name: values(man) for man in getattr(roster, kind)} for kind in KINDS}
        content = with_values(raw, str(path), team, **men)
        if not force:
            self.stored.kept += differing
        elif differing:
            self.stored.backups.append(self.folder.back_up(path.name, raw))
        return content

    def _set_by_hand(self, holder: Holder) -> list[tuple[str, int]]:
        return [one for one in _numbers(holder).items() if (_who(holder), *one) not in self._ours]


def _men(roster: Roster) -> Iterator[Skater | Goalie]:
    yield from roster.skaters
    yield from roster.goalies


def _who(holder: Holder) -> str:
    if isinstance(holder, Roster):
        return f"team {holder.team}"
    return f"{type(holder).__name__.lower()} {holder.id or holder.name}"


def _numbers(holder: Holder) -> Numbers:
    return holder.fitted.model_dump(by_alias=True, exclude_none=True) if holder.fitted else {}


def _complete(holder: Holder) -> bool:
    return holder.fitted is not None and None not in dict(holder.fitted).values()
