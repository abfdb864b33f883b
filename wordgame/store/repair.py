"""Replacing a damaged database: its kept copies, with all that can still be read of it."""

import sqlite3
import time
from contextlib import closing, suppress
from datetime import datetime
from itertools import count
from pathlib import Path

from filelock import FileLock

from wordgame.files import writing
from wordgame.store import copies
from wordgame.store.connections import write_copy
from wordgame.store.merging import merge, merge_choices, salvaged
from wordgame.store.schema import empty
from wordgame.text import counted, listed

_LOCK_WAIT_SECONDS = 60
_CONTENTS = {
    "rounds": "rounds",
    "cards": "practice cards",
    "sittings": "practice cards",
    "words": "collected words",
    "rivals": "rivals",
    "friends": "friends' names",
    "matches": "matches",
    "discarded": "discarded rounds",
    "settings": "settings",
}


def repair(path: Path) -> str:
    """No file is deleted. The result says what is missing."""
    inode = path.stat().st_ino
    with FileLock(path.with_name("repair.lock"), timeout=_LOCK_WAIT_SECONDS):
        if path.stat().st_ino != inode:
            return "Your saved games were damaged, and another game has mended them."
        with closing(empty()) as mended:
            account = _fill(mended, path)
            with writing(path) as partial:
                write_copy(mended, partial)
                aside = _set_aside(path)
    return f"Your saved games were damaged. {account} The damaged file is set aside as {aside}"


def _fill(mended: sqlite3.Connection, path: Path) -> str:
    kept = [copy for copy in copies.paths(path) if copy.exists()]
    sound_copies = []
    with salvaged(path) as damaged:
        merge_choices(mended, damaged.rows)
        for copy in kept:
            with salvaged(copy) as earlier:
                merge_choices(mended, earlier.rows)
                _, unreadable, lost = merge(mended, earlier.rows)
                sound_copies += [] if earlier.unread or unreadable or lost else [copy]
        _, unreadable, lost = merge(mended, damaged.rows)
        unfinished = damaged.rows.execute("SELECT name FROM rounds WHERE NOT finished").fetchall()
    names = {name for (name,) in mended.execute("SELECT name FROM rounds")}
    missing = len((damaged.round_names | lost) - names)
    doubtful = damaged.unread | unreadable
    is_set_back = (lost & names) or (unfinished and "moves" in doubtful)
    doubtful |= {"rounds"} if is_set_back else set()
    said = [f"{counted(len(names), 'round')} could be kept"]
    said += [f"{missing:,} could not be read"] if missing else []
    kinds = listed(list(dict.fromkeys(name for t, name in _CONTENTS.items() if t in doubtful)))
    if not kinds:
        return f"{', and '.join(said)}. Nothing {'else ' if missing else ''}is missing."
    if not sound_copies:
        return f"{', and '.join(said)}. There was no sound copy, so some {kinds} may be missing."
    copied = datetime.fromtimestamp(sound_copies[0].stat().st_mtime)
    return (
        f"{', and '.join(said)}. All up to {copied:%Y-%m-%d %H:%M} is restored from a copy. "
        f"Later changes to your {kinds} may be missing."
    )


def _set_aside(path: Path) -> Path:
    stamp = time.strftime("%Y%m%d-%H%M%S")
    names = (path.with_name(f"damaged-{stamp}-{n}.db") for n in count(1))
    aside = next(name for name in names if not name.exists())
    with writing(aside, like=path) as partial:
        partial.write_bytes(path.read_bytes())
    for companion in "-wal", "-shm", "-journal":
        with suppress(FileNotFoundError):
            Path(f"{path.resolve()}{companion}").rename(f"{aside}{companion}")
    return aside
