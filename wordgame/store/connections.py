"""Ways to open a database file."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory


def connect(place: Path | str, wait: float = 0) -> sqlite3.Connection:
    connection = sqlite3.connect(place, timeout=wait, isolation_level=None)
    connection.row_factory = sqlite3.Row
    return connection


def without_shared_memory(connection: sqlite3.Connection) -> sqlite3.Connection:
    """A write-ahead log needs none while one connection has the file to itself."""
    connection.execute("PRAGMA locking_mode = EXCLUSIVE")
    return connection


@contextmanager
def private_copy(path: Path) -> Iterator[sqlite3.Connection]:
    """The file and its log, copied to where they can be read and changed without harm."""
    with TemporaryDirectory() as folder:
        copy = Path(shutil.copyfile(path, Path(folder, "copy.db")))
        for companion in "-wal", "-journal":
            with suppress(FileNotFoundError):
                shutil.copyfile(f"{path.resolve()}{companion}", f"{copy}{companion}")
        with closing(connect(copy)) as connection:
            yield without_shared_memory(connection)


def write_copy(source: sqlite3.Connection, path: Path) -> None:
    """The copy is one plain file, with no log."""
    with closing(without_shared_memory(connect(path))) as copy:
        source.backup(copy)
        copy.execute("PRAGMA journal_mode = DELETE")
