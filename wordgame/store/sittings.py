"""Sittings of practice: how many cards each turned over, and how many of those were solved."""

import sqlite3

from wordgame.store.damage import DamageError, typed
from wordgame.store.database import Database


def save(database: Database, started: float, cards: int, solved: int) -> None:
    """A sitting whose every card has been undone is not kept."""

    def write(connection: sqlite3.Connection) -> None:
        connection.execute("DELETE FROM sittings WHERE started = ?", [started])
        if cards:
            connection.execute("INSERT INTO sittings VALUES (?, ?, ?)", [started, cards, solved])

    database.write(f"sitting {started}", write, lambda: "your practice")


def totals(connection: sqlite3.Connection) -> tuple[int, int, int]:
    query = "SELECT count(*), total(cards), total(solved) FROM sittings"
    sittings, cards, solved = connection.execute(query).fetchone()
    return sittings, int(cards), int(solved)


def check(row: sqlite3.Row) -> None:
    if not 0 <= typed(row["solved"], int) <= typed(row["cards"], int):
        raise DamageError


def progress(row: sqlite3.Row) -> tuple[int, int]:
    """Of two copies of one sitting, the one that went further is kept."""
    return typed(row["cards"], int), typed(row["solved"], int)
