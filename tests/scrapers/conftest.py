import pytest
import responses

from scrapers.net import client


@pytest.fixture
def clock(monkeypatch):
    """Waiting takes no time, but is counted."""

    class Clock:
        now = 0.0

        def sleep(self, seconds):
            self.now += seconds

    clock = Clock()
    monkeypatch.setattr(client, "sleep", clock.sleep)
    monkeypatch.setattr(client, "monotonic", lambda: clock.now)
    monkeypatch.setattr(client, "_throttle", client._Throttle())
    return clock


@pytest.fixture
def web(clock, monkeypatch, tmp_path):
    """Online, with an empty cache, and every request answered by a mock."""
    with responses.RequestsMock(assert_all_requests_are_fired=False) as mock:
        monkeypatch.delenv("RATINGS_OFFLINE")
        monkeypatch.setenv("RATINGS_CACHE", str(tmp_path / "cache"))
        yield mock
