"""Run a kernel as plain Python, which is what NUMBA_DISABLE_JIT=1 asks for."""

from collections.abc import Callable
from typing import Any

import numpy as np


def play_uncompiled(entry: Callable[..., None], *arguments: Any) -> None:
    with np.errstate(over="ignore"):  # the dice's words are meant to wrap round
        entry(*map(_as_compiled, arguments))


def _as_compiled(value: Any) -> Any:
    """Make a value behave as it does in compiled code.

    numpy's own small numbers overflow, and its truth values can't be subtracted. Python's can.
    """
    if isinstance(value, tuple):
        return tuple(map(_as_compiled, value))
    if isinstance(value, np.ndarray | np.void):
        return _View(value)
    if isinstance(value, np.generic) and not isinstance(value, np.uint64):
        return value.item()
    return value


class _View:
    """An array, or a struct whose fields are read and written as attributes."""

    def __init__(self, data: Any) -> None:
        vars(self)["_data"] = data

    def __len__(self) -> int:
        return len(self._data)

    def __getitem__(self, key: Any) -> Any:
        return _as_compiled(self._data[key])

    def __setitem__(self, key: Any, value: Any) -> None:
        self._data[key] = value._data if isinstance(value, _View) else value

    def __getattr__(self, name: str) -> Any:
        is_field = name in (self._data.dtype.names or ())
        return self[name] if is_field else getattr(self._data, name)

    def __setattr__(self, name: str, value: Any) -> None:
        self[name] = value
