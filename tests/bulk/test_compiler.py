"""The compiled code's cache, each time in a new process on a copy of the package.

The copy's entry point is a tiny one that calls into another file, so it compiles in a moment.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import ratings

ENTRY = """
play_fixture = Kernel = None

def play_runs(number):
    return play_fixture(number)
"""
CALLED = """
from ratings.engine.clock import PERIODS
from ratings.kernel.jit import compiled

@compiled
def answer(number):
    return number * PERIODS
"""
PROGRAM = """
import signal
from types import SimpleNamespace
from ratings.bulk.compiler import compiled_kernel
from ratings.rulesets.classic.kernel import answer

def progress(task, done, total):
    print("notice")
    {on_notice}

signal.signal(signal.SIGINT, signal.default_int_handler)
try:
    kernel = SimpleNamespace(name="tiny", play_fixture=answer)
    print(compiled_kernel(kernel, (1,), progress)(10))
except KeyboardInterrupt:
    print("stopped")
assert signal.getsignal(signal.SIGINT) is signal.default_int_handler
"""


@pytest.fixture
def kernel(tmp_path):
    source = Path(ratings.__file__).parent
    shutil.copytree(source, tmp_path / "ratings", ignore=shutil.ignore_patterns("__pycache__"))
    kernel = tmp_path / "ratings" / "kernel"
    (kernel / "runs.py").write_text(ENTRY)
    (kernel.parent / "rulesets" / "classic" / "kernel.py").write_text(CALLED)
    return kernel


def run(kernel, on_notice="pass"):
    root = kernel.parent.parent
    env = {name: value for name, value in os.environ.items() if name != "NUMBA_CACHE_DIR"}
    env |= {
        "XDG_CACHE_HOME": str(root / "user"),
        "PYTHONPATH": str(Path(ratings.__path__[0]).parent),
    }
    program = [sys.executable, "-B", "-c", PROGRAM.format(on_notice=on_notice)]
    done = subprocess.run(program, cwd=root, env=env, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout.split()


def edit(path, old, new):
    path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")


def test_it_is_compiled_again_only_when_it_is_stale_or_damaged(kernel):
    assert run(kernel) == ["notice", "30"]
    assert run(kernel) == ["30"]
    edit(kernel.parent / "rulesets" / "classic" / "kernel.py", "*", "+")
    assert run(kernel) == ["notice", "13"]
    edit(kernel.parent / "engine" / "clock.py", "PERIODS = 3", "PERIODS = 4")
    assert run(kernel) == ["notice", "14"]
    for path in kernel.glob("__pycache__/*.nbc"):
        path.write_bytes(path.read_bytes()[:100])
    assert run(kernel) == ["notice", "14"]


@pytest.mark.skipif(sys.platform != "linux", reason="moves the user's cache folder as Linux does")
def test_a_read_only_install_keeps_it_in_the_users_folder_or_does_without(kernel):
    (kernel / "__pycache__").touch()  # a file in its way stops root too
    assert run(kernel) == ["notice", "30"]
    assert run(kernel) == ["30"]
    user = kernel.parent.parent / "user"
    shutil.rmtree(user)
    user.touch()
    assert run(kernel) == ["notice", "30"]


def test_ctrl_c_stops_the_compile(kernel):
    assert run(kernel, "signal.raise_signal(signal.SIGINT); print('held')") == [
        "notice",
        "held",
        "stopped",
    ]
