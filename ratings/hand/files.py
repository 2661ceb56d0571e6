"""Saved games: a file each, in the output folder's `games`."""

from dataclasses import dataclass
from datetime import datetime
from itertools import count
from pathlib import Path

from ratings.hand.game import HandGame
from ratings.store.change import changing, take_back_unfinished
from scrapers.errors import UserError
from scrapers.files import clear_drafts, expanded, read_limited, write_atomic
from scrapers.teams import fold

LARGEST_SAVE = 5_000_000


class PlayedElsewhere(UserError):
    """Another window has moved the same game on. Open it again."""

    def __init__(self) -> None:
        super().__init__("This game has been played on in another window. Open it again.")


@dataclass(frozen=True)
class SavedGame:
    path: Path
    saved_at: datetime
    game: HandGame | None  # None if it can't be opened...
    problem: str = ""  # ...for this reason


class _SaveFile:
    def __init__(self, path: Path, content: bytes) -> None:
        self.path, self.content = path, content

    def __call__(self, content: bytes) -> None:
        if self.path.exists() and read_limited(self.path, LARGEST_SAVE) != self.content:
            raise PlayedElsewhere
        clear_drafts(self.path)
        write_atomic(self.path, content)
        self.content = content


def games_folder(out: Path) -> Path:
    return expanded(out) / "games"


def save_new(game: HandGame, out: Path) -> Path:
    """Give a new game a file of its own, to which it then saves every step."""
    away, home = (fold(one.team).upper()[:20] for one in (game.save.away, game.save.home))
    folder, content = games_folder(out), game.as_json()
    with changing(expanded(out)) as change:
        paths = (folder / f"{away}-at-{home}-{number}.json" for number in count(1))
        path = next(one for one in paths if not one.exists())
        change.write(path, content)
    game.keep = _SaveFile(path, content)
    return path


def open_game(path: Path) -> HandGame:
    """Open a saved game, which goes on saving to the same file."""
    raw = read_limited(path, LARGEST_SAVE)
    return HandGame.from_json(raw, str(path), _SaveFile(path, raw))


def save_files(out: Path) -> list[Path]:
    """List the saved games, the latest first."""
    take_back_unfinished(expanded(out))
    paths = (path for path in games_folder(out).glob("*.json") if path.is_file())
    whole = (path for path in paths if path.stat().st_size)  # an empty one was never begun
    return sorted(whole, key=lambda path: (path.stat().st_mtime_ns, path.name), reverse=True)


def saved_game(path: Path) -> SavedGame:
    saved_at = datetime.fromtimestamp(path.stat().st_mtime)
    try:
        return SavedGame(path, saved_at, open_game(path))
    except UserError as error:
        return SavedGame(path, saved_at, None, error.message)
