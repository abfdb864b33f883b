"""The database's format, described in docs/data.md.

Version N is what the first N migrations make. A released migration never changes: add another.
"""

MIGRATIONS: list[list[str]] = [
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
]
