"""A round as it is kept, and how its rows are read."""

import json
import sqlite3
from dataclasses import dataclass, field, replace
from datetime import date, datetime
from enum import StrEnum
from math import inf
from typing import Any

from wordgame.errors import InputError
from wordgame.game import codes, wording
from wordgame.game.answers import Answer, Kind
from wordgame.game.deal import Deal
from wordgame.game.measures import MEASURES
from wordgame.game.modes import MODES
from wordgame.game.ranks import Count, height
from wordgame.game.rivals.rival import Rival
from wordgame.game.round import Act, Move, Round
from wordgame.game.rules import Puzzle
from wordgame.store import rivals
from wordgame.store.damage import DamageError, texts_of, typed
from wordgame.store.summaries import Summary
from wordgame.text import counted
from wordgame.words.languages import Language
from wordgame.words.sources import Source

WHOLE = "rounds LEFT JOIN deals ON round = id"


class Origin(StrEnum):
    """Where a round's letters came from. These values are stored."""

    DEALT = "dealt"
    GIVEN = "given"
    DAILY = "daily"
    CODE = "code"
    REPLAY = "replay"
    TOGETHER = "together"
    """Played live with others, whose words it may hold."""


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
    match: str = ""
    """The name of the match that the round belongs to, if any."""
    saved_rivals: list[Rival] = field(default_factory=list)
    new_rivals: list[Rival] = field(default_factory=list)
    was_stored: bool = False
    is_discarded: bool = False
    """Another game threw the round away."""

    @property
    def code(self) -> str:
        return self.round.deal.code

    @property
    def rivals(self) -> list[Rival]:
        """The latest comes last. A round played together races no challenge."""
        return [] if self.is_together else list(dict.fromkeys(self.saved_rivals + self.new_rivals))

    @property
    def is_together(self) -> bool:
        return self.origin is Origin.TOGETHER

    @property
    def is_second_try(self) -> bool:
        return self.origin is Origin.REPLAY

    @property
    def summary(self) -> Summary:
        round_ = self.round
        return Summary(
            self.name,
            self.code,
            round_.deal.puzzle,
            self.day,
            datetime.fromtimestamp(self.started),
            self.finished,
            round_.score,
            round_.standing.rank,
            round_.deal.measure,
            round_.standing.count,
            len(round_.standing.missing),
            bool(round_.full_words),
            self.is_second_try,
            self.match,
            self.is_together,
        )

    def describe(self) -> str:
        """Enough for a player to enter the round again."""
        words = ", ".join(answer.word for answer in self.round.found.values())
        score = counted(self.round.score, "point") + (f" ({words})" if words else "")
        return f"{wording.title(self.round.deal, self.day)}, {self.code}, {score}"


def is_known(row: sqlite3.Row) -> bool:
    """False for a sound round in a mode or language that only a newer wordgame has."""
    try:
        codes.decode(str(row["code"]))
    except InputError:
        return row["mode"] in MODES and not codes.is_from_a_newer_game(str(row["code"]))
    return True


def read(connection: sqlite3.Connection, name: str) -> Record | None:
    row = connection.execute(f"SELECT * FROM {WHOLE} WHERE name = ?", [name]).fetchone()
    if row is None or not is_known(row):
        return None
    round_ = Round(deal_of(row), moves_of(connection, row["id"]))
    if (round_.score, len(round_.deal.goal)) != (row["score"], row["goal_total"]):
        raise DamageError
    datetime.fromtimestamp(row["started"])  # it must be a time
    return Record(
        typed(row["name"], str),
        round_,
        source_of(row["source"]),
        Origin(row["origin"]),
        day_of(row["day"]),
        row["started"],
        seconds_of(row["elapsed"]),
        bool(row["finished"]),
        bool(row["in_streak"]),
        typed(row["match"], str),
        rivals.of_round(connection, row["code"], name),
        was_stored=True,
    )


def summary_of(row: sqlite3.Row) -> Summary:
    height(row["rank"])  # it must be a rank
    return Summary(
        typed(row["name"], str),
        row["code"],
        puzzle_of(row),
        day_of(row["day"]),
        datetime.fromtimestamp(row["played"]),
        bool(row["finished"]),
        typed(row["score"], int),
        row["rank"],
        MEASURES[row["measure"]],
        Count(*(typed(row[column], int) for column in Count._fields)),
        row["goal_total"] - row["goal_found"],
        bool(row["full_words"]),
        row["origin"] == Origin.REPLAY,
        typed(row["match"], str),
        row["origin"] == Origin.TOGETHER,
    )


def check(connection: sqlite3.Connection, row: sqlite3.Row) -> None:
    """Read a round in every way that the game will, so that any damage shows now."""
    summary_of(row)
    if read(connection, row["name"]) is None or row["par"] < 1:
        raise DamageError


def delete(connection: sqlite3.Connection, name: str) -> None:
    for table in "moves", "deals":
        where = "round = (SELECT id FROM rounds WHERE name = ?)"
        connection.execute(f"DELETE FROM {table} WHERE {where}", [name])
    connection.execute("DELETE FROM rounds WHERE name = ?", [name])


def puzzle_of(row: sqlite3.Row) -> Puzzle:
    (board, rules), _ = codes.decode(row["code"])
    laid_out = rules.mode.board(row["letters"])
    if (laid_out.code_letters, laid_out.jokers) != (board.code_letters, board.jokers):
        raise DamageError
    return Puzzle(laid_out, rules)


def day_of(stored: str | None) -> date | None:
    return date.fromisoformat(stored) if stored else None


def seconds_of(value: float) -> float:
    if not 0 <= value < inf:
        raise DamageError
    return value


def source_of(stored: str) -> Source:
    source = Source(**json.loads(stored))
    if tuple(map(type, source)) != tuple(map(type, Source())):
        raise DamageError
    return source


def deal_of(row: sqlite3.Row) -> Deal:
    language = Language(**json.loads(row["language"]))
    bare = Deal(*puzzle_of(row), MEASURES[row["measure"]], language, (), texts_of(row["glosses"]))
    deal = replace(bare, answers=tuple(_answer(each, bare) for each in json.loads(row["answers"])))
    is_its_list = language.list_id == codes.decode(row["code"])[1]
    if not (deal.goal and is_its_list and all(map(str.isalpha, language.values))):
        raise DamageError
    return deal


def _answer(stored: list[Any], deal: Deal) -> Answer:
    key, word, kind, points_only, points, jokers = stored
    if key != deal.fold(word) or (jokers != "" and jokers != deal.board.shortfall(key)):
        raise DamageError
    # A goal word has always counted, though version 1 marked it if it ended in -s.
    points_only = bool(points_only) and kind != Kind.GOAL
    return Answer(key, word, Kind(kind), points_only, typed(points, int), jokers)


def deal_row(deal: Deal, source: Source) -> list[str]:
    answers = [
        (a.key, a.word, a.kind, int(a.points_only), a.points, a.jokers) for a in deal.answers
    ]
    parts = source._asdict(), deal.language._asdict(), answers, deal.glosses
    return [json.dumps(part, separators=(",", ":")) for part in parts]


def moves_of(connection: sqlite3.Connection, round_id: int) -> list[Move]:
    query = "SELECT act, value, seconds FROM moves WHERE round = ? ORDER BY place"
    return [
        Move(Act(act), typed(value, str), seconds_of(seconds))
        for act, value, seconds in connection.execute(query, [round_id])
    ]
