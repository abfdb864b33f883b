"""What the migration to version 3 works out from a version 2 database."""

import json
import sqlite3
from contextlib import suppress

from wordgame.store.damage import DamageError, decoding

_EARLIER_SELF = "Your earlier self"


def fill(connection: sqlite3.Connection) -> None:
    """A row that makes no sense is passed over, and is dealt with when its round is opened."""
    for row in connection.execute("SELECT * FROM rounds WHERE rival IS NOT NULL ORDER BY id"):
        with suppress(DamageError), decoding():
            _move_rival(connection, row)
    for row in connection.execute("SELECT * FROM rounds JOIN deals ON round = id ORDER BY started"):
        with suppress(DamageError), decoding():
            _take_finds(connection, row)
    played, sources = {}, {}
    for source, language in connection.execute("SELECT source, language FROM deals"):
        with suppress(DamageError), decoding():
            list_id = json.loads(language)["list_id"]
            played[list_id], sources[list_id] = json.loads(source)["path"], source
    for list_id, source in sources.items():
        connection.execute("UPDATE cards SET source = ? WHERE list = ?", [source, str(list_id)])
    for (list_id,) in connection.execute("SELECT DISTINCT list FROM cards"):
        played.setdefault(str(list_id), "")
    if played:
        connection.execute("REPLACE INTO settings VALUES ('played_lists', ?)", [json.dumps(played)])


def _move_rival(connection: sqlite3.Connection, row: sqlite3.Row) -> None:
    name, finds, hints, strength, tally = json.loads(row["rival"])
    is_friend = not strength and name != _EARLIER_SELF
    if is_friend:
        connection.execute(
            "INSERT OR IGNORE INTO friends VALUES (?, ?, 0)", [name.casefold(), name]
        )
    connection.execute(
        "INSERT OR IGNORE INTO rivals VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0)",
        [
            row["code"],
            "" if is_friend else row["name"],
            name.casefold(),
            name,
            json.dumps(finds, separators=(",", ":")),
            int(hints),
            str(strength),
            json.dumps(tally),
            row["day"] if is_friend and row["day"] else "",
        ],
    )


def _take_finds(connection: sqlite3.Connection, row: sqlite3.Row) -> None:
    """The round's words join the collection, and a hive's bonus points are counted."""
    query = "SELECT value FROM moves WHERE round = ? AND act = 'find'"
    keys = {key for (key,) in connection.execute(query, [row["id"]])}
    found = [answer for answer in json.loads(row["answers"]) if answer[0] in keys]
    language, is_hive = json.loads(row["language"]), row["mode"] == "hive"
    connection.executemany(
        """INSERT INTO words VALUES (?, ?, ?, ?, ?, ?, ?, NULL) ON CONFLICT (list, key)
            DO UPDATE SET is_full = 1 WHERE excluded.is_full""",
        [
            (
                str(language["list_id"]),
                key,
                str(word),
                str(language["code"]),
                len(set(key) if is_hive else key) == len(row["letters"]),
                kind == "bonus" and not points_only,
                float(row["started"]),
            )
            for key, word, kind, points_only, *_ in found
            if kind != "quiet"
        ],
    )
    if is_hive:
        bonus = sum(points for _, _, kind, _, points, _ in found if kind != "goal")
        connection.execute("UPDATE new_rounds SET bonus = ? WHERE id = ?", [bonus, row["id"]])
