"""The only code that touches the network: throttled, timed, bounded and named honestly."""

import threading
from collections.abc import Callable
from dataclasses import dataclass
from importlib import metadata
from time import monotonic, sleep
from urllib.parse import urljoin

import requests
import urllib3

from scrapers import limits
from scrapers.net.failures import Blocked, FetchError, Outage, require_online, sites_words

CONNECT_SECONDS = 4
READ_SECONDS = 30
WHOLE_REPLY_SECONDS = 600
LONGEST_WAIT = 60  # told to wait longer than this, we stop and say so
REDIRECTS = 5
REFUSAL_BYTES = 4_096  # as much of a refusal as is read for its message


@dataclass(frozen=True)
class Manners:
    """How one site is to be treated."""

    gap: float  # seconds between requests
    retries: int = 0
    patient: bool = False  # whether a 429 may be waited out


class _Throttle:
    """One for the whole program, so that two builds at once are no faster than one."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._last: dict[Manners, float] = {}

    def wait(self, manners: Manners) -> None:
        with self._lock:
            if manners in self._last:
                sleep(max(0.0, self._last[manners] + manners.gap - monotonic()))
            self._last[manners] = monotonic()


_throttle = _Throttle()
_session = requests.Session()  # it keeps a site's connection open from one request to the next


class _Passing(Exception):
    """A failure that another try may get past."""

    def __init__(self, failure: FetchError, wait: float | None = None) -> None:
        self.failure = failure
        self.wait = wait


def user_agent() -> str:
    try:
        version = metadata.version("proto-hockey")
    except metadata.PackageNotFoundError:
        version = "0"
    return f"proto-hockey/{version} (rates hockey seasons for a tabletop game)"


def fetch(
    url: str, manners: Manners, on_bytes: Callable[[int], None] = lambda received: None
) -> bytes:
    """The whole body, or a `FetchError` whose message is just the cause."""
    require_online()
    tries = 0
    while True:
        tries += 1
        try:
            return _fetch_once(url, manners, on_bytes)
        except _Passing as passing:
            if tries > manners.retries:
                raise passing.failure from None
            sleep(2.0 ** (tries - 1) if passing.wait is None else passing.wait)


def _fetch_once(url: str, manners: Manners, on_bytes: Callable[[int], None]) -> bytes:
    # Redirects are followed here so that each one is throttled like any other request.
    for _ in range(REDIRECTS + 1):
        _throttle.wait(manners)
        try:
            with _session.get(
                url,
                headers={"User-Agent": user_agent()},
                timeout=(CONNECT_SECONDS, READ_SECONDS),
                stream=True,
                allow_redirects=False,
            ) as reply:
                if reply.is_redirect:
                    url = urljoin(url, reply.headers["Location"])
                    continue
                _check_status(reply, manners)
                return _body(reply, on_bytes)
        except requests.exceptions.SSLError as error:
            raise Outage("no secure connection could be made") from error
        except requests.ConnectTimeout as error:
            raise _Passing(Outage(f"there was no answer in {CONNECT_SECONDS} seconds")) from error
        except requests.Timeout as error:
            raise _Passing(Outage(f"there was no reply in {READ_SECONDS} seconds")) from error
        except requests.ConnectionError as error:
            if error.args and isinstance(error.args[0], urllib3.exceptions.ProtocolError):
                raise _Passing(Outage("the connection was dropped")) from error
            raise Outage("no connection could be made") from error
        except (requests.RequestException, ValueError) as error:
            raise FetchError("that is not an address that can be fetched") from error
    raise FetchError("it redirects too many times")


def _check_status(reply: requests.Response, manners: Manners) -> None:
    status = reply.status_code
    if status == 200:
        return
    says = _what_it_says(reply)
    if status == 429:
        asked = reply.headers.get("Retry-After", "").strip()
        wait = int(asked) if asked.isdecimal() and len(asked) < 9 else None
        request = f", and asks for a wait of {wait} seconds" if wait else ""
        blocked = Blocked(f"it answered 429, too many requests{request}{says}")
        if manners.patient and (wait or 0) <= LONGEST_WAIT:
            raise _Passing(blocked, wait or 10)
        raise blocked
    if status in (401, 403, 451):
        raise Blocked(f"it answered {status}, access refused{says}")
    if status >= 500 or status == 408:
        raise _Passing(Outage(f"it answered {status}, a fault at its end{says}"))
    raise FetchError(f"it answered {status}{', not found' if status == 404 else ''}{says}")


def _what_it_says(refusal: requests.Response) -> str:
    try:
        words = sites_words(next(refusal.iter_content(REFUSAL_BYTES), b""))
    except requests.RequestException:
        return ""
    return words and f" ({words})"


def _body(reply: requests.Response, on_bytes: Callable[[int], None]) -> bytes:
    body = bytearray()
    deadline = monotonic() + WHOLE_REPLY_SECONDS
    try:
        for chunk in reply.iter_content(16_384):
            body += chunk
            if len(body) > limits.REPLY_BYTES:
                raise FetchError(
                    f"the reply is too large: the limit is {limits.REPLY_BYTES / 1e6:g} MB"
                )
            if monotonic() > deadline:
                raise Outage(f"the reply took over {WHOLE_REPLY_SECONDS // 60} minutes")
            on_bytes(len(body))
    except requests.RequestException as error:
        raise _Passing(Outage("the download was cut off")) from error
    return bytes(body)
