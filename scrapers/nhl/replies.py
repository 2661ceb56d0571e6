"""Asking the API for one list, and proving that all of it came."""

import json
from dataclasses import dataclass
from typing import Any
from urllib.parse import quote, urlencode

from scrapers import limits
from scrapers.errors import UserError
from scrapers.files import decode_text
from scrapers.formats.replies import parse_reply
from scrapers.net.failures import FetchError, require_online
from scrapers.nhl.snapshot import Snapshot

STATS_API = "https://api.nhle.com/stats/rest/en/"
WEB_API = "https://api-web.nhle.com/v1/"
SECONDS_BETWEEN_REQUESTS = 0.6  # two a second are reported to be safe
RETRIES = 3
PAGE = 100  # the most that a positive limit returns
MOST_PAGES = 100  # results stop at 10,000 anyway
Rows = list[dict[str, Any]]


class ChangedLayout(FetchError):
    """A reply that is not in the form we know."""


class Incomplete(FetchError):
    """A reply with fewer different rows than it says there are."""


class NotKept(FetchError):
    """A reply that a snapshot lacks, when the network is not to be used."""


@dataclass(frozen=True)
class Replies:
    snapshot: Snapshot
    online: bool

    def findings(self, name: str, path: str, where: str, key: str) -> Rows:
        """Every row of a stats API list. Sorting by the id keeps pages from overlapping."""
        query = {"cayenneExp": where} if where else {}
        query["sort"] = json.dumps([{"property": key, "direction": "ASC"}], separators=(",", ":"))
        try:
            rows, total = self._page(name, path, query | {"start": "0", "limit": "-1"}, key)
            for _ in range(MOST_PAGES):
                if not 0 < len(rows) < total:
                    break
                paging = {"start": str(len(rows)), "limit": str(PAGE)}
                more, _ = self._page(f"{name}.from-{len(rows)}", path, query | paging, key)
                if not more:
                    break
                rows += more
            distinct = {row[key]: row for row in rows}
            if len(distinct) != total:
                raise Incomplete(
                    f"{path} says it has {total} rows, but sent {len(distinct)} different ones"
                )
        except (ChangedLayout, Incomplete):
            if self.online:
                self.snapshot.forget(name)
            raise
        return list(distinct.values())

    def standings(self, day: str) -> Rows:
        rows = self._reply("standings", f"{WEB_API}standings/{day}").get("standings")
        if not isinstance(rows, list) or not all(isinstance(row, dict) for row in rows):
            raise ChangedLayout("the standings have no list of teams")
        return rows

    def _page(self, name: str, path: str, query: dict[str, str], key: str) -> tuple[Rows, int]:
        reply = self._reply(name, f"{STATS_API}{path}?{urlencode(query, quote_via=quote)}")
        rows, total = reply.get("data"), reply.get("total")
        if not isinstance(rows, list) or not isinstance(total, int):
            raise ChangedLayout(f"{path} has no `data` list with a `total`")
        if max(total, len(rows)) > limits.ROWS:
            raise ChangedLayout(f"{path} has too many rows: the limit is {limits.ROWS:,}")
        if not all(isinstance(row, dict) and isinstance(row.get(key), int) for row in rows):
            raise ChangedLayout(f"{path} has rows without a `{key}`")
        return rows, total

    def _reply(self, name: str, url: str) -> dict[str, Any]:
        if kept := _as_object(self.snapshot.read(name) or b""):
            return kept
        if not self.online:
            raise NotKept(f"{name} is not in the cache")
        require_online()
        from scrapers.net.client import Manners, fetch

        raw = fetch(url, Manners(SECONDS_BETWEEN_REQUESTS, RETRIES, patient=True))
        reply = _as_object(raw)
        if reply is None:
            raise ChangedLayout(
                f"{url.partition('?')[0]} did not answer with a JSON object within our limits"
            )
        self.snapshot.write(name, raw)
        return reply


def _as_object(raw: bytes) -> dict[str, Any] | None:
    try:
        reply = parse_reply(decode_text(raw), "The reply")
    except UserError:
        return None
    return reply if isinstance(reply, dict) else None
