"""How the kernel's functions are compiled."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba

F = TypeVar("F", bound=Callable[..., Any])

# The kernel allocates nothing and never divides by zero, so it does without numba's reference
# counts and checks. Only the entry point is called from Python, so only it needs a wrapper.
OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


def compiled(function: F) -> F:
    """For a function that only other compiled functions call."""
    return cast(F, numba.njit(no_cpython_wrapper=True, **OPTIONS)(function))


def inlined(function: F) -> F:
    """The same, for one that runs on most plays."""
    return cast(F, numba.njit(no_cpython_wrapper=True, forceinline=True, **OPTIONS)(function))
