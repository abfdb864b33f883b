"""Practice cards: one for each set of letters that was missed in a round, or is being studied."""

import json
import sqlite3
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from datetime import date, datetime
from itertools import filterfalse, islice
from typing import NamedTuple

from wordgame.game.round import Round
from wordgame.store.damage import DamageError, texts_of, typed
from wordgame.store.database import Database
from wordgame.store.records import source_of
from wordgame.text import printable
from wordgame.words.folding import fold
from wordgame.words.glossary import Glossary
from wordgame.words.languages import BUNDLED_LANGUAGES
from wordgame.words.rack import sorted_letters
from wordgame.words.sources import Source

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
    memory: str | None = None
    """The scheduler's state, as its JSON. This and the next two are None until a first review."""
    due: float | None = None
    first_seen: date | None = None
    source: Source | None = None
    """None only for a study card on a player's own list, from before version 3."""
    glosses: Mapping[str, str] = {}
    rank: str = ""
    """A study card's place in the order of probability, in words. It is not stored."""

    @property
    def is_study(self) -> bool:
        return self.deck != _MISSED

    @property
    def is_bundled(self) -> bool:
        return self.list_id in BUNDLED_LANGUAGES

    @property
    def path(self) -> str:
        return self.source.path if self.source else ""

    @property
    def glossary(self) -> Glossary:
        return Glossary(self.language, self.glosses)

    @property
    def deck_id(self) -> tuple[str, str]:
        """Names may be shared, as by files in two folders."""
        return self.deck, self.list_id

    @property
    def deck_name(self) -> str:
        return printable(self.list_name) + (
            f", {len(self.letters)}-letter study" if self.is_study else ""
        )


def study_deck(length: int) -> str:
    return f"study {length}"


def add_missed(connection: sqlite3.Connection, round_: Round, source: Source) -> None:
    deal, language = round_.deal, round_.deal.language
    anagrams: dict[str, dict[str, str]] = {}
    for answer in deal.answers:
        anagrams.setdefault(sorted_letters(answer.key), {})[answer.key] = answer.word
    missed = {sorted_letters(answer.key): answer.word for answer in round_.standing.missing}
    for letters, word in missed.items():
        card = Card(
            _MISSED,
            language.list_id,
            source.name,
            letters,
            (word,),
            anagrams[letters],
            language.keep,
            language.code,
            source=source,
            glosses={w: deal.glosses[w] for w in anagrams[letters].values() if w in deal.glosses},
        )
        row = row_of(card) | {"misses": 1}
        renewed = _renewing("list_name", "word", "anagrams", "source", "meanings")
        upsert(connection, row, f"misses = misses + 1, {renewed}")


def due(
    connection: sqlite3.Connection, now: datetime, blocks: Callable[[Card], bool]
) -> list[Card]:
    """Deck by deck: due reviews, then today's new cards, each longest and most missed first."""

    def of_deck(deck: str, list_id: str) -> list[Card]:
        def rows(columns: str, clause: str, *values: object) -> sqlite3.Cursor:
            query = f"SELECT {columns} FROM cards WHERE deck = ? AND list = ? AND {clause}"
            return connection.execute(query, [deck, list_id, *values])

        def cards(clause: str, *values: float) -> Iterator[Card]:
            every = map(card_of, rows("*", f"{clause} AND NOT retired {_ORDER}", *values))
            return filterfalse(blocks, every)

        (begun,) = rows("count(*)", "first_seen = ?", now.date().isoformat()).fetchone()
        new = islice(cards("due IS NULL"), max(0, NEW_A_DAY - begun))
        return [*cards("due <= ?", now.timestamp()), *new]

    decks = connection.execute("SELECT DISTINCT deck, list FROM cards").fetchall()
    return [card for deck in decks for card in of_deck(*deck)]


def begun(connection: sqlite3.Connection, deck: str, list_id: str) -> dict[str, Card]:
    """The deck's cards that have been reviewed, by their letters."""
    query = "SELECT * FROM cards WHERE deck = ? AND list = ? AND due IS NOT NULL"
    return {row["letters"]: card_of(row) for row in connection.execute(query, [deck, list_id])}


def reschedule(database: Database, card: Card) -> None:
    """Store the card's schedule. A card that was never missed is kept only while it has one."""

    def write(connection: sqlite3.Connection) -> None:
        renewed = _renewing("word", "anagrams", "first_seen", "due", "memory")
        upsert(connection, row_of(card) | {"misses": 0}, renewed)
        connection.execute(
            """DELETE FROM cards
                WHERE deck = ? AND list = ? AND letters = ? AND misses = 0 AND due IS NULL""",
            [*card.deck_id, card.letters],
        )

    name = f"card {card.deck} {card.list_id} {card.letters}"
    database.write(name, write, lambda: "your practice")


def upsert(connection: sqlite3.Connection, row: Mapping[str, object], if_taken: str) -> None:
    connection.execute(
        f"""INSERT INTO cards ({", ".join(row)}) VALUES ({", ".join("?" * len(row))})
            ON CONFLICT (deck, list, letters) DO UPDATE SET {if_taken}""",
        list(row.values()),
    )


def _renewing(*columns: str) -> str:
    return ", ".join(f"{column} = excluded.{column}" for column in columns)


def row_of(card: Card) -> dict[str, object]:
    return {
        "deck": card.deck,
        "list": card.list_id,
        "list_name": card.list_name,
        "language": card.language,
        "letters": card.letters,
        "word": " ".join(card.asked),
        "anagrams": json.dumps(card.anagrams),
        "keep": card.keep,
        "first_seen": card.first_seen and card.first_seen.isoformat(),
        "due": card.due,
        "memory": card.memory,
        "meanings": json.dumps(card.glosses),
        "source": json.dumps(card.source._asdict()) if card.source else "",
    }


def card_of(row: sqlite3.Row) -> Card:
    is_new = row["due"] is None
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
        None if is_new else typed(row["due"], float),
        None if is_new else date.fromisoformat(row["first_seen"]),
        list_source(row),
        texts_of(row["meanings"]),
    )
    spellings = *card.asked, *card.anagrams.values()
    if {sorted_letters(fold(word, card.keep)) for word in spellings} != {card.letters}:
        raise DamageError
    return card


def list_source(row: sqlite3.Row) -> Source | None:
    if row["list"] in BUNDLED_LANGUAGES:
        return Source(language=row["list"])
    return source_of(row["source"]) if row["source"] else None


def check(row: sqlite3.Row) -> None:
    card_of(row)
    typed(row["misses"], int)


def progress(row: sqlite3.Row) -> tuple[str, int]:
    """Of two copies of one card, the one reviewed last is kept, or else the one missed most."""
    reviewed = ""
    with suppress(ValueError, TypeError, LookupError):
        reviewed = str(json.loads(row["memory"])["last_review"] or "")
    return reviewed, row["misses"]
