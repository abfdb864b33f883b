"""What the game remembers from one run to the next."""

import json
import sqlite3
from contextlib import suppress
from typing import NamedTuple

from wordgame.store.database import Database


class Settings(NamedTuple):
    theme: str = "dark"
    grid: bool = False
    """Draw a wheel as the newspaper's 3x3 grid."""
    taught: bool = False
    """A round has been finished, so the tips can stop."""
    mode: str = "wheel"
    size: int = 7
    joker: bool = False
    min_length: int | None = None
    seconds: int | None = None
    level: str = "standard"
    plurals: bool = True


def load(database: Database) -> Settings:
    rows: list[sqlite3.Row] = database.read(
        lambda connection: connection.execute("SELECT name, value FROM settings").fetchall(), []
    )
    values = {}
    for name, value in rows:
        if name in Settings._fields:
            with suppress(ValueError):
                values[name] = json.loads(value)
    return Settings(**values)


def save(database: Database, old: Settings, new: Settings) -> None:
    """Only what changed, so that two games do not undo each other's choices."""
    changed = new._asdict().items() - old._asdict().items()
    if changed:
        rows = [(name, json.dumps(value)) for name, value in changed]
        database.write(lambda db: db.executemany("REPLACE INTO settings VALUES (?, ?)", rows))
