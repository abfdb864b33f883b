"""The collection: every word that the player has found, once for each word list."""

import sqlite3
from collections.abc import Iterable, Iterator
from datetime import date
from typing import NamedTuple

from wordgame.game.answers import Answer, Kind
from wordgame.game.deal import Deal
from wordgame.store.damage import typed
from wordgame.store.summaries import FoundWord
from wordgame.words.glossary import Glossary


def add(connection: sqlite3.Connection, deal: Deal, answers: Iterable[Answer], now: float) -> None:
    """An offensive word is never listed, and so is not kept here."""
    connection.executemany(
        """INSERT INTO words VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (list, key)
            DO UPDATE SET is_full = 1 WHERE excluded.is_full""",
        [
            (
                deal.language.list_id,
                answer.key,
                answer.word,
                deal.language.code,
                deal.board.is_full(answer.key),
                answer.kind is Kind.BONUS and not answer.points_only,
                now,
                deal.glosses.get(answer.word),
            )
            for answer in answers
            if answer.kind is not Kind.OFFENSIVE
        ],
    )


class Search(NamedTuple):
    holding: str = ""
    """Letters that the word's key must have in a row."""
    only_full: bool = False
    only_bonus: bool = False
    list_id: str | None = None


def matching(connection: sqlite3.Connection, search: Search) -> Iterator[FoundWord]:
    """Bonus words come longest first, and any others latest first."""
    order = "length(key) DESC, found DESC" if search.only_bonus else "found DESC"
    query = f"""SELECT * FROM words WHERE instr(key, ?) AND list = coalesce(?, list)
        {"AND is_full" if search.only_full else ""} {"AND is_bonus" if search.only_bonus else ""}
        ORDER BY {order}"""
    return map(find_of, connection.execute(query, [search.holding, search.list_id]))


def counts(connection: sqlite3.Connection) -> tuple[int, int]:
    """How many words there are, and how many of them used every letter."""
    queries = "SELECT count(*) FROM words", "SELECT count(*) FROM words WHERE is_full"
    words, full_words = (int(connection.execute(query).fetchone()[0]) for query in queries)
    return words, full_words


def find_of(row: sqlite3.Row) -> FoundWord:
    list_id, key, word, language = (typed(value, str) for value in tuple(row)[:4])
    glossary = Glossary(language, {} if row["gloss"] is None else {word: typed(row["gloss"], str)})
    day = date.fromtimestamp(row["found"])
    return FoundWord(list_id, key, word, glossary, bool(row["is_full"]), day)
