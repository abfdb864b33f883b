"""Moving to another computer. An export is a copy of the database, with the word files in it."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from wordgame.errors import WordgameError
from wordgame.files import writing
from wordgame.store.connections import connect, private_copy, write_copy
from wordgame.store.damage import DamageError
from wordgame.store.database import Database
from wordgame.store.merging import Merged, merge, salvaged
from wordgame.store.schema import NewerVersionError, empty, version_of
from wordgame.store.word_files import WordFiles


class Imported(NamedTuple):
    rounds: int
    cards: int
    words: int
    is_whole: bool
    """False if part of the file was damaged."""


def export(database: Database, word_files: WordFiles, path: Path, *, replace: bool) -> int:
    """The number of rounds that were written."""
    files = word_files.every_file()
    try:
        with writing(path, replace=replace, like=database.path) as partial:
            with closing(empty()) as nothing:
                write_copy(nothing, partial)
            database.read(lambda connection: write_copy(connection, partial), None)
            if database.has_failed:
                raise WordgameError("Nothing is exported, as the saved data cannot be read.")
            with closing(connect(partial)) as copy:
                copy.execute("CREATE TABLE word_files (list, path, allowed, blocked)")
                copy.executemany("INSERT INTO word_files VALUES (?, ?, ?, ?)", files)
                return _count(copy, "rounds")
    except FileExistsError:
        raise WordgameError(f"{path} exists already. To replace it, give --force.") from None
    except (OSError, sqlite3.Error) as error:
        cause = getattr(error, "strerror", None) or error
        raise WordgameError(f"Cannot write {path}: {cause}.") from error


def take_in(database: Database, word_files: WordFiles, path: Path) -> Imported:
    """The file may be an export, or a `wordgame.db` of any version. It is not changed."""
    merges: list[tuple[Merged, int]] = []
    try:
        files = _word_files_in(path)
        with salvaged(path) as source:

            def job(connection: sqlite3.Connection) -> None:
                cards = _count(connection, "cards")
                merges.append((merge(connection, source.rows), _count(connection, "cards") - cards))

            word_files.seed()  # before the other computer's lists count as played here
            if not database.write_now_or_never("import", job):
                raise WordgameError("Nothing is imported, as nothing can be saved.")
    except OSError as error:
        raise WordgameError(f"Cannot read {path}: {error.strerror or error}.") from error
    merged, cards = merges[-1]
    words = sum(word_files.take_in(*file) for file in files)
    is_whole = not (source.unread or merged.unreadable or merged.lost_rounds)
    return Imported(merged.rounds, cards, words, is_whole)


def _word_files_in(path: Path) -> list[tuple[str, ...]]:
    with private_copy(path) as file:
        try:
            version_of(file)
            file.execute("SELECT code, rack FROM rounds LIMIT 0")
        except NewerVersionError:
            raise WordgameError(f"{path} is from a newer wordgame. Upgrade, then import.") from None
        except (sqlite3.Error, DamageError, UnicodeDecodeError):
            raise WordgameError(f"{path} is not an export of wordgame, or is cut short.") from None
        with suppress(sqlite3.OperationalError):  # a bare database has no such table
            query = "SELECT list, path, allowed, blocked FROM word_files"
            return [tuple(map(str, row)) for row in file.execute(query)]
    return []


def _count(connection: sqlite3.Connection, table: str) -> int:
    return int(connection.execute(f"SELECT count(*) FROM {table}").fetchone()[0])
