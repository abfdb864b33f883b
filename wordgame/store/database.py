"""The SQLite file, and carrying on when it cannot be used.

Each job opens its own connection, so a disk that recovers, a file set aside and a second game
are all noticed at the next job.
"""

import shutil
import sqlite3
import time
from collections.abc import Callable
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple, TypeVar

from wordgame.files import write_file
from wordgame.store.damage import DamageError, decoding, is_damage
from wordgame.store.schema import NewerVersionError, is_current, migrate
from wordgame.text import printable

FILE_NAME = "wordgame.db"
_PATIENT_WAIT, _KEY_WAIT = 3.0, 0.1
"""Seconds to wait for another program's lock: outside play, and within it."""
_PASSING_LOCKS = 3
"""In play, so many locks in a row go untold: a second game's are gone in a moment."""

T = TypeVar("T")
Job = Callable[[sqlite3.Connection], T]
Rescue = Callable[[bytes], tuple[bytes, str]]
"""It makes a sound database of what a damaged one holds, and says how much that was."""

_TROUBLE = (sqlite3.Error, OSError, DamageError, UnicodeDecodeError, NewerVersionError)


class _Unsaved(NamedTuple):
    job: Job[object]
    describe: Callable[[], str]


class Database:
    def __init__(self, folder: Path, rescue: Rescue) -> None:
        self.path = folder / FILE_NAME
        self.has_failed = False
        self.damage = ""
        self.in_play = False
        """A player may be typing, so a lock is waited for only briefly."""
        self.on_falling_behind: Callable[[], object] = lambda: None
        self._rescue: Rescue | None = rescue
        self._unsaved: dict[str, _Unsaved] = {}
        self._failed_writes = 0
        self._copy: tuple[tuple[int, int], sqlite3.Connection] | None = None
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
            except sqlite3.OperationalError:
                return self._read_untouched(decoded)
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
            self._failed_writes += 1
            is_busy = getattr(error, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_BUSY
            if not (is_busy and self.in_play and self._failed_writes <= _PASSING_LOCKS):
                self._fail("Cannot save to", error)
            self.on_falling_behind()
            return False
        del self._unsaved[name]
        self._failed_writes = 0
        if self.has_failed and not self._unsaved:
            self.has_failed = False
            self._tell("Saving works again, and everything is saved.")
        return True

    def write_instead(self, name: str, job: Job[object]) -> bool:
        """Run the job now or never. If it is saved, any job of that name is dropped."""
        try:
            if self.path.exists():
                self._run(job, writing=True)
        except _TROUBLE:
            return False
        self._unsaved.pop(name, None)
        return True

    def is_behind(self, name: str | None = None) -> bool:
        return name in self._unsaved if name else bool(self._unsaved)

    def catch_up(self) -> None:
        for name, unsaved in list(self._unsaved.items()):
            self.write(name, *unsaved)

    def last_try(self) -> list[str]:
        """Catch up, this time with patience, and describe what is still not saved."""
        self.in_play, self._failed_writes = False, 0
        self.catch_up()
        return list(dict.fromkeys(unsaved.describe() for unsaved in self._unsaved.values()))

    def tell_with(self, tell: Callable[[str], None]) -> None:
        """Pass on what the player should know: all that has been kept back, and any more."""
        self._tell = tell
        while self._untold:
            tell(self._untold.pop(0))

    def _run(self, job: Job[T], *, writing: bool) -> T:
        try:
            return self._transact(job, writing=writing)
        except _TROUBLE as error:
            if not (self._rescue and is_damage(error, self.path)):
                raise
        # If a rescue does not help, another will not.
        rescue, self._rescue = self._rescue, None
        self._replace_damaged(rescue)
        result = self._transact(job, writing=writing)
        self._rescue = rescue
        return result

    def _transact(self, job: Job[T], *, writing: bool) -> T:
        wait = _KEY_WAIT if self.in_play else _PATIENT_WAIT
        if self._failed_writes or (self._copy and not writing):
            wait = 0  # it has been waited for once
        with closing(_connect(self.path, wait)) as connection, connection:
            if not is_current(connection) or writing:
                # With a write-ahead log, a backup or a browser that is reading holds nothing up.
                connection.execute("PRAGMA journal_mode = WAL")
                connection.execute("BEGIN IMMEDIATE")
                migrate(connection)
            else:
                connection.execute("BEGIN")
            self._copy = None
            return job(connection)

    def _read_untouched(self, job: Job[T]) -> T:
        """With no room or right to write, even the log's index or a migration, read a copy."""
        status = self.path.stat()
        stamp = status.st_mtime_ns, status.st_size
        if self._copy is None or self._copy[0] != stamp:
            copy = _connect(":memory:")
            with closing(_connect(f"{self.path.absolute().as_uri()}?immutable=1")) as file:
                file.backup(copy)
            migrate(copy)
            self._copy = stamp, copy
        return job(self._copy[1])

    def _replace_damaged(self, rescue: Rescue) -> None:
        damaged = self.path.read_bytes()
        sound, account = rescue(_with_its_log(self.path))
        stamp = time.strftime("%Y%m%d-%H%M%S")
        names = (self.path.with_name(f"damaged-{stamp}-{n}.db") for n in count(1))
        aside = next(name for name in names if not name.exists())
        write_file(aside, damaged)
        for companion in "-wal", "-shm", "-journal":
            with suppress(FileNotFoundError):
                Path(f"{self.path}{companion}").rename(f"{aside}{companion}")
        write_file(self.path, sound)
        self.damage = printable(
            f"Your saved games were damaged: {account}. The file is set aside as {aside}"
        )
        self._tell(self.damage)

    def _fail(self, trouble: str, error: Exception) -> None:
        if isinstance(error, NewerVersionError):
            cause = "it is from a newer version of wordgame, and is left untouched"
        elif is_damage(error, self.path):
            cause = "it is damaged"
        else:
            cause = (getattr(error, "strerror", None) or str(error)).lower()
        if not self.has_failed:
            self._tell(printable(f"{trouble} {self.path}: {cause}."))
        self.has_failed = True


def _with_its_log(path: Path) -> bytes:
    """While another program has the file open, the latest saves are only in its log."""
    with TemporaryDirectory() as folder:
        copy = Path(shutil.copyfile(path, Path(folder, FILE_NAME)))
        with suppress(sqlite3.Error, FileNotFoundError):
            shutil.copyfile(f"{path}-wal", f"{copy}-wal")
            with closing(_connect(copy)) as connection:  # closing moves the log into the file
                connection.execute("PRAGMA user_version")
        return copy.read_bytes()


def _connect(place: Path | str, wait: float = 0) -> sqlite3.Connection:
    uri = isinstance(place, str)
    connection = sqlite3.connect(place, timeout=wait, isolation_level=None, uri=uri)
    connection.row_factory = sqlite3.Row
    return connection
