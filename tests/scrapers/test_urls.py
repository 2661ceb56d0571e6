import socket
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from scrapers.net import client
from tests.scrapers.helpers import REFERENCE, TYPED, figures, load, refusal

NAMES = ("league_new.html", "skaters_new.html", "goalies_new.html")
URLS = [f"https://pages.test/{name}" for name in NAMES]


@pytest.fixture
def site(web):
    for name, url in zip(NAMES, URLS, strict=True):
        web.get(url, body=(REFERENCE / name).read_bytes(), content_type="text/html")
    return web


def test_only_the_given_pages_are_fetched_three_seconds_apart(site, clock):
    assert figures(load(*URLS)) == figures(load(TYPED))
    assert ([call.request.url for call in site.calls], clock.now) == (URLS, 6)
    load(*URLS)
    assert len(site.calls) == 3
    load(*URLS, refresh=True)
    assert len(site.calls) == 6


@pytest.mark.parametrize("status", [403, 429])
def test_the_first_refusal_stops_everything(site, status):
    site.replace("GET", URLS[1], status=status, headers={"Retry-After": "1"})
    message = refusal(load, *URLS)
    assert str(status) in message
    assert "save it" in message
    assert len(site.calls) == 2


def test_endless_redirects(site):
    site.replace("GET", URLS[0], status=302, headers={"Location": URLS[0]})
    assert "redirects too many times" in refusal(load, *URLS)


def test_one_connection_serves_every_request(monkeypatch):
    monkeypatch.delenv("RATINGS_OFFLINE")
    monkeypatch.setenv("no_proxy", "127.0.0.1")

    class SaysThePort(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"

        def do_GET(self):
            self.wfile.write(b"HTTP/1.1 200 OK\r\nContent-Length: 5\r\n\r\n")
            self.wfile.write(b"%5d" % self.client_address[1])

    with ThreadingHTTPServer(("127.0.0.1", 0), SaysThePort) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}/"
        ports = {client.fetch(url, client.Manners(gap=0)) for _ in range(3)}
        server.shutdown()
    assert len(ports) == 1


def test_offline():
    assert "RATINGS_OFFLINE" in refusal(load, URLS[0])


@pytest.mark.parametrize(
    ("reply", "message"),
    [(b"HTTP/1.1 200 OK\r\nContent-Length: 999\r\n\r\n<html>", "cut off"), (None, "no reply")],
)
def test_a_server_that_breaks_off_or_never_answers(monkeypatch, clock, reply, message):
    monkeypatch.delenv("RATINGS_OFFLINE")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(client, "READ_SECONDS", 5 if reply else 0.05)

    def serve():
        with listener.accept()[0] as connection:
            connection.recv(4096)
            connection.sendall(reply)

    with socket.create_server(("127.0.0.1", 0)) as listener:
        if reply:
            threading.Thread(target=serve, daemon=True).start()
        assert message in refusal(load, f"http://127.0.0.1:{listener.getsockname()[1]}/page")
