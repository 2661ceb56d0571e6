"""Compile the kernel once, and keep it on disk.

numba keeps its cache beside the source or, where that is read-only, in the user's cache folder. It
takes a cached function as fresh while that function's own file is unchanged, whatever has happened
to the functions that it calls. So the entry point is named after a digest of the whole kernel.
"""

import hashlib
import inspect
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from types import FunctionType
from typing import Any

import numba
import numpy as np
from numba.core import event

from ratings.bulk import kernel
from ratings.bulk.kernel import runs
from ratings.bulk.kernel.jit import OPTIONS
from scrapers.progress import Progress

NOTICE = "Compiling the simulator (only the first time)"

_lock = threading.Lock()
_ready: list[Callable[..., None]] = []


def compiled_kernel(arguments: tuple[Any, ...], progress: Progress) -> Callable[..., None]:
    """`runs.play_runs`, for arguments of the same types as these. It runs without the GIL."""
    if not _lock.acquire(blocking=False):
        progress(NOTICE, 0, None)  # another thread is at it
        _lock.acquire()
    try:
        if not _ready:
            with event.install_listener("numba:compile", _Notice(progress)):
                _ready.append(_load(tuple(numba.typeof(argument) for argument in arguments)))
        return _ready[0]
    finally:
        _lock.release()


def digest() -> str:
    """Of the kernel's source, and of every constant that it takes from elsewhere."""
    sha = hashlib.sha256(numba.__version__.encode())
    for name, module in sorted(sys.modules.copy().items()):
        if name.startswith(f"{kernel.__name__}."):
            sha.update(Path(inspect.getfile(module)).read_bytes())
            for key, value in vars(module).items():
                if key.isupper() and isinstance(value, int | np.integer | np.dtype):
                    sha.update(f"{key}={value!r}".encode())
    return sha.hexdigest()[:16]


def _load(signature: tuple[Any, ...]) -> Callable[..., None]:
    entry = FunctionType(runs.play_runs.__code__, vars(runs))
    entry.__qualname__ = f"{entry.__name__}_{digest()}"
    dispatcher: Any = numba.njit(nogil=True, **OPTIONS)(entry)
    with suppress(RuntimeError):  # there is nowhere to write
        dispatcher.enable_caching()
    dispatcher.compile(signature)
    dispatcher.disable_compile()
    return dispatcher  # type: ignore[no-any-return]


class _Notice(event.Listener):
    """numba tells this when it compiles, which it doesn't when the cache serves."""

    def __init__(self, progress: Progress) -> None:
        self.progress = progress
        self.given = False

    def on_start(self, event: object) -> None:
        if not self.given:
            self.given = True
            self.progress(NOTICE, 0, None)

    def on_end(self, event: object) -> None:
        pass
