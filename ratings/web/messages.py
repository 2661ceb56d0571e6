"""Messages written for the command line, reworded to point at the controls on a page."""

import logging
import os
import re

from scrapers.errors import UserError

# Each flag's label on the Build page, or wherever else it has a control.
_WITH_VALUE = {
    "season": "Season",
    "league": "League",
    "scale": "Scale",
    "min-goalie-games": "Fewest games for a goalie’s grade",
    "alias": "Other spellings of teams",
    "shootout-goals": "Shootout goals",
    "source": "Source",
    "overtime": "Overtime",
    "rules": "Rules",
    "seed": "Seed",
    "runs": "Runs",
    "games": "Games",
}
_ALONE = {
    "force": "Replace my edits",
    "refresh": "Fetch again",
    "from": "Your own files",
    "schedule": "Schedule",
}
_PHRASES = {
    "run `ratings build` with no --season": "choose it on the Build page",
    "with --from FOLDER or RATINGS_DATABANK": "by giving its CSV files to “Your own files”",
    "Add --from with": "Add a file with",
    " --season picks another.": "",
    " `ratings fit` says how close it plays.": "",
    "`ratings fit`": "“Fit the season”, on a team's sheet,",
}
_VALUE = (
    r'"[^"]*"|[0-9][0-9-]*|[A-Z][A-Z0-9_]+\b|\S+=\S+'
    r"|(?:games|era|included|excluded|databank|nhl|fitted|arc|classic|playoff)\b"
)
_FLAG = re.compile(rf"(?<![\w-])--([a-z]+(?:-[a-z]+)*)(?: ({_VALUE}))?")


def for_a_page(message: str) -> str:
    for phrase, words in _PHRASES.items():
        message = message.replace(phrase, words)
    return _FLAG.sub(_control, message)


def _control(found: re.Match[str]) -> str:
    flag, value = found[1], (found[2] or "").strip('"')
    if flag in _WITH_VALUE:
        return f"“{_WITH_VALUE[flag]}{f': {value}' * bool(value)}”"
    return f"“{_ALONE[flag]}” {value}".rstrip() if flag in _ALONE else found[0]


def failure_words(error: Exception) -> str:
    """What to tell the user about any failure. Never a traceback."""
    if isinstance(error, UserError):
        return str(error)
    if isinstance(error, OSError):
        return f"Can't use {error.filename or 'a file'}: {error.strerror or error}."
    words = f"This is a fault in proto-hockey, not a mistake of yours. Please report it: {error!r}"
    details = error if os.environ.get("RATINGS_DEBUG") else None
    logging.getLogger(__package__).error(words, exc_info=details)
    return words
