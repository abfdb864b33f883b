"""Saving a round as it is played, and loading it again."""

import json
import sqlite3
from dataclasses import dataclass
from datetime import date
from enum import StrEnum

from wordgame.errors import WordgameError
from wordgame.game import codes
from wordgame.game.deal import Answer, Deal, Kind
from wordgame.game.round import Act, Hint, Move, Round
from wordgame.game.rules import Mode, Puzzle
from wordgame.store import cards
from wordgame.store.database import Database
from wordgame.words.index import Language
from wordgame.words.loading import Source
from wordgame.words.rack import sorted_letters


class Origin(StrEnum):
    """Where a round's letters came from. These values are stored."""

    DEALT = "dealt"
    GIVEN = "given"
    DAILY = "daily"
    CODE = "code"
    REPLAY = "replay"


@dataclass
class Record:
    """A round, with what is kept about it besides its moves."""

    name: str
    round: Round
    source: Source
    origin: Origin
    day: date | None
    started: float
    elapsed: float = 0
    finished: bool = False
    in_streak: bool = False
    saved_moves: int = 0
    """How many of the round's moves are known to be on disk."""
    is_behind: bool = False
    """The last save failed."""

    @property
    def code(self) -> str:
        return codes.encode(self.round.deal.puzzle, self.round.deal.language.fingerprint)

    @property
    def can_be_best(self) -> bool:
        unseen = self.origin not in (Origin.GIVEN, Origin.REPLAY)
        return unseen and self.round.hint is not Hint.WORDS


def save(database: Database, record: Record, now: float) -> None:
    """Add the new moves, after taking in any that a second game on this round has added."""
    record.is_behind = not database.write(lambda connection: _save(connection, record, now))
    if not record.is_behind:
        record.saved_moves = len(record.round.moves)


def load(database: Database, name: str) -> Record | None:
    try:
        return database.read(lambda connection: _load(connection, name), None)
    except (ValueError, LookupError, TypeError) as error:
        raise WordgameError("That round's record is damaged, so it cannot be opened.") from error


def has_played(database: Database, puzzle: Puzzle) -> bool:
    query = "SELECT 1 FROM rounds WHERE rack = ? LIMIT 1"
    return database.read(lambda db: bool(db.execute(query, [_rack(puzzle)]).fetchone()), False)


def stored_mode(mode: Mode, jokers: int) -> str:
    """Rounds with a joker have personal bests of their own."""
    return mode.name + ("+joker" if jokers else "")


def _rack(puzzle: Puzzle) -> str:
    return sorted_letters(puzzle.letters) + puzzle.centre


def _save(connection: sqlite3.Connection, record: Record, now: float) -> None:
    round_ = record.round
    row = connection.execute("SELECT * FROM rounds WHERE name = ?", [record.name]).fetchone()
    if row is None:
        record.saved_moves = 0
        round_id = _insert(connection, record)
    else:
        round_id = row["id"]
        if theirs := _moves(connection, round_id, record.saved_moves):
            saved = record.saved_moves
            round_.replay([*round_.moves[:saved], *theirs, *round_.moves[saved:]])
            record.saved_moves += len(theirs)
    connection.executemany(
        "INSERT INTO moves VALUES (?, ?, ?, ?)",
        [
            (round_id, place, *round_.moves[place])
            for place in range(record.saved_moves, len(round_.moves))
        ],
    )
    connection.execute(
        """UPDATE rounds SET played = ?, elapsed = max(elapsed, ?), finished = max(finished, ?),
            score = ?, rank = ?, goal_found = ?, can_be_best = min(can_be_best, ?),
            in_streak = max(in_streak, ?) WHERE id = ?""",
        [
            now,
            record.elapsed,
            record.finished,
            round_.score,
            round_.rank,
            round_.goal_found,
            record.can_be_best,
            record.in_streak,
            round_id,
        ],
    )
    if record.finished and not (row and row["finished"]):
        cards.add_missed(connection, round_)


def _insert(connection: sqlite3.Connection, record: Record) -> int | None:
    deal = record.round.deal
    round_id = connection.execute(
        """INSERT INTO rounds (name, code, letters, rack, mode, origin, day, started, goal_total,
            played, elapsed, finished, score, rank, goal_found, can_be_best, in_streak)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, 0, 0, 0, 0, '', 0, 1, 0)""",
        [
            record.name,
            record.code,
            deal.puzzle.letters,
            _rack(deal.puzzle),
            stored_mode(deal.puzzle.rules.mode, deal.puzzle.rules.jokers),
            record.origin,
            record.day and record.day.isoformat(),
            record.started,
            len(deal.goal),
        ],
    ).lastrowid
    answers = [(a.key, a.word, a.kind, int(a.s_form), a.points, a.jokers) for a in deal.answers]
    parts = (record.source._asdict(), deal.language._asdict(), answers)
    connection.execute(
        "INSERT INTO deals VALUES (?, ?, ?, ?)",
        [round_id, *(json.dumps(part, separators=(",", ":")) for part in parts)],
    )
    return round_id


def _load(connection: sqlite3.Connection, name: str) -> Record | None:
    row = connection.execute(
        "SELECT * FROM rounds JOIN deals ON round = id WHERE name = ?", [name]
    ).fetchone()
    if row is None:
        return None
    puzzle, _ = codes.decode(row["code"])
    deal = Deal(
        puzzle._replace(letters=row["letters"]),
        Language(**json.loads(row["language"])),
        tuple(
            Answer(key, word, Kind(kind), bool(s_form), points, jokers)
            for key, word, kind, s_form, points, jokers in json.loads(row["answers"])
        ),
    )
    moves = _moves(connection, row["id"], 0)
    return Record(
        name,
        Round(deal, moves),
        Source(**json.loads(row["source"])),
        Origin(row["origin"]),
        date.fromisoformat(row["day"]) if row["day"] else None,
        row["started"],
        row["elapsed"],
        bool(row["finished"]),
        bool(row["in_streak"]),
        saved_moves=len(moves),
    )


def _moves(connection: sqlite3.Connection, round_id: int, first: int) -> list[Move]:
    rows = connection.execute(
        "SELECT act, value FROM moves WHERE round = ? AND place >= ? ORDER BY place",
        [round_id, first],
    )
    return [Move(Act(act), value) for act, value in rows]
