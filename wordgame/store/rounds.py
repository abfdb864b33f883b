"""Saving a round as it is played. Several games may share one round."""

import sqlite3
from collections import Counter
from collections.abc import Callable
from dataclasses import replace

from wordgame.errors import WordgameError
from wordgame.game import codes
from wordgame.game.ranks import UNRANKED
from wordgame.game.round import Act, Move, Round
from wordgame.game.terms import Hint
from wordgame.store import cards, found_words, records, rivals
from wordgame.store.damage import decoding
from wordgame.store.database import Database
from wordgame.store.matches import NEXT_TURN
from wordgame.store.records import Origin, Record
from wordgame.words.folding import alphabetical
from wordgame.words.languages import BUNDLED_LANGUAGES, ENGLISH


def update(database: Database, record: Record, now: float, change: Callable[[], object]) -> None:
    """Take in what is stored, make the change and save it, all in one transaction.

    The change is made exactly once, even if nothing can be saved.
    """
    to_do = [change]

    def change_once() -> None:
        while to_do:
            to_do.pop()()

    def save(connection: sqlite3.Connection) -> None:
        stored = _take_in(connection, record)
        change_once()
        if stored is not None:
            _write(connection, record, stored, now)

    if database.write(record.name, save, record.describe):
        record.was_stored, record.new_rivals = True, []
    else:
        database.read(lambda connection: _take_in(connection, record), None)
        change_once()


def discard(database: Database, record: Record) -> None:
    """The letters stay known as played, and a day that the round earned stays in the streak."""

    def delete(connection: sqlite3.Connection) -> None:
        _take_in(connection, record)
        if record.finished:
            return  # another game has ended it since
        records.delete(connection, record.name)
        connection.execute(
            "DELETE FROM rivals WHERE code = ? AND round = ?", [record.code, record.name]
        )
        streak_day = str(record.day) if record.in_streak else None
        revealed = any(map(record.round.is_revealed, record.round.deal.goal))
        connection.execute(
            "INSERT INTO discarded VALUES (?, ?, ?, ?, ?)",
            [_rack(record.code), streak_day, record.name, record.started, revealed],
        )

    if not database.write_now_or_never(record.name, delete):
        raise WordgameError("The round cannot be discarded while nothing can be saved.")


def has_had(connection: sqlite3.Connection, tiles: str, list_id: str) -> bool:
    """Whether a board's tiles have been played, with any centre or none."""
    return _knows(connection, [tiles + c + _language_mark(list_id) for c in {"", *tiles}])


def names_for(connection: sqlite3.Connection, code: str) -> list[str]:
    """The rounds of one puzzle, oldest first."""
    query = "SELECT name FROM rounds WHERE rack = ? AND code = ? ORDER BY started, id"
    return [name for (name,) in connection.execute(query, [_rack(code), code])]


def _write(connection: sqlite3.Connection, record: Record, stored: list[Move], now: float) -> None:
    round_, standing = record.round, record.round.standing
    row = connection.execute(
        "SELECT id, finished, played FROM rounds WHERE name = ?", [record.name]
    ).fetchone()
    round_id, was_finished, played = row or (_insert(connection, record), False, now)
    first_new = len(stored) if round_.moves[: len(stored)] == stored else 0
    connection.executemany(
        "REPLACE INTO moves VALUES (?, ?, ?, ?, ?)",
        [(round_id, n, *round_.moves[n]) for n in range(first_new, len(round_.moves))],
    )
    keys = (move.value for move in round_.moves[first_new:] if move.act is Act.FIND)
    found_words.add(connection, round_.deal, filter(None, map(round_.found.get, keys)), now)
    if record.in_streak and record.is_second_try:
        query = "SELECT 1 FROM discarded WHERE rack = ? AND revealed"
        record.in_streak = not connection.execute(query, [_rack(record.code)]).fetchone()
    is_unranked = record.finished and standing.rank == UNRANKED
    columns = standing.count._asdict() | {
        "played": played if was_finished else now,
        "elapsed": record.elapsed,
        "finished": record.finished,
        "in_streak": record.in_streak,
        "score": round_.score,
        "rank": standing.rank,
        "goal_found": len(round_.deal.goal) - len(standing.missing),
        "goal_total": len(round_.deal.goal),
        "full_words": len(round_.full_words),
    }
    connection.execute(
        f"""UPDATE rounds SET {", ".join(f"{name} = ?" for name in columns)},
            turn = {NEXT_TURN}, can_be_best = can_be_best AND ? WHERE id = ?""",
        [*columns.values(), round_.hint is not Hint.WORDS and not is_unranked, round_id],
    )
    for rival in record.new_rivals:
        rivals.add(connection, record.code, rival, record.day, record.name)
    if record.new_rivals:
        record.saved_rivals = rivals.of_round(connection, record.code, record.name)
    if record.finished and not was_finished:
        cards.add_missed(connection, round_, record.source)


def _take_in(connection: sqlite3.Connection, record: Record) -> list[Move] | None:
    """Bring the record up to date, and return the stored moves, or None if it was discarded."""
    with decoding():
        row = connection.execute("SELECT * FROM rounds WHERE name = ?", [record.name]).fetchone()
        # A daily that was discarded and begun again has the same name, but another start.
        if record.was_stored and (row is None or row["started"] != record.started):
            query = "SELECT 1 FROM discarded WHERE rack = ? AND name = ? AND started = ?"
            if connection.execute(
                query, [_rack(record.code), record.name, record.started]
            ).fetchone():
                record.finished = record.is_discarded = True
                return None
        record.saved_rivals = rivals.of_round(connection, record.code, record.name)
        if row is None:
            return []
        record.started, record.origin = row["started"], Origin(row["origin"])
        stored = records.moves_of(connection, row["id"])
        finds = {move.value for move in stored if move.act is Act.FIND}
        if not record.was_stored or not finds.issubset(record.round.deal.by_key):
            _join_deals(connection, record)
        _merge(record.round, stored)
        record.elapsed = max(record.elapsed, records.seconds_of(row["elapsed"]))
        record.finished |= bool(row["finished"])
        record.in_streak |= bool(row["in_streak"])
        return stored


def _join_deals(connection: sqlite3.Connection, record: Record) -> None:
    """Two games began one daily apart, and perhaps with different allowed words."""
    query = f"SELECT * FROM {records.WHOLE} WHERE name = ?"
    row = connection.execute(query, [record.name]).fetchone()
    deal = records.deal_of(row)
    extra = [a for a in record.round.deal.bonus if a.key not in deal.by_key]
    record.round.deal = replace(
        deal, answers=tuple(sorted([*deal.answers, *extra], key=lambda a: alphabetical(a.key)))
    )
    record.round.replay(record.round.moves)
    if extra:
        _write_deal(connection, row["id"], record)


def _merge(round_: Round, stored: list[Move]) -> None:
    if round_.moves[: len(stored)] == stored:
        return
    unsaved = list((Counter(round_.moves) - Counter(stored)).elements())
    moves = stored + unsaved
    if unsaved:
        # The games played apart. A word that either accepted goes before any hint that shows it.
        moves.sort(key=lambda move: move.act is not Act.FIND)
    Round(round_.deal, moves)  # if they are damaged, this fails before the round is touched
    round_.replay(moves)


def _insert(connection: sqlite3.Connection, record: Record) -> int | None:
    deal = record.round.deal
    if _knows(connection, [_rack(record.code)]):
        record.origin = Origin.REPLAY
    row = {
        "name": record.name,
        "code": record.code,
        "letters": deal.board.letters,
        "rack": _rack(record.code),
        "mode": deal.mode.name,
        "measure": deal.measure.name,
        "category": deal.rules.category(deal.language.list_id),
        "origin": record.origin,
        "day": record.day and record.day.isoformat(),
        "match": record.match,
        "started": record.started,
        "can_be_best": record.origin not in (Origin.GIVEN, Origin.REPLAY),
    }
    statement = f"INSERT INTO rounds ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})"
    round_id = connection.execute(statement, list(row.values())).lastrowid
    _write_deal(connection, round_id, record)
    return round_id


def _write_deal(connection: sqlite3.Connection, round_id: int | None, record: Record) -> None:
    deal_row = records.deal_row(record.round.deal, record.source)
    connection.execute("REPLACE INTO deals VALUES (?, ?, ?, ?, ?)", [round_id, *deal_row])


def _knows(connection: sqlite3.Connection, racks: list[str]) -> bool:
    among = f"WHERE rack IN ({', '.join('?' * len(racks))}) LIMIT 1"
    queries = (f"SELECT 1 FROM {table} {among}" for table in ("rounds", "discarded"))
    return any(connection.execute(query, racks).fetchone() for query in queries)


def _rack(code: str) -> str:
    (board, _), list_id = codes.decode(code)
    return board.tiles + board.centre + _language_mark(list_id)


def _language_mark(list_id: str) -> str:
    """Letters that were played in English are new in French."""
    return f" {list_id}" if list_id in BUNDLED_LANGUAGES and list_id != ENGLISH.list_id else ""
