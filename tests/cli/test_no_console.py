import sys
from pathlib import Path


def test_a_command_runs_without_a_console(ratings, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", None)
        patch.setattr(sys, "stderr", None)
        assert ratings("build").code == 0
    assert list(Path("output").rglob("BAY.yaml"))
