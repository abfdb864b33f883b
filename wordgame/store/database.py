"""The SQLite file, and carrying on when it cannot be used.

Each job opens its own connection, so a disk that recovers, a file set aside and a second game
are all noticed at the next job.
"""

import sqlite3
import time
from collections.abc import Callable
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from typing import TypeVar

from wordgame.store.schema import MIGRATIONS
from wordgame.text import printable

FILE_NAME = "wordgame.db"
_LOCK_WAIT_SECONDS = 3
_DAMAGED = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)

T = TypeVar("T")
Job = Callable[[sqlite3.Connection], T]


class _NewerVersionError(Exception):
    pass


class Database:
    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        self.has_failed = False
        self.damage = ""
        self._untold: list[str] = []
        self._tell: Callable[[str], None] = self._untold.append

    def read(self, job: Job[T], default: T) -> T:
        """The job's result, or `default` where there is nothing to read."""
        return self._attempt(job, default, writing=False)

    def write(self, job: Job[object]) -> bool:
        """Run the job as one transaction. True means that it is on disk."""

        def succeed(connection: sqlite3.Connection) -> bool:
            job(connection)
            return True

        return self._attempt(succeed, False, writing=True)

    def tell_with(self, tell: Callable[[str], None]) -> None:
        """Pass on what the player should know: all that has been kept back, and any more."""
        self._tell = tell
        while self._untold:
            tell(self._untold.pop(0))

    def _attempt(self, job: Job[T], default: T, *, writing: bool) -> T:
        try:
            try:
                return self._run(job, default, writing=writing)
            except sqlite3.DatabaseError as error:
                if getattr(error, "sqlite_errorcode", 0) & 0xFF not in _DAMAGED:
                    raise
                self._set_aside()
                return self._run(job, default, writing=writing)
        except _NewerVersionError:
            self._fail("it is from a newer version of wordgame, and is left untouched", writing)
        except (sqlite3.Error, OSError) as error:
            self._fail(getattr(error, "strerror", None) or str(error), writing)
        return default

    def _run(self, job: Job[T], default: T, *, writing: bool) -> T:
        if writing:
            self.path.parent.mkdir(parents=True, exist_ok=True)
        elif not self.path.exists():
            return default
        connection = sqlite3.connect(self.path, timeout=_LOCK_WAIT_SECONDS, isolation_level=None)
        with closing(connection), connection:
            connection.row_factory = sqlite3.Row
            behind = _version(connection) < len(MIGRATIONS)
            connection.execute("BEGIN IMMEDIATE" if writing or behind else "BEGIN")
            _migrate(connection)
            return job(connection)

    def _set_aside(self) -> None:
        stamp = time.strftime("%Y%m%d-%H%M%S")
        names = (self.path.with_name(f"damaged-{stamp}-{n}.db") for n in count(1))
        aside = next(name for name in names if not name.exists())
        self.path.rename(aside)
        with suppress(FileNotFoundError):
            Path(f"{self.path}-journal").rename(f"{aside}-journal")
        self.damage = printable(f"Your saved games were damaged. The file is set aside as {aside}")
        self._tell(self.damage)

    def _fail(self, cause: str, writing: bool) -> None:
        if not self.has_failed:
            trouble = "Cannot save to" if writing else "Cannot read, and so cannot save to,"
            self._tell(printable(f"{trouble} {self.path}: {cause.lower()}."))
        self.has_failed = True


def _version(connection: sqlite3.Connection) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > len(MIGRATIONS):
        raise _NewerVersionError
    return version


def _migrate(connection: sqlite3.Connection) -> None:
    for version in range(_version(connection), len(MIGRATIONS)):
        for statement in MIGRATIONS[version]:
            connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {version + 1}")
