"""The database's format, described in docs/data.md.

Version N is what the first N migrations make. A released migration never changes: add another.
"""

import sqlite3
from collections.abc import Callable
from importlib import import_module

from wordgame.store.connections import connect
from wordgame.store.damage import DamageError

_IMPLAUSIBLE_VERSION = 1 << 16


class NewerVersionError(Exception):
    pass


def _fill(version: int) -> Callable[[sqlite3.Connection], None]:
    """A step in Python. It runs once, so only then is it imported."""
    module = f"wordgame.store.migrations.version_{version}"
    return lambda connection: import_module(module).fill(connection)


MIGRATIONS: list[list[str | Callable[[sqlite3.Connection], None]]] = [
    [
        """CREATE TABLE rounds (
            id INTEGER PRIMARY KEY,
            name TEXT NOT NULL UNIQUE,
            code TEXT NOT NULL,
            letters TEXT NOT NULL,
            rack TEXT NOT NULL,
            mode TEXT NOT NULL,
            origin TEXT NOT NULL,
            day TEXT,
            started REAL NOT NULL,
            played REAL NOT NULL,
            elapsed REAL NOT NULL,
            finished INTEGER NOT NULL,
            score INTEGER NOT NULL,
            rank TEXT NOT NULL,
            goal_found INTEGER NOT NULL,
            goal_total INTEGER NOT NULL,
            can_be_best INTEGER NOT NULL,
            in_streak INTEGER NOT NULL
        )""",
        "CREATE INDEX rounds_by_time ON rounds (played)",
        "CREATE INDEX rounds_by_state ON rounds (finished, played)",
        "CREATE INDEX rounds_by_rack ON rounds (rack)",
        "CREATE INDEX rounds_by_score ON rounds (mode, score) WHERE can_be_best AND finished",
        "CREATE INDEX rounds_in_streak ON rounds (day) WHERE in_streak",
        """CREATE TABLE deals (
            round INTEGER PRIMARY KEY REFERENCES rounds,
            source TEXT NOT NULL,
            language TEXT NOT NULL,
            answers TEXT NOT NULL
        )""",
        """CREATE TABLE moves (
            round INTEGER NOT NULL REFERENCES rounds,
            place INTEGER NOT NULL,
            act TEXT NOT NULL,
            value TEXT NOT NULL,
            PRIMARY KEY (round, place)
        ) WITHOUT ROWID""",
        """CREATE TABLE cards (
            list TEXT NOT NULL,
            letters TEXT NOT NULL,
            word TEXT NOT NULL,
            anagrams TEXT NOT NULL,
            keep TEXT NOT NULL,
            english INTEGER NOT NULL,
            misses INTEGER NOT NULL,
            first_seen TEXT,
            due REAL,
            memory TEXT,
            PRIMARY KEY (list, letters)
        )""",
        "CREATE INDEX cards_due ON cards (due) WHERE due IS NOT NULL",
        "CREATE INDEX cards_new ON cards (length(letters), misses) WHERE due IS NULL",
        "CREATE INDEX cards_by_first_day ON cards (first_seen) WHERE first_seen IS NOT NULL",
        "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
    ],
    [
        "ALTER TABLE rounds ADD category TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE rounds ADD progress INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE rounds ADD par INTEGER NOT NULL DEFAULT 1",
        "ALTER TABLE rounds ADD full_words INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE rounds ADD rival TEXT",
        "ALTER TABLE moves ADD seconds REAL NOT NULL DEFAULT 0",
        "CREATE TABLE discarded (rack TEXT NOT NULL, streak_day TEXT)",
        "ALTER TABLE cards RENAME TO old_cards",
        """CREATE TABLE cards (
            deck TEXT NOT NULL DEFAULT 'missed',
            list TEXT NOT NULL,
            list_name TEXT NOT NULL,
            language TEXT NOT NULL,
            letters TEXT NOT NULL,
            word TEXT NOT NULL,
            anagrams TEXT NOT NULL,
            keep TEXT NOT NULL,
            misses INTEGER NOT NULL,
            first_seen TEXT,
            due REAL,
            memory TEXT,
            PRIMARY KEY (deck, list, letters)
        )""",
        """INSERT OR IGNORE INTO cards SELECT 'missed', iif(list = '', 'en', list),
            iif(list = '', 'English', 'own list'), iif(english, 'en', ''),
            letters, word, anagrams, keep, misses, first_seen, due, memory FROM old_cards""",
        "DROP TABLE old_cards",
        _fill(2),
        "DROP INDEX rounds_by_score",
        "CREATE INDEX rounds_by_score ON rounds (category, score) WHERE can_be_best AND finished",
        "CREATE INDEX rounds_by_rank ON rounds (rank, full_words) WHERE finished",
        "CREATE INDEX discarded_by_rack ON discarded (rack)",
        "CREATE INDEX discarded_in_streak ON discarded (streak_day) WHERE streak_day IS NOT NULL",
        "CREATE INDEX cards_due ON cards (deck, list, due) WHERE due IS NOT NULL",
        "CREATE INDEX cards_new ON cards (deck, list, length(letters), misses) WHERE due IS NULL",
        """CREATE INDEX cards_by_first_day ON cards (deck, list, first_seen)
            WHERE first_seen IS NOT NULL""",
    ],
    [
        # SQLite could not drop a column before 3.35, so the table is made anew.
        """CREATE TABLE new_rounds (
            id INTEGER PRIMARY KEY,
            name TEXT NOT NULL UNIQUE,
            code TEXT NOT NULL,
            letters TEXT NOT NULL,
            rack TEXT NOT NULL,
            mode TEXT NOT NULL,
            measure TEXT NOT NULL,
            category TEXT NOT NULL,
            origin TEXT NOT NULL,
            day TEXT,
            match TEXT NOT NULL,
            started REAL NOT NULL,
            can_be_best INTEGER NOT NULL,
            played REAL NOT NULL DEFAULT 0,
            turn INTEGER NOT NULL DEFAULT 0,
            elapsed REAL NOT NULL DEFAULT 0,
            finished INTEGER NOT NULL DEFAULT 0,
            in_streak INTEGER NOT NULL DEFAULT 0,
            score INTEGER NOT NULL DEFAULT 0,
            rank TEXT NOT NULL DEFAULT '',
            progress INTEGER NOT NULL DEFAULT 0,
            par INTEGER NOT NULL DEFAULT 1,
            bonus INTEGER NOT NULL DEFAULT 0,
            hints INTEGER NOT NULL DEFAULT 0,
            seconds INTEGER NOT NULL DEFAULT 0,
            goal_found INTEGER NOT NULL DEFAULT 0,
            goal_total INTEGER NOT NULL DEFAULT 0,
            full_words INTEGER NOT NULL DEFAULT 0
        )""",
        """INSERT OR IGNORE INTO new_rounds SELECT id, name, code, letters, rack,
            replace(mode, '+joker', ''),
            CASE mode WHEN 'hive' THEN 'points' WHEN 'longest' THEN 'letters' ELSE 'words' END,
            category, origin, day, '', started, can_be_best, played,
            row_number() OVER (ORDER BY played, id), elapsed, finished, in_streak, score, rank,
            progress, par, iif(mode IN ('hive', 'longest'), 0, max(0, progress - goal_found)), 0, 0,
            goal_found, goal_total, full_words FROM rounds""",
        """CREATE TABLE rivals (
            id INTEGER PRIMARY KEY,
            code TEXT NOT NULL,
            round TEXT NOT NULL,
            sent TEXT NOT NULL,
            name TEXT NOT NULL,
            finds TEXT NOT NULL,
            hints INTEGER NOT NULL,
            strength TEXT NOT NULL,
            tally TEXT NOT NULL,
            day TEXT NOT NULL,
            is_second_try INTEGER NOT NULL,
            UNIQUE (code, round, sent, finds, hints, strength, day, is_second_try)
        )""",
        """CREATE TABLE friends (
            sent TEXT PRIMARY KEY,
            name TEXT NOT NULL,
            removed INTEGER NOT NULL
        )""",
        """CREATE TABLE matches (
            name TEXT PRIMARY KEY,
            opponent TEXT NOT NULL,
            seed INTEGER NOT NULL,
            source TEXT NOT NULL,
            level TEXT NOT NULL,
            started REAL NOT NULL,
            turn INTEGER NOT NULL,
            round INTEGER NOT NULL,
            picks TEXT NOT NULL,
            result TEXT NOT NULL,
            score INTEGER NOT NULL,
            rival_score INTEGER NOT NULL
        )""",
        """CREATE TABLE sittings (
            started REAL PRIMARY KEY,
            cards INTEGER NOT NULL,
            solved INTEGER NOT NULL
        )""",
        """CREATE TABLE words (
            list TEXT NOT NULL,
            key TEXT NOT NULL,
            word TEXT NOT NULL,
            language TEXT NOT NULL,
            is_full INTEGER NOT NULL,
            is_bonus INTEGER NOT NULL,
            found REAL NOT NULL,
            gloss TEXT,
            PRIMARY KEY (list, key)
        )""",
        "CREATE INDEX words_by_time ON words (found)",
        "CREATE INDEX words_full ON words (found) WHERE is_full",
        "ALTER TABLE deals ADD glosses TEXT NOT NULL DEFAULT '{}'",
        "ALTER TABLE cards ADD meanings TEXT NOT NULL DEFAULT '{}'",
        "ALTER TABLE cards ADD source TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE cards ADD retired INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE discarded ADD name TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE discarded ADD started REAL NOT NULL DEFAULT 0",
        "ALTER TABLE discarded ADD revealed INTEGER NOT NULL DEFAULT 0",
        """UPDATE OR REPLACE settings SET name = 'sizes', value = '{"tiles": ' || value || '}'
            WHERE name = 'size'""",
        _fill(3),
        "DROP TABLE rounds",
        "ALTER TABLE new_rounds RENAME TO rounds",
        "CREATE INDEX rounds_by_start ON rounds (started)",
        "CREATE INDEX rounds_by_time ON rounds (played)",
        "CREATE INDEX rounds_by_state ON rounds (finished, played)",
        "CREATE INDEX rounds_by_mode ON rounds (mode, played) WHERE finished",
        "CREATE INDEX rounds_by_turn ON rounds (turn)",
        "CREATE INDEX rounds_unfinished ON rounds (finished, turn) WHERE finished = 0",
        "CREATE INDEX rounds_by_rack ON rounds (rack)",
        "CREATE INDEX rounds_in_streak ON rounds (day) WHERE in_streak",
        "CREATE INDEX rounds_by_rank ON rounds (rank, full_words, origin) WHERE finished",
        """CREATE INDEX rounds_by_score ON rounds (category, score DESC, hints, seconds)
            WHERE can_be_best AND finished""",
        "CREATE INDEX matches_by_turn ON matches (turn)",
        "CREATE INDEX matches_by_result ON matches (result, turn)",
    ],
]


def empty(version: int | None = None) -> sqlite3.Connection:
    """A new database in memory, of this version or of today's."""
    connection = connect(":memory:")
    migrate(connection, to=version)
    return connection


def is_current(connection: sqlite3.Connection) -> bool:
    return version_of(connection) == len(MIGRATIONS)


def migrate(connection: sqlite3.Connection, to: int | None = None) -> None:
    for version in range(version_of(connection), len(MIGRATIONS) if to is None else to):
        for step in MIGRATIONS[version]:
            if isinstance(step, str):
                connection.execute(step)
            else:
                step(connection)
        connection.execute(f"PRAGMA user_version = {version + 1}")


def version_of(connection: sqlite3.Connection) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if not 0 <= version < _IMPLAUSIBLE_VERSION:
        raise DamageError
    if version > len(MIGRATIONS):
        raise NewerVersionError
    return version
