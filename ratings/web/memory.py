"""Keep the garbage collector from holding up a throw."""

import gc
import sys

_PYTHONS_OWN_THRESHOLD = 700

_modules_set_aside = 0


def collect_little_and_often() -> None:
    """A command lets garbage pile up, and clearing such a pile would be a long pause in a game."""
    gc.set_threshold(_PYTHONS_OWN_THRESHOLD)


def set_imports_aside() -> None:
    """Freeze what is in memory, but only after new imports, since frozen cycles are never freed.

    Otherwise every dozen throws or so the collector looks through all that has been imported,
    which takes several times as long as the throw.
    """
    global _modules_set_aside
    if len(sys.modules) > _modules_set_aside:
        _modules_set_aside = len(sys.modules)
        gc.collect()
        gc.freeze()
