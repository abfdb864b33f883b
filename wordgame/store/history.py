"""Looking back over rounds. Every query reads an index or a page, never the whole table."""

import json
import sqlite3
from collections.abc import Iterator
from datetime import date, timedelta
from itertools import islice
from math import inf

from wordgame.game import coach
from wordgame.game.answers import Kind
from wordgame.game.daily import Daily, Streak, streak
from wordgame.game.measures import MEASURES
from wordgame.game.modes import MODES, Mode
from wordgame.game.ranks import RANKS, Count
from wordgame.game.trend import COMPARED, Played, Trend
from wordgame.store import records
from wordgame.store.damage import DamageError, typed
from wordgame.store.summaries import Stats, Summary

CHART_ROUNDS = 120
_PAGE = 200
_IS_ALONE = "origin != 'together'"
_IS_A_FIRST_TRY_ALONE = "origin NOT IN ('replay', 'together')"
_A_REAL_TRY = 20
"""Seconds."""
# A round is opened by its name, so one that is listed must be found that way.
_ID_BY_NAME = "(SELECT id FROM rounds AS named WHERE named.name = rounds.name) AS id_by_name"

Place = tuple[float, int]
"""Where a round comes in the history: its start, and its id."""
BEGINNING: Place = -inf, 0


def latest(connection: sqlite3.Connection, limit: int, skip: int) -> list[Summary]:
    return list(islice(_select(connection, "ORDER BY played DESC, id DESC"), skip, skip + limit))


def unfinished(connection: sqlite3.Connection, limit: int) -> list[Summary]:
    """The latest to be played first, going by turns and not by the clock, which may be wrong."""
    clause = "WHERE finished = 0 AND match = '' ORDER BY turn DESC, id DESC"
    return list(islice(_select(connection, clause), limit))


def dailies(connection: sqlite3.Connection, first: date, last: date) -> dict[Daily, Summary]:
    names = Daily(first).name, Daily(last + timedelta(1)).name
    found = _select(connection, "WHERE name >= ? AND name < ?", *names)
    played = ((Daily(each.day, each.puzzle.rules.mode), each) for each in found if each.day)
    return {daily: summary for daily, summary in played if summary.name == daily.name}


def count(connection: sqlite3.Connection) -> int:
    return int(connection.execute("SELECT count(*) FROM rounds").fetchone()[0])


def names_after(connection: sqlite3.Connection, place: Place) -> list[tuple[Place, str]]:
    """A page of rounds, oldest first, so that a slow reader never holds the file open."""
    query = f"""SELECT id, started, name, {_ID_BY_NAME} FROM rounds
        WHERE (started, id) > (?, ?) ORDER BY started, id LIMIT ?"""
    rows = map(_findable, connection.execute(query, [*place, _PAGE]))
    return [((typed(row["started"], float), row["id"]), row["name"]) for row in rows]


def first_day(connection: sqlite3.Connection) -> date | None:
    (started,) = connection.execute("SELECT min(started) FROM rounds").fetchone()
    return None if started is None else date.fromtimestamp(started)


def trend(connection: sqlite3.Connection, mode: Mode) -> Trend:
    """A second try, or a round that was ended with no word tried, says nothing of skill."""

    def played(order: str, limit: int) -> list[Played]:
        query = f"""SELECT * FROM rounds WHERE finished AND mode = ? AND {_IS_A_FIRST_TRY_ALONE}
            AND (score OR elapsed >= {_A_REAL_TRY}) ORDER BY played {order} LIMIT ?"""
        return [
            Played(
                date.fromtimestamp(row["played"]),
                MEASURES[row["measure"]].share(
                    Count(*(row[column] for column in Count._fields)),
                    row["goal_found"] / row["goal_total"],
                ),
            )
            for row in connection.execute(query, [mode.name, limit])
        ]

    return Trend(played("ASC", COMPARED), played("DESC", CHART_ROUNDS)[::-1])


def samples(connection: sqlite3.Connection) -> list[coach.Sample]:
    """The latest first tries that had many words to find, and in which some were found."""
    query = f"""SELECT id, language, answers FROM {records.WHOLE}
        WHERE finished = 1 AND {_IS_A_FIRST_TRY_ALONE} AND goal_total >= ? AND goal_found > 0
            AND measure IN ('words', 'points') ORDER BY played DESC LIMIT ?"""
    finds = "SELECT value FROM moves WHERE round = ? AND act = 'find'"
    return [
        coach.Sample(
            json.loads(row["language"])["list_id"],
            [
                typed(key, str)
                for key, _, kind, *_ in json.loads(row["answers"])
                if kind == Kind.GOAL
            ],
            {typed(key, str) for (key,) in connection.execute(finds, [row["id"]])},
        )
        for row in connection.execute(query, [coach.FEWEST_GOAL_WORDS, coach.ROUNDS_WEIGHED])
    ]


def best_two(connection: sqlite3.Connection, category: str) -> list[Summary]:
    """By score, and then by what the measure counts against it. Of equals, the first leads."""
    clause = """WHERE can_be_best AND finished AND category = ?
        ORDER BY score DESC, hints, seconds, id"""
    return list(islice(_select(connection, clause, category), 2))


def current_streak(connection: sqlite3.Connection, today: date) -> Streak:
    query = """SELECT day FROM rounds WHERE in_streak AND day IS NOT NULL
        UNION ALL SELECT streak_day FROM discarded WHERE streak_day IS NOT NULL"""
    return streak([date.fromisoformat(day) for (day,) in connection.execute(query)], today)


NO_STATS = Stats(0, 0, Streak(0, 0), {}, dict.fromkeys(RANKS, 0), 0, [])


def stats(connection: sqlite3.Connection, today: date) -> Stats:
    """A rank that was reached together is not the player's own."""
    by_rank = connection.execute(
        f"""SELECT rank, count(*), count(*) FILTER (WHERE {_IS_ALONE}),
            total(full_words) FILTER (WHERE {_IS_ALONE}) FROM rounds WHERE finished GROUP BY rank"""
    ).fetchall()
    counts = {rank: alone for rank, _, alone, _ in by_rank}
    shares = connection.execute(
        f"""SELECT goal_found, goal_total FROM rounds WHERE finished = 1 AND {_IS_ALONE}
            ORDER BY played DESC, id DESC LIMIT ?""",
        [CHART_ROUNDS],
    ).fetchall()[::-1]
    return Stats(
        count(connection),
        sum(finished for _, finished, _, _ in by_rank),
        current_streak(connection, today),
        _bests(connection),
        {rank: counts.get(rank, 0) for rank in RANKS},
        round(sum(full_words for *_, full_words in by_rank)),
        [found / total for found, total in shares],
    )


def _bests(connection: sqlite3.Connection) -> dict[str, Summary]:
    query = "SELECT DISTINCT category FROM rounds WHERE can_be_best AND finished"
    categories = [typed(category, str) for (category,) in connection.execute(query)]
    bests = [(name, best) for name in categories for best in best_two(connection, name)[:1]]
    modes = list(MODES.values())
    return dict(sorted(bests, key=lambda b: (" " in b[0], modes.index(b[1].puzzle.rules.mode))))


def _select(connection: sqlite3.Connection, clause: str, *values: object) -> Iterator[Summary]:
    rows = connection.execute(f"SELECT *, {_ID_BY_NAME} FROM rounds {clause}", values)
    return (records.summary_of(_findable(row)) for row in rows if records.is_known(row))


def _findable(row: sqlite3.Row) -> sqlite3.Row:
    if typed(row["id"], int) != row["id_by_name"]:
        raise DamageError
    return row
