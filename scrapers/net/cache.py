"""Where downloads are kept."""

import os
from pathlib import Path

from platformdirs import user_cache_path


def cache_folder() -> Path:
    """The folder is made by whatever first writes to it."""
    chosen = os.environ.get("RATINGS_CACHE")
    return Path(chosen).expanduser() if chosen else user_cache_path("proto-hockey", False)
