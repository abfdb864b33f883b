"""Practice cards: one for each set of letters whose goal word was missed."""

import json
import sqlite3
from collections.abc import Collection
from datetime import datetime
from typing import NamedTuple

from wordgame.game.round import Round
from wordgame.store.database import Database
from wordgame.words.folding import fold
from wordgame.words.rack import sorted_letters

NEW_A_DAY = 10
_ORDER = "ORDER BY length(letters) DESC, misses DESC"


class Card(NamedTuple):
    list_fingerprint: str
    letters: str
    word: str
    anagrams: dict[str, str]
    """Every valid answer's spelling, by key."""
    keep: str
    english: bool
    memory: str | None
    """The scheduler's state, as its JSON. None until the first review."""


def add_missed(connection: sqlite3.Connection, round_: Round) -> None:
    language = round_.deal.language
    anagrams: dict[str, dict[str, str]] = {}
    for answer in round_.deal.answers:
        anagrams.setdefault(sorted_letters(answer.key), {})[answer.key] = answer.word
    missed = {sorted_letters(answer.key): answer.word for answer in round_.remaining}
    connection.executemany(
        """INSERT INTO cards (list, letters, word, anagrams, keep, english, misses)
            VALUES (?, ?, ?, ?, ?, ?, 1) ON CONFLICT (list, letters)
            DO UPDATE SET misses = misses + 1,
                word = excluded.word, anagrams = excluded.anagrams""",
        [
            (
                language.fingerprint,
                letters,
                word,
                json.dumps(anagrams[letters]),
                language.keep,
                language.english,
            )
            for letters, word in missed.items()
        ],
    )


def due(database: Database, now: datetime, blocked: Collection[str]) -> list[Card]:
    """Reviews that are due, then today's new cards: in each, longest and most missed first."""
    blocked_keys = set(map(fold, blocked))

    def select(connection: sqlite3.Connection) -> list[Card]:
        def cards(clause: str, value: float) -> list[Card]:
            rows = connection.execute(f"SELECT * FROM cards {clause}", [value])
            return [_card(row) for row in rows if fold(row["word"]) not in blocked_keys]

        (begun,) = connection.execute(
            "SELECT count(*) FROM cards WHERE first_seen = ?", [now.date().isoformat()]
        ).fetchone()
        room = max(0, NEW_A_DAY - begun)
        reviews = cards(f"WHERE due <= ? {_ORDER}", now.timestamp())
        return reviews + cards(f"WHERE due IS NULL {_ORDER} LIMIT ?", room + len(blocked))[:room]

    return database.read(select, [])


def reschedule(
    database: Database, card: Card, memory: str, due_at: datetime, now: datetime
) -> None:
    database.write(
        lambda connection: connection.execute(
            """UPDATE cards SET memory = ?, due = ?, first_seen = coalesce(first_seen, ?)
                WHERE list = ? AND letters = ?""",
            [
                memory,
                due_at.timestamp(),
                now.date().isoformat(),
                card.list_fingerprint,
                card.letters,
            ],
        )
    )


def _card(row: sqlite3.Row) -> Card:
    return Card(
        row["list"],
        row["letters"],
        row["word"],
        json.loads(row["anagrams"]),
        row["keep"],
        bool(row["english"]),
        row["memory"],
    )
