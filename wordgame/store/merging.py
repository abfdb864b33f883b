"""Adding all that one database holds to another, with no loss and no doubles."""

import sqlite3
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

from wordgame.store import cards, found_words, matches, records, rivals, sittings
from wordgame.store.connections import connect, private_copy
from wordgame.store.damage import DamageError, decodes
from wordgame.store.schema import MIGRATIONS, empty, migrate

_UNREADABLE = (sqlite3.Error, UnicodeDecodeError, MemoryError, DamageError)
_OfRow = Callable[[sqlite3.Row], Any]


class Salvage(NamedTuple):
    """The rows that plain queries could read from a file, in a database of today's version."""

    rows: sqlite3.Connection
    unread: set[str]
    """The tables that may have held more."""
    round_names: set[str]
    """Every round that the file is known to have had."""


@contextmanager
def salvaged(path: Path) -> Iterator[Salvage]:
    with closing(connect("")) as rows:  # a temporary file
        with private_copy(path) as file:
            file.text_factory = lambda text: text.decode(errors="replace")
            # The version number may be what is damaged, but each version's rounds are wider.
            width = len(_scan(file, "PRAGMA table_info(rounds)")[0])
            migrate(rows, to=next((v for v in _versions() if _width(v) == width), None))
            rows.execute("BEGIN")
            unread = {table for table in _tables(rows) if not _copy_table(file, rows, table)}
            names = _scan(file, "SELECT name FROM rounds ORDER BY name")[0]
        migrate(rows)
        yield Salvage(rows, unread, {name for (name,) in names})


def _versions() -> range:
    return range(1, len(MIGRATIONS) + 1)


def _width(version: int) -> int:
    with closing(empty(version)) as model:
        return len(model.execute("PRAGMA table_info(rounds)").fetchall())


def _tables(connection: sqlite3.Connection) -> list[str]:
    return [n for (n,) in connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]


def _copy_table(file: sqlite3.Connection, rows: sqlite3.Connection, table: str) -> bool:
    """True if all of it was read. A scan stops at a bad page, so a second comes from the end."""
    every = f"SELECT * FROM {table} NOT INDEXED"
    found, is_whole = _scan(file, every)
    if not is_whole:
        backwards = "round DESC, place DESC" if table == "moves" else "rowid DESC"
        found += reversed(_scan(file, f"{every} ORDER BY {backwards}")[0])
    for row in found:
        try:
            rows.execute(f"INSERT INTO {table} VALUES ({', '.join('?' * len(row))})", row)
        except sqlite3.Error:
            is_whole = False
    return is_whole and _scan(file, f"PRAGMA integrity_check({table})")[0] == [("ok",)]


def _scan(file: sqlite3.Connection, query: str) -> tuple[list[tuple[Any, ...]], bool]:
    """The rows up to any error, and whether that is all of them."""
    found = []
    with suppress(*_UNREADABLE):
        for row in file.execute(query):
            found.append(tuple(row))
        return found, True
    return found, False


class Merged(NamedTuple):
    rounds: int
    """How many were added, or taken further."""
    unreadable: set[str]
    """The tables of which some row made no sense."""
    lost_rounds: set[str]


def merge_choices(target: sqlite3.Connection, source: sqlite3.Connection) -> None:
    """Settings, friends' names and discards. Where the two differ, the target's stay."""
    for table in "settings", "friends":
        for row in source.execute(f"SELECT * FROM {table}"):
            _insert(target, table, dict(row))
    for row in source.execute("SELECT * FROM discarded"):
        same = " AND ".join(f"{column} IS ?" for column in dict(row))
        is_known = target.execute(f"SELECT 1 FROM discarded WHERE {same}", tuple(row)).fetchone()
        if not is_known and (
            row["streak_day"] is None or decodes(records.day_of, row["streak_day"])
        ):
            _insert(target, "discarded", dict(row))


def merge(target: sqlite3.Connection, source: sqlite3.Connection) -> Merged:
    merge_choices(target, source)
    names: dict[str, str] = {"": ""}
    added, lost, unreadable = 0, set(), set()
    for row in source.execute("SELECT * FROM rounds ORDER BY id").fetchall():
        try:
            names[row["name"]], is_new = _merge_round(target, source, row)
            added += 1 if is_new else 0
        except DamageError:
            lost.add(row["name"])
    for row in source.execute("SELECT * FROM rivals ORDER BY id"):
        if not decodes(rivals.rival_of, row):
            unreadable.add("rivals")
        elif row["round"] in names:
            _insert(target, "rivals", dict(row) | {"id": None, "round": names[row["round"]]})
    rules: list[tuple[str, tuple[str, ...], _OfRow, _OfRow]] = [
        ("cards", ("deck", "list", "letters"), cards.check, cards.progress),
        ("words", ("list", "key"), found_words.find_of, lambda w: (w["is_full"], -w["found"])),
        ("matches", ("name",), matches.match_of, matches.progress),
        ("sittings", ("started",), sittings.check, sittings.progress),
    ]
    for table, key, check, progress in rules:
        for row in source.execute(f"SELECT * FROM {table}"):
            same = " AND ".join(f"{column} = ?" for column in key)
            query = f"SELECT * FROM {table} WHERE {same}"
            ours = target.execute(query, [row[column] for column in key]).fetchone()
            if not decodes(check, row):
                unreadable.add(table)
            elif ours is None or progress(row) > progress(ours):
                _insert(target, table, dict(row), "REPLACE")
    return Merged(added, unreadable, lost)


def _merge_round(
    target: sqlite3.Connection, source: sqlite3.Connection, row: sqlite3.Row
) -> tuple[str, bool]:
    """The round's name in the target, and whether the target gained by it."""
    name, started = str(row["name"]).partition("@")[0], row["started"]
    apart = f"{name}@{started}"
    query = "SELECT * FROM rounds WHERE name IN (?, ?) ORDER BY started IS NOT ?, name"
    ours = target.execute(query, [name, apart, started]).fetchone()
    is_same = ours is not None and ours["started"] == started
    discard = "SELECT 1 FROM discarded WHERE name = ? AND started = ?"
    if is_same and ours["finished"] and not (row["finished"] and row["score"] != ours["score"]):
        return ours["name"], False
    if not row["finished"] and target.execute(discard, [name, started]).fetchone():
        return name, False
    if records.is_known(row) and not decodes(records.check, source, row):
        raise DamageError
    moves = _moves(source, row["id"])
    if ours is not None:
        our_moves = _moves(target, ours["id"])
        is_within = set(our_moves) <= set(moves) and not ours["finished"]
        if is_same and set(moves) <= set(our_moves) and row["finished"] <= ours["finished"]:
            return ours["name"], False
        if is_within and (is_same or not our_moves):
            name = ours["name"]
            records.delete(target, name)
        elif not moves and not row["finished"]:
            return ours["name"], False
        else:
            # Played apart on two computers. Both are kept, and the one here holds the name.
            name = apart if not is_same else f"{apart}+{len(moves)}"
            if target.execute("SELECT 1 FROM rounds WHERE name = ?", [name]).fetchone():
                return name, False
    round_id = _insert(target, "rounds", dict(row) | {"id": None, "name": name})
    for table in "deals", "moves":
        for part in source.execute(f"SELECT * FROM {table} WHERE round = ?", [row["id"]]):
            _insert(target, table, dict(part) | {"round": round_id}, "REPLACE")
    return name, True


def _moves(connection: sqlite3.Connection, round_id: int) -> list[tuple[Any, ...]]:
    query = "SELECT act, value FROM moves WHERE round = ?"
    return [tuple(move) for move in connection.execute(query, [round_id])]


def _insert(
    target: sqlite3.Connection, table: str, row: Mapping[str, object], if_taken: str = "IGNORE"
) -> int | None:
    places = ", ".join("?" * len(row))
    statement = f"INSERT OR {if_taken} INTO {table} ({', '.join(row)}) VALUES ({places})"
    return target.execute(statement, list(row.values())).lastrowid
