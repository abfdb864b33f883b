"""Where saved data and caches live."""

import os
from pathlib import Path


def data_folder() -> Path:
    return _folder("user_data_dir")


def cache_folder() -> Path:
    return _folder("user_cache_dir")


def _folder(kind: str) -> Path:
    if home := os.environ.get("WORDGAME_HOME"):
        return Path(home).expanduser()
    import platformdirs

    return Path(getattr(platformdirs, kind)("wordgame", appauthor=False))
