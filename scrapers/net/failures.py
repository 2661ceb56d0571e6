"""The ways a fetch fails. Each source adds its own advice to the cause given here."""

import os

from scrapers.errors import UserError


class FetchError(UserError):
    """A reply that is of no use, for a reason other than those below."""


class Offline(FetchError):
    """The user has forbidden the network."""


class Blocked(FetchError):
    """The site refuses us."""


class Outage(FetchError):
    """The site can't be reached, or is failing."""


def require_online() -> None:
    if os.environ.get("RATINGS_OFFLINE", "").strip().lower() not in ("", "0", "no", "false"):
        raise Offline("RATINGS_OFFLINE forbids the network")
