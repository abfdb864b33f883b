"""Looking back over rounds. Every query reads an index or a page, never the whole table."""

import sqlite3
from collections.abc import Iterator
from datetime import date, datetime
from typing import NamedTuple

from wordgame.errors import InputError
from wordgame.game import codes
from wordgame.game.daily import Streak, streak
from wordgame.game.rules import MODES, Puzzle
from wordgame.store.database import Database
from wordgame.store.rounds import Record, stored_mode
from wordgame.text import counted

CHART_ROUNDS = 120
_PAGE = 200
_BEST_MODES = [
    stored_mode(mode, jokers) for mode in MODES.values() for jokers in range(1 + mode.from_bag)
]


class Summary(NamedTuple):
    name: str
    code: str
    puzzle: Puzzle
    day: date | None
    played: datetime
    finished: bool
    score: int
    rank: str
    goal_found: int
    goal_total: int


class Stats(NamedTuple):
    played: int
    finished: int
    streak: Streak
    bests: dict[str, Summary]
    """By mode: `wheel`, `tiles` and `tiles+joker`."""
    shares: list[float]
    """Of the goal words found in each of the latest finished rounds, oldest first."""

    def facts(self) -> list[tuple[str, str]]:
        """Labels and values, for any front end to lay out."""
        streak = f"{counted(self.streak.current, 'day')} (longest {self.streak.longest})"
        return [
            ("Rounds", f"{self.played:,} ({self.finished:,} finished)"),
            ("Daily streak", streak),
            *(
                (f"Best {mode}", f"{best.score} points, {best.played:%Y-%m-%d}")
                for mode, best in self.bests.items()
            ),
        ]


def summarised(record: Record) -> Summary:
    round_ = record.round
    return Summary(
        record.name,
        record.code,
        round_.deal.puzzle,
        record.day,
        datetime.fromtimestamp(record.started),
        record.finished,
        round_.score,
        round_.rank,
        round_.goal_found,
        len(round_.deal.goal),
    )


def latest(database: Database, limit: int, skip: int = 0) -> list[Summary]:
    return _select(database, "ORDER BY played DESC, id DESC LIMIT ? OFFSET ?", limit, skip)


def unfinished(database: Database, limit: int) -> list[Summary]:
    return _select(database, "WHERE finished = 0 ORDER BY played DESC, id DESC LIMIT ?", limit)


def named(database: Database, name: str) -> Summary | None:
    return next(iter(_select(database, "WHERE name = ?", name)), None)


def every_name(database: Database) -> Iterator[str]:
    """Oldest first, a page at a time, so that a slow reader never holds the file's lock."""

    def page(after: int) -> list[sqlite3.Row]:
        query = "SELECT id, name FROM rounds WHERE id > ? ORDER BY id LIMIT ?"
        return database.read(lambda db: db.execute(query, [after, _PAGE]).fetchall(), [])

    rows = page(0)
    while rows:
        yield from (row["name"] for row in rows)
        rows = page(rows[-1]["id"])


def bests(database: Database) -> dict[str, Summary]:
    """The highest score of each mode. Of equal scores, the first holds it."""
    clause = "WHERE can_be_best AND finished AND mode = ? AND score > 0 ORDER BY score DESC, id"
    return {
        mode: best for mode in _BEST_MODES for best in _select(database, clause + " LIMIT 1", mode)
    }


def current_streak(database: Database, today: date) -> Streak:
    query = "SELECT day FROM rounds WHERE in_streak"
    days: list[date] = database.read(
        lambda db: [date.fromisoformat(day) for (day,) in db.execute(query)], []
    )
    return streak(days, today)


def stats(database: Database, today: date) -> Stats:
    def totals(connection: sqlite3.Connection) -> tuple[int, int, list[float]]:
        (played,) = connection.execute("SELECT count(*) FROM rounds").fetchone()
        (open_,) = connection.execute("SELECT count(*) FROM rounds WHERE finished = 0").fetchone()
        shares = connection.execute(
            """SELECT 1.0 * goal_found / max(1, goal_total) FROM rounds WHERE finished = 1
                ORDER BY played DESC, id DESC LIMIT ?""",
            [CHART_ROUNDS],
        )
        return played, played - open_, [share for (share,) in shares][::-1]

    none_yet: list[float] = []
    played, finished, shares = database.read(totals, (0, 0, none_yet))
    return Stats(played, finished, current_streak(database, today), bests(database), shares)


def _select(database: Database, clause: str, *values: object) -> list[Summary]:
    rows: list[sqlite3.Row] = database.read(
        lambda db: db.execute(f"SELECT * FROM rounds {clause}", values).fetchall(), []
    )
    return [summary for row in rows if (summary := _summary(row))]


def _summary(row: sqlite3.Row) -> Summary | None:
    try:
        puzzle, _ = codes.decode(row["code"])
    except InputError:
        return None  # one damaged row must not hide the rest
    return Summary(
        row["name"],
        row["code"],
        puzzle._replace(letters=row["letters"]),
        date.fromisoformat(row["day"]) if row["day"] else None,
        datetime.fromtimestamp(row["played"]),
        bool(row["finished"]),
        row["score"],
        row["rank"],
        row["goal_found"],
        row["goal_total"],
    )
