"""Sound copies of the database, kept beside it in case it is damaged."""

import os
import sqlite3
from contextlib import closing, suppress
from itertools import pairwise
from pathlib import Path

from wordgame.files import writing
from wordgame.store import records
from wordgame.store.connections import connect, write_copy
from wordgame.store.damage import DamageError, decodes, is_damage
from wordgame.store.schema import MIGRATIONS, NewerVersionError, empty, version_of

KEPT = 3


def paths(database: Path) -> list[Path]:
    """Where the copies go, the latest first."""
    return [database.parent / "copies" / f"wordgame-{n}.db" for n in range(1, KEPT + 1)]


def stamp(database: Path) -> tuple[int, int]:
    """When the file was changed, and the size of its log. Either moves when anything is saved."""
    with suppress(FileNotFoundError):
        return database.stat().st_mtime_ns, Path(f"{database}-wal").stat().st_size
    return database.stat().st_mtime_ns, 0


def are_stale(database: Path) -> bool:
    """The latest copy bears the time of change that the file had when it was copied."""
    with suppress(OSError):
        return stamp(database) != (paths(database)[0].stat().st_mtime_ns, 0)
    return os.path.exists(database)  # noqa: PTH110 (Path.exists can raise)


def is_emptied(database: Path) -> bool:
    """SQLite would take a file that was cut to nothing for a new one."""
    with suppress(OSError):
        return database.stat().st_size == stamp(database)[1] == 0 and paths(database)[0].exists()
    return False


def keep(connection: sqlite3.Connection, database: Path) -> None:
    """Copy the database, and drop the oldest copy. A damaged one raises DamageError instead."""
    places, (changed, _) = paths(database), stamp(database)
    with writing(places[0], like=database) as partial:
        write_copy(connection, partial)
        with closing(connect(partial)) as copy:
            if not (is_sound(copy) and _changed_deals_decode(copy, places[0])):
                raise DamageError
        os.utime(partial, ns=(changed, changed))
        for older, newer in pairwise(reversed(places)):
            with suppress(FileNotFoundError):
                newer.replace(older)


def is_sound(copy: sqlite3.Connection) -> bool:
    """Whether a private copy takes writes, and has the right schema, pages and indexes."""
    expected: list[set[tuple[str, ...]]] = []
    with suppress(sqlite3.Error):  # an SQLite that cannot make the schema shows nothing of a file
        expected = [_columns_of(version) for version in range(len(MIGRATIONS) + 1)]
    try:
        version = version_of(copy)
        copy.execute("BEGIN IMMEDIATE")
        copy.execute("ROLLBACK")
        is_intact = copy.execute("PRAGMA integrity_check(1)").fetchone()[0] == "ok"
        return is_intact and (not expected or expected[version] <= _columns(copy))
    except NewerVersionError:
        return True
    except (sqlite3.Error, DamageError, UnicodeDecodeError) as error:
        return not is_damage(error, is_sound=lambda: False)


def _columns_of(version: int) -> set[tuple[str, ...]]:
    with closing(empty(version)) as model:
        return _columns(model)


def _columns(connection: sqlite3.Connection) -> set[tuple[str, ...]]:
    query = """SELECT tables.name, columns.name, columns.type FROM sqlite_master AS tables,
        pragma_table_info(tables.name) AS columns WHERE tables.type = 'table'"""
    return set(map(tuple, connection.execute(query)))


def _changed_deals_decode(copy: sqlite3.Connection, previous: Path) -> bool:
    """SQLite cannot see damage inside a long text, but a deal hardly ever changes."""
    query = """SELECT rounds.name FROM rounds JOIN deals ON deals.round = rounds.id
        JOIN previous.rounds AS was USING (name, started)
        JOIN previous.deals AS dealt ON dealt.round = was.id
        WHERE (deals.answers, deals.language, deals.source, rounds.code)
            != (dealt.answers, dealt.language, dealt.source, was.code)"""
    names = []
    with suppress(sqlite3.Error):  # the previous copy may itself be damaged
        if previous.exists():
            copy.execute("ATTACH ? AS previous", [str(previous)])
            names = [name for (name,) in copy.execute(query)]
    return all(decodes(records.read, copy, name) for name in names)
