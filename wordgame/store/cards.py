"""Practice cards: one for each set of letters that was missed in a round, or is being studied."""

import json
import sqlite3
from collections.abc import Callable, Iterator
from datetime import date, datetime
from itertools import filterfalse, islice
from typing import NamedTuple

from wordgame.game.round import Round
from wordgame.store.damage import DamageError, typed
from wordgame.store.database import Database
from wordgame.text import printable
from wordgame.words.folding import fold
from wordgame.words.rack import sorted_letters

NEW_A_DAY = 10
_MISSED = "missed"
_ORDER = "ORDER BY length(letters) DESC, misses DESC, rowid"


class Card(NamedTuple):
    deck: str
    list_id: str
    list_name: str
    letters: str
    asked: tuple[str, ...]
    """The word that was missed or, on a study card, all the words to be found."""
    anagrams: dict[str, str]
    """Every valid answer's spelling, by key."""
    keep: str
    language: str
    memory: str | None
    """The scheduler's state, as its JSON. None until the first review."""

    @property
    def is_study(self) -> bool:
        return self.deck != _MISSED

    @property
    def deck_id(self) -> tuple[str, str]:
        """Names may be shared, as by two editions of one file."""
        return self.deck, self.list_id

    @property
    def deck_name(self) -> str:
        return printable(self.list_name) + (
            f", {len(self.letters)}-letter study" if self.is_study else ""
        )


class Schedule(NamedTuple):
    first_seen: date
    due: float
    memory: str | None


def study_deck(length: int) -> str:
    return f"study {length}"


def add_missed(connection: sqlite3.Connection, round_: Round, list_name: str) -> None:
    language = round_.deal.language
    anagrams: dict[str, dict[str, str]] = {}
    for answer in round_.deal.answers:
        anagrams.setdefault(sorted_letters(answer.key), {})[answer.key] = answer.word
    missed = {sorted_letters(answer.key): answer.word for answer in round_.standing.missing}
    connection.executemany(
        """INSERT INTO cards (list, list_name, letters, word, anagrams, keep, language, misses)
            VALUES (?, ?, ?, ?, ?, ?, ?, 1) ON CONFLICT (deck, list, letters)
            DO UPDATE SET misses = misses + 1, list_name = excluded.list_name,
                word = excluded.word, anagrams = excluded.anagrams""",
        [
            (
                language.list_id,
                list_name,
                letters,
                word,
                json.dumps(anagrams[letters]),
                language.keep,
                language.code,
            )
            for letters, word in missed.items()
        ],
    )


def due(
    connection: sqlite3.Connection, now: datetime, blocks: Callable[[Card], bool]
) -> list[Card]:
    """Deck by deck: due reviews, then today's new cards, each longest and most missed first."""

    def of_deck(deck: str, list_id: str) -> list[Card]:
        def rows(columns: str, clause: str, *values: object) -> sqlite3.Cursor:
            query = f"SELECT {columns} FROM cards WHERE deck = ? AND list = ? AND {clause}"
            return connection.execute(query, [deck, list_id, *values])

        def cards(clause: str, *values: float) -> Iterator[Card]:
            every = map(card_of, rows("*", f"{clause} {_ORDER}", *values))
            return filterfalse(blocks, every)

        (begun,) = rows("count(*)", "first_seen = ?", now.date().isoformat()).fetchone()
        new = islice(cards("due IS NULL"), max(0, NEW_A_DAY - begun))
        return [*cards("due <= ?", now.timestamp()), *new]

    decks = connection.execute("SELECT DISTINCT deck, list FROM cards").fetchall()
    return [card for deck in decks for card in of_deck(*deck)]


def begun(connection: sqlite3.Connection, deck: str, list_id: str) -> dict[str, Schedule]:
    """The deck's cards that have been reviewed, by their letters."""
    query = "SELECT * FROM cards WHERE deck = ? AND list = ? AND due IS NOT NULL"
    return {row["letters"]: schedule_of(row) for row in connection.execute(query, [deck, list_id])}


def reschedule(
    database: Database, card: Card, memory: str, due_at: datetime, now: datetime
) -> None:
    """A study card is first stored here."""
    row = card._asdict() | {
        "asked": " ".join(card.asked),
        "anagrams": json.dumps(card.anagrams),
        "memory": memory,
        "due": due_at.timestamp(),
        "today": now.date().isoformat(),
    }
    database.write(
        f"card {card.deck} {card.list_id} {card.letters}",
        lambda connection: connection.execute(
            """INSERT INTO cards VALUES (:deck, :list_id, :list_name, :language, :letters, :asked,
                :anagrams, :keep, 0, :today, :due, :memory, '{}', '', 0)
                ON CONFLICT (deck, list, letters)
                DO UPDATE SET word = :asked, anagrams = :anagrams,
                first_seen = coalesce(first_seen, :today), due = :due, memory = :memory""",
            row,
        ),
        lambda: "your practice",
    )


def card_of(row: sqlite3.Row) -> Card:
    card = Card(
        typed(row["deck"], str),
        typed(row["list"], str),
        typed(row["list_name"], str),
        row["letters"],
        tuple(row["word"].split(" ")),
        json.loads(row["anagrams"]),
        typed(row["keep"], str),
        typed(row["language"], str),
        row["memory"],
    )
    spellings = *card.asked, *card.anagrams.values()
    if {sorted_letters(fold(word, card.keep)) for word in spellings} != {card.letters}:
        raise DamageError
    return card


def schedule_of(row: sqlite3.Row) -> Schedule:
    return Schedule(date.fromisoformat(row["first_seen"]), typed(row["due"], float), row["memory"])


def check(row: sqlite3.Row) -> None:
    card_of(row)
    typed(row["misses"], int)
    if row["due"] is not None:
        schedule_of(row)
