"""Keep other websites out. They can't reach this server, but they can make a browser do so."""

import re

from flask import Flask, Response, abort, request

from scrapers import limits

LARGEST_FORM = 500_000
LARGEST_UPLOAD = limits.TOTAL_BYTES + 1_000_000  # with room for the form around the files

_OWN_HOST = re.compile(r"(127\.0\.0\.1|localhost|\[::1\])(:[0-9]{1,5})?", re.IGNORECASE)
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
        "font-src 'self'; connect-src 'self'; form-action 'self'; base-uri 'none'; "
        "frame-ancestors 'none'"
    ),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def guard(app: Flask) -> None:
    app.config.update(
        MAX_CONTENT_LENGTH=LARGEST_FORM,
        MAX_FORM_PARTS=2000,
        SESSION_COOKIE_NAME="proto-hockey",
        SESSION_COOKIE_SAMESITE="Strict",
    )
    app.before_request(_refuse_strangers)
    app.after_request(_add_headers)


def _refuse_strangers() -> None:
    # A stranger's name can be made to point at this computer, so the name itself is checked.
    host = request.headers.get("Host", "")
    if not _OWN_HOST.fullmatch(host):
        abort(_refusal("Proto Hockey answers only as 127.0.0.1 or localhost.", 400))
    if request.method in ("GET", "HEAD"):
        return
    own = f"http://{host.lower()}"
    claimed = request.headers.get("Origin") or request.headers.get("Referer") or own
    site = request.headers.get("Sec-Fetch-Site", "none")
    if not f"{claimed.lower()}/".startswith(f"{own}/") or site not in ("same-origin", "none"):
        abort(_refusal("Proto Hockey takes orders only from its own pages.", 403))


def _refusal(words: str, status: int) -> Response:
    """Refuse in plain text, since our own pages would tell the stranger what is here."""
    return Response(words + "\n", status, mimetype="text/plain")


def _add_headers(response: Response) -> Response:
    response.headers.update(_HEADERS)
    response.headers.setdefault("Cache-Control", "no-store")  # Back must not show a stale game
    return response
