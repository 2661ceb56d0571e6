"""Keep the garbage collector from holding up a throw.

Every dozen throws or so it would look through all that has been imported, which takes several
times as long as the throw.
"""

import gc
import sys

_modules_set_aside = 0


def set_imports_aside() -> None:
    """Freeze what is in memory, but only after new imports, since frozen cycles are never freed."""
    global _modules_set_aside
    if len(sys.modules) > _modules_set_aside:
        _modules_set_aside = len(sys.modules)
        gc.collect()
        gc.freeze()
