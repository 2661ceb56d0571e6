import pytest

from ratings.fit.fitted import season


@pytest.fixture
def short_fit(monkeypatch):
    """Every step of the fit, in two short rounds, where closeness is not the point."""
    rounds = [
        season._Round(3000, 0, "as ex pull pen era shot"),
        season._Round(3000, 0, "points save settle"),
    ]
    monkeypatch.setattr(season, "_ROUNDS", rounds)
    monkeypatch.setattr("ratings.fit.fitted.search._SIZES", (1,))
    monkeypatch.setattr("ratings.actions.replays._CHECK_GAMES", 1)
