"""Rivals. A friend's challenge belongs to its puzzle, and any other rival to a round."""

import json
import sqlite3
from collections.abc import Iterable
from datetime import date

from wordgame.game.rivals.challenges import Challenge
from wordgame.game.rivals.rival import Find, Rival, Tally
from wordgame.store.damage import typed

# A friend is known by the name that they sent, whatever its case.
_WITH_FRIENDS = """SELECT rivals.*, friends.name AS known_as FROM rivals
    LEFT JOIN friends ON friends.sent = rivals.sent AND round = '' WHERE NOT coalesce(removed, 0)"""


def add(
    connection: sqlite3.Connection, code: str, rival: Rival, day: date | None, round_name: str = ""
) -> bool:
    """False if the rival was there already."""
    sent = rival.name.casefold()
    if rival.is_friend:
        connection.execute("INSERT OR IGNORE INTO friends VALUES (?, ?, 0)", [sent, rival.name])
    row = [
        code,
        "" if rival.is_friend else round_name,
        sent,
        rival.name,
        json.dumps(rival.finds, separators=(",", ":")),
        rival.hints,
        rival.strength,
        json.dumps(rival.earlier_rounds),
        str(day or "") if rival.is_friend else "",
        rival.is_second_try,
    ]
    statement = "INSERT OR IGNORE INTO rivals VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
    return connection.execute(statement, row).rowcount > 0


def of_round(connection: sqlite3.Connection, code: str, round_name: str) -> list[Rival]:
    query = f"{_WITH_FRIENDS} AND code = ? AND round IN ('', ?) ORDER BY id"
    return [_known_rival(row) for row in connection.execute(query, [code, round_name])]


def challenges(connection: sqlite3.Connection, codes: Iterable[str] | None) -> list[Challenge]:
    """The friends' challenges on these puzzles, or on all."""
    query = f"{_WITH_FRIENDS} AND round = ''"
    if codes is None:
        rows = connection.execute(query).fetchall()
    else:
        rows = [
            row for code in codes for row in connection.execute(f"{query} AND code = ?", [code])
        ]
    return [
        Challenge(
            typed(row["code"], str),
            date.fromisoformat(row["day"]) if row["day"] else None,
            _known_rival(row),
        )
        for row in rows
    ]


def friends(connection: sqlite3.Connection) -> dict[str, bool]:
    """Whether each friend has been removed, by the name that the player knows them by."""
    query = "SELECT name, min(removed) FROM friends GROUP BY name ORDER BY name"
    return {typed(name, str): bool(removed) for name, removed in connection.execute(query)}


def rename(connection: sqlite3.Connection, name: str, new_name: str) -> None:
    connection.execute("UPDATE friends SET name = ?, removed = 0 WHERE name = ?", [new_name, name])
    # A challenge that comes under the new name is this friend's too.
    sent = new_name.casefold()
    connection.execute("INSERT OR IGNORE INTO friends VALUES (?, ?, 0)", [sent, new_name])


def names_sent(connection: sqlite3.Connection, name: str) -> list[str]:
    """The names on a friend's challenges, each as it was first written."""
    query = """SELECT rivals.name, min(id) FROM rivals JOIN friends USING (sent)
        WHERE round = '' AND friends.name = ? GROUP BY sent ORDER BY sent"""
    return [typed(row[0], str) for row in connection.execute(query, [name])]


def split(connection: sqlite3.Connection, name: str) -> None:
    sent = [(each.casefold(), each) for each in names_sent(connection, name)]
    connection.execute("DELETE FROM friends WHERE name = ?", [name])
    connection.executemany("INSERT INTO friends VALUES (?, ?, 0)", sent)


def set_removed(connection: sqlite3.Connection, name: str, is_removed: bool) -> None:
    connection.execute("UPDATE friends SET removed = ? WHERE name = ?", [is_removed, name])


def rival_of(row: sqlite3.Row) -> Rival:
    if row["day"]:
        date.fromisoformat(row["day"])  # it must be a date
    return Rival(
        typed(row["name"], str),
        tuple(Find(typed(key, str), typed(when, int)) for key, when in json.loads(row["finds"])),
        typed(row["hints"], int),
        typed(row["strength"], str),
        Tally(*(typed(figure, int) for figure in json.loads(row["tally"]))),
        bool(row["is_second_try"]),
    )


def _known_rival(row: sqlite3.Row) -> Rival:
    rival = rival_of(row)
    return rival if row["known_as"] is None else rival._replace(name=typed(row["known_as"], str))
