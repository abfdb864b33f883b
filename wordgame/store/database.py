"""The SQLite file, and carrying on when it cannot be used.

Each job opens its own connection, so a disk that recovers, a file set aside and a second game
are all noticed at the next job.
"""

import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from threading import Thread
from typing import NamedTuple, TypeVar

from wordgame.store import copies
from wordgame.store.connections import connect, private_copy, without_shared_memory
from wordgame.store.damage import DamageError, decoding, error_code, is_damage
from wordgame.store.schema import NewerVersionError, is_current, migrate
from wordgame.text import printable

FILE_NAME = "wordgame.db"
_PATIENT_WAIT, _KEY_WAIT = 3.0, 0.1
"""Seconds to wait for another program's lock: outside play, and within it."""
_NO_SHARED_MEMORY = (sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_READONLY)

T = TypeVar("T")
Job = Callable[[sqlite3.Connection], T]
Repair = Callable[[Path], str]
"""Replaces a damaged file with a sound one, and gives an account of that."""

_TROUBLE = (sqlite3.Error, OSError, DamageError, UnicodeDecodeError, NewerVersionError)


class _Unsaved(NamedTuple):
    job: Job[object]
    describe: Callable[[], str]


class Database:
    def __init__(self, folder: Path, repair: Repair) -> None:
        self.path = folder / FILE_NAME
        self.has_failed = False
        self.damage = ""
        """The account of any repair."""
        self.in_play = False
        """A player may be typing, so a lock is waited for only briefly."""
        self.on_failed_save: Callable[[], object] = lambda: None
        self._repair: Repair | None = repair
        self._unsaved: dict[str, _Unsaved] = {}
        self._last_write_failed = self._has_written = self._is_known_damaged = False
        self._lacks_shared_memory = False
        self._snapshot: tuple[object, sqlite3.Connection] | None = None
        self._copier: Thread | None = None
        self._untold: list[str] = []
        self._tell: Callable[[str], None] = self._untold.append

    def read(self, job: Job[T], default: T) -> T:
        """The job's result, or `default` where there is nothing to read."""

        def decoded(connection: sqlite3.Connection) -> T:
            with decoding():
                return job(connection)

        try:
            if not self.path.exists():
                return default
            try:
                return self._run(decoded, writing=False)
            except (sqlite3.OperationalError, PermissionError):
                return decoded(self._read_only_snapshot())
        except _TROUBLE as error:
            self._fail("Cannot read, and so cannot save to,", error)
            return default

    def write(self, name: str, job: Job[object], describe: Callable[[], str]) -> bool:
        """Run the job as one transaction. True means that it is on disk.

        A job that fails is kept for `catch_up`, until a later one of the same name replaces it.
        """
        self._unsaved[name] = _Unsaved(job, describe)
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self._run(job, writing=True)
        except _TROUBLE as error:
            self._last_write_failed = True
            self._fail("Cannot save to", error)
            self.on_failed_save()
            return False
        del self._unsaved[name]
        self._last_write_failed = False
        if self.has_failed and not self._unsaved:
            self.has_failed = False
            self._tell("Saving works again, and everything is saved.")
        return True

    def write_now_or_never(self, name: str, job: Job[object]) -> bool:
        """If the job is saved, any unsaved job of that name is dropped."""
        waiting = self._unsaved.get(name)
        if self.write(name, job, lambda: name):
            return True
        del self._unsaved[name]
        self._unsaved |= {name: waiting} if waiting else {}
        return False

    def is_unsaved(self, name: str | None = None) -> bool:
        """Whether the job of this name, or else any job, is still waiting to be saved."""
        return name in self._unsaved if name else bool(self._unsaved)

    def catch_up(self) -> None:
        for name, unsaved in list(self._unsaved.items()):
            self.write(name, *unsaved)

    def close(self) -> list[str]:
        """Catch up, this time with patience, keep a copy, and describe what is still not saved."""
        self.in_play = self._last_write_failed = False
        self.catch_up()
        self.keep_copy()
        return list(dict.fromkeys(unsaved.describe() for unsaved in self._unsaved.values()))

    def keep_copy(self) -> None:
        """If the file has changed since its last copy, examine it, mend it, and copy it."""
        if self._copier:
            self._copier.join()
        if self._has_written or self._is_known_damaged or copies.are_stale(self.path):
            self._has_written = False
            with suppress(*_TROUBLE):  # the file itself is as safe as it was
                self._run(lambda connection: copies.keep(connection, self.path), writing=False)

    def keep_copy_in_background(self) -> None:
        """For a file that a killed game or an older one left. The next job mends any damage."""

        def keep() -> None:
            try:
                with closing(connect(self.path)) as connection:
                    copies.keep(connection, self.path)
            except _TROUBLE as error:
                self._is_known_damaged = isinstance(error, DamageError)

        # Without shared memory, reading the file would hold up saving.
        if copies.are_stale(self.path) and not (self._lacks_shared_memory or self.has_failed):
            self._copier = Thread(target=keep, daemon=True)
            self._copier.start()

    def tell_with(self, tell: Callable[[str], None]) -> None:
        """Pass on what the player should know: all that has been kept back, and any more."""
        self._tell = tell
        while self._untold:
            tell(self._untold.pop(0))

    def _run(self, job: Job[T], *, writing: bool) -> T:
        try:
            if self._is_known_damaged or copies.is_emptied(self.path):
                raise DamageError
            return self._transact(job, writing=writing)
        except _TROUBLE as error:
            if not (self._repair and self._is_damage(error)):
                raise
        # If one repair does not help, another will not.
        repair, self._repair, self._is_known_damaged = self._repair, None, False
        self.damage = printable(repair(self.path))
        self._tell(self.damage)
        result = self._transact(job, writing=writing)
        self._repair = repair
        return result

    def _transact(self, job: Job[T], *, writing: bool) -> T:
        try:
            connection = self._begin(writing=writing)
        except sqlite3.OperationalError as error:
            if self._lacks_shared_memory or error_code(error) not in _NO_SHARED_MEMORY:
                raise
            self._lacks_shared_memory = True
            connection = self._begin(writing=writing)
        with closing(connection), connection:
            migrate(connection)
            self._snapshot = None
            self._has_written |= writing
            return job(connection)

    def _begin(self, *, writing: bool) -> sqlite3.Connection:
        wait = _KEY_WAIT if self.in_play else _PATIENT_WAIT
        if self._last_write_failed or (self._snapshot and not writing):
            wait = 0  # the lock has been waited for once
        connection = connect(self.path, wait)
        try:
            if self._lacks_shared_memory:
                without_shared_memory(connection)
            if not is_current(connection) or writing:
                # With a write-ahead log, a backup or a browser that is reading holds nothing up.
                connection.execute("PRAGMA journal_mode = WAL")
                connection.execute("BEGIN IMMEDIATE")
            else:
                connection.execute("BEGIN")
        except BaseException:
            connection.close()
            raise
        return connection

    def _read_only_snapshot(self) -> sqlite3.Connection:
        """With no room or right to write, even the log's index or a migration, read a copy."""
        stamp = copies.stamp(self.path)
        if self._snapshot is None or self._snapshot[0] != stamp:
            snapshot = connect(":memory:")
            with private_copy(self.path) as file:
                file.backup(snapshot)
            migrate(snapshot)
            self._snapshot = stamp, snapshot
        return self._snapshot[1]

    def _is_damage(self, error: Exception) -> bool:
        def is_sound() -> bool:
            with suppress(OSError), private_copy(self.path) as copy:
                return copies.is_sound(copy)
            return True  # nothing shows otherwise

        return is_damage(error, is_sound)

    def _fail(self, trouble: str, error: Exception) -> None:
        if self.has_failed:
            return
        if isinstance(error, NewerVersionError):
            cause = "it is from a newer version of wordgame, and is left untouched"
        elif self._is_damage(error):
            cause = "it is damaged"
        else:
            cause = (getattr(error, "strerror", None) or str(error)).lower()
        self.has_failed = True
        self._tell(printable(f"{trouble} {self.path}: {cause}."))
