"""How the kernel's functions are compiled.

numba optimizes a function again in each function above it, so the first compile is as slow as the
calls are deep and the code is large. `merged` and `keep_apart` are there to hold both down.
"""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
from numba import types
from numba.core.cpu import CPUTargetOptions
from numba.extending import intrinsic, register_jitable

F = TypeVar("F", bound=Callable[..., Any])

# With NUMBA_DISABLE_JIT=1 nothing is compiled, and a debugger can step through a kernel.
PLAIN_PYTHON = bool(numba.config.DISABLE_JIT)  # type: ignore[attr-defined]

# The kernel allocates nothing and never divides by zero, so it does without numba's reference
# counts and checks. The private options only save time, so a numba without them still serves.
_PRIVATE = {"_nrt": False, "no_cfunc_wrapper": True}
OPTIONS: dict[str, Any] = {"error_model": "numpy"} | {
    name: value for name, value in _PRIVATE.items() if hasattr(CPUTargetOptions, name)
}


def compiled(function: F) -> F:
    """Compile a function that only compiled code calls."""
    return register_jitable(forceinline=False, **OPTIONS)(function)


def inlined(function: F) -> F:
    """Compile a small function that runs on most plays, to be copied into its callers."""
    return register_jitable(forceinline=True, **OPTIONS)(function)


def merged(function: F) -> F:
    """Compile a large function that has a single caller, as part of that caller."""
    return cast(F, numba.njit(inline="always", **OPTIONS)(function))


def _never_inline(typing_context: Any) -> Any:
    def mark(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        builder.function.attributes.add("noinline")
        return context.get_dummy_value()

    return types.none(), mark


# Called first in a function, this stops its code from being copied into its callers.
keep_apart: Callable[..., Any] = (lambda: None) if PLAIN_PYTHON else intrinsic(_never_inline)
