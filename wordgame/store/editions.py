"""Moving the cards of a player's own list to its latest edition. No card is deleted."""

import sqlite3
from collections.abc import Callable, Container

from wordgame.store import cards
from wordgame.store.cards import Card
from wordgame.store.damage import decoding
from wordgame.store.database import Database
from wordgame.words.sources import Source

Correct = Callable[[Card, Container[str] | None], Card | None]
"""Gives a card as the list now has it, or None if its words have gone.

The second argument holds the letters of the other cards in the card's deck and edition. It is
None if the card's word was already known to have gone, so that no respelling is to be sought.
"""
_Change = tuple[sqlite3.Row, dict[str, object]]


def bring_up_to_date(database: Database, source: Source, list_id: str, correct: Correct) -> None:
    """A card whose words have left the list is retired, and comes back if they do."""

    def changes(connection: sqlite3.Connection) -> list[_Change]:
        with decoding():
            return _changes(_rows_of(connection, source, list_id), source, list_id, correct)

    def write(connection: sqlite3.Connection) -> None:
        changed = changes(connection)
        for old, _ in changed:
            where = "deck = :deck AND list = :list AND letters = :letters"
            connection.execute(f"DELETE FROM cards WHERE {where}", dict(old))
        for old, new in changed:
            _join(connection, old, new)

    if database.read(lambda connection: bool(changes(connection)), False):
        database.write_now_or_never(f"cards of {list_id}", write)


def _rows_of(connection: sqlite3.Connection, source: Source, list_id: str) -> list[sqlite3.Row]:
    """The cards of every edition: those with these very words, or from this file."""

    def is_an_edition(row: sqlite3.Row) -> bool:
        known = cards.list_source(row)
        is_same_file = known == source if known else row["list_name"] == source.name
        return bool(is_same_file or row["list"] == list_id)

    lists = connection.execute("SELECT DISTINCT list, list_name, source FROM cards").fetchall()
    editions = dict.fromkeys(row["list"] for row in lists if is_an_edition(row))
    query = "SELECT * FROM cards WHERE list = ? ORDER BY rowid"
    return [row for edition in editions for row in connection.execute(query, [edition])]


def _changes(
    rows: list[sqlite3.Row], source: Source, list_id: str, correct: Correct
) -> list[_Change]:
    decks: dict[tuple[str, str], set[str]] = {}
    for row in rows:
        decks.setdefault((row["deck"], row["list"]), set()).add(row["letters"])
    changes = []
    for row in rows:
        card = cards.card_of(row)
        corrected = correct(card, None if row["retired"] else decks[card.deck_id])
        moved = (corrected or card)._replace(list_id=list_id, list_name=source.name, source=source)
        new = dict(row) | cards.row_of(moved) | {"retired": corrected is None}
        if new != dict(row):
            changes.append((row, new))
    return changes


def _join(connection: sqlite3.Connection, old: sqlite3.Row, new: dict[str, object]) -> None:
    """Where two editions each have a card for these letters, the later review's schedule stays."""
    query = "SELECT * FROM cards WHERE deck = :deck AND list = :list AND letters = :letters"
    twin = connection.execute(query, new).fetchone()
    is_later = twin is not None and cards.progress(old) > cards.progress(twin)
    schedule = ", first_seen = excluded.first_seen, due = excluded.due, memory = excluded.memory"
    cards.upsert(
        connection, new, "misses = max(misses, excluded.misses)" + (schedule if is_later else "")
    )
