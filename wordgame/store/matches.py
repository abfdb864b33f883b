"""Matches. Their rounds are kept with all the others, under the match's name and a number."""

import json
import sqlite3
from dataclasses import dataclass

from wordgame.game.rivals.race import Result
from wordgame.store import records
from wordgame.store.damage import typed
from wordgame.words.marks import LEVELS, Level
from wordgame.words.sources import Source

NEXT_TURN = """1 + max(coalesce((SELECT max(turn) FROM rounds), 0),
    coalesce((SELECT max(turn) FROM matches), 0))"""


@dataclass
class MatchRecord:
    name: str
    opponent: str
    seed: int
    """Settles the order of the letters, and all that the opponent does."""
    source: Source
    level: Level
    started: float
    round: int = 1
    picks: str = ""
    """A V or a C for each letter that has been picked for that round."""
    result: Result | None = None
    score: int = 0
    rival_score: int = 0


def write(connection: sqlite3.Connection, match: MatchRecord) -> None:
    """A second game on the same match can take it forward, but never back."""
    stored = read(connection, match.name)
    if stored and _progress(stored) > _progress(match):
        return
    row = vars(match) | {"source": json.dumps(match.source._asdict()), "result": match.result or ""}
    places = ", ".join(f":{column}" for column in row)
    statement = f"REPLACE INTO matches ({', '.join(row)}, turn) VALUES ({places}, {NEXT_TURN})"
    connection.execute(statement, row)


def read(connection: sqlite3.Connection, name: str) -> MatchRecord | None:
    row = connection.execute("SELECT * FROM matches WHERE name = ?", [name]).fetchone()
    return match_of(row) if row else None


def unfinished(connection: sqlite3.Connection) -> MatchRecord | None:
    query = "SELECT * FROM matches WHERE result = '' ORDER BY turn DESC LIMIT 1"
    return next(map(match_of, connection.execute(query)), None)


def was_played_last(connection: sqlite3.Connection, match: MatchRecord) -> bool:
    """Whether no other unfinished round has been played since this match was."""
    query = """SELECT match FROM (SELECT match, turn FROM rounds WHERE finished = 0
        UNION ALL SELECT name, turn FROM matches WHERE result = '') ORDER BY turn DESC LIMIT 1"""
    return bool(connection.execute(query).fetchone()[0] == match.name)


def beaten(connection: sqlite3.Connection) -> set[str]:
    query = "SELECT DISTINCT opponent FROM matches WHERE result = ?"
    return {opponent for (opponent,) in connection.execute(query, [Result.WON])}


def match_of(row: sqlite3.Row) -> MatchRecord:
    return MatchRecord(
        typed(row["name"], str),
        typed(row["opponent"], str),
        typed(row["seed"], int),
        records.source_of(row["source"]),
        LEVELS[LEVELS.index(row["level"])],
        typed(row["started"], float),
        typed(row["round"], int),
        typed(row["picks"], str),
        Result(row["result"]) if row["result"] else None,
        typed(row["score"], int),
        typed(row["rival_score"], int),
    )


def progress(row: sqlite3.Row) -> tuple[bool, int, int]:
    return _progress(match_of(row))


def _progress(match: MatchRecord) -> tuple[bool, int, int]:
    return match.result is not None, match.round, len(match.picks)
