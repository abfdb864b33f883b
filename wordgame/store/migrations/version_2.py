"""What the migration to version 2 works out from a version 1 database."""

import json
import re
import sqlite3
from contextlib import suppress
from pathlib import Path

from wordgame.store.damage import DamageError, decoding
from wordgame.text import printable
from wordgame.words.folding import fold

_RULES = re.compile(r"(?P<min>[0-9]+)[ESX](?P<seconds>[0-9]+)(?P<jokers>J*)(?P<no_plurals>N?)")
_USUAL = {"wheel": (9, 4, 0), "tiles": (7, 3, 180)}
"""The size, the shortest word and the seconds."""
_SECONDS_A_WORD = 5


def fill(connection: sqlite3.Connection) -> None:
    # The moves had no times, so they are spread evenly over the time that their round took.
    connection.execute(
        """UPDATE moves SET seconds = coalesce((place + 1) * (
            SELECT elapsed / (2 + (SELECT max(place) FROM moves WHERE round = id))
            FROM rounds WHERE id = moves.round), 0)"""
    )
    connection.execute("UPDATE rounds SET can_be_best = 0 WHERE finished AND rank = 'Warming up'")
    for row in connection.execute("SELECT * FROM rounds JOIN deals ON round = id").fetchall():
        with suppress(DamageError), decoding():  # that is dealt with when the round is opened
            _fill_round(connection, row, _name_language(connection, row))
    query = "SELECT rowid, letters, keep FROM cards WHERE language != 'en'"
    for rowid, letters, keep in connection.execute(query).fetchall():
        with suppress(DamageError), decoding():
            kept = _with_old_tiles(keep, letters)
            connection.execute("UPDATE cards SET keep = ? WHERE rowid = ?", [kept, rowid])
    _move_settings(connection)


def _name_language(connection: sqlite3.Connection, row: sqlite3.Row) -> str:
    """Version 1 knew only whether a list was English. The result is the list's id."""
    source, language = json.loads(row["source"]), json.loads(row["language"])
    list_id: str = language.pop("fingerprint") or "en"
    language["code"], language["list_id"] = "en" if language.pop("english") else "", list_id
    language["keep"] = _with_old_tiles(language["keep"], "".join(language["values"]))
    source["keep_letters"] = language["keep"]
    source["language"] = "" if source["path"] else "en"
    connection.execute(
        "UPDATE deals SET source = ?, language = ? WHERE round = ?",
        [json.dumps(source), json.dumps(language), row["id"]],
    )
    name = printable(Path(source["path"]).name) or "English"
    connection.execute("UPDATE cards SET list_name = ? WHERE list = ?", [name, list_id])
    return list_id


def _with_old_tiles(keep: str, tiles: str) -> str:
    """Some letters, such as Hebrew's final forms, were tiles then. They stay so in old rounds."""
    return "".join(sorted({*keep, *(tile for tile in tiles if fold(tile) != tile)}))


def _fill_round(connection: sqlite3.Connection, row: sqlite3.Row, list_id: str) -> None:
    rules = _RULES.fullmatch(row["code"].split("-")[2])
    if rules is None:
        raise DamageError
    mode, size, seconds = row["mode"].partition("+")[0], len(row["letters"]), int(rules["seconds"])
    usual_size, usual_min, usual_seconds = _USUAL[mode]
    options = {
        f"--size {size}": size != usual_size,
        f"--min {int(rules['min'])}": int(rules["min"])
        != min(size, usual_min + (1 if rules["jokers"] else 0)),
        f"--time {seconds}": seconds != usual_seconds,
        "--no-plurals": rules["no_plurals"],
        f"--dict {list_id}": list_id != "en",
    }
    category = [mode + "+joker" * len(rules["jokers"]), *filter(options.get, options)]
    query = "SELECT value FROM moves WHERE round = ? AND act = 'find'"
    keys = {key for (key,) in connection.execute(query, [row["id"]])}
    found = [
        (key, kind, s_form)
        for key, _, kind, s_form, *_ in json.loads(row["answers"])
        if key in keys
    ]
    in_time = max(1, seconds // _SECONDS_A_WORD) if seconds else row["goal_total"]
    connection.execute(
        "UPDATE rounds SET category = ?, progress = ?, par = ?, full_words = ? WHERE id = ?",
        [
            " ".join(category),
            sum(kind == "goal" or not s_form for _, kind, s_form in found),
            min(row["goal_total"], in_time),
            sum(len(key) == size and kind != "quiet" for key, kind, _ in found),
            row["id"],
        ],
    )


def _move_settings(connection: sqlite3.Connection) -> None:
    """The clock and the shortest word were shared by the modes. They go to the last one played."""
    values = {}
    for name, value in connection.execute("SELECT name, value FROM settings"):
        with suppress(ValueError, TypeError):
            values[name] = json.loads(value)
    mode = str(values.get("mode", "wheel"))
    for name in "seconds", "min_length":
        by_mode = {} if values.get(name) is None else {mode: values[name]}
        connection.execute(
            "UPDATE settings SET value = ? WHERE name = ?", [json.dumps(by_mode), name]
        )
    connection.execute("UPDATE settings SET name = 'has_finished_a_round' WHERE name = 'taught'")
