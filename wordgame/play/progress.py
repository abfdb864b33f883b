"""What the game knows of a player: trends, a collection of words, and their weak spots."""

import sqlite3
from datetime import date
from itertools import islice
from typing import Literal

from wordgame.game import coach
from wordgame.game.coach import Sample, Weakness
from wordgame.game.modes import Mode
from wordgame.game.trend import Trend
from wordgame.play.lobby import Lobby
from wordgame.store import cards, found_words, history
from wordgame.store.cards import Card
from wordgame.store.found_words import Search
from wordgame.store.records import Record
from wordgame.store.summaries import FoundWord
from wordgame.words.folding import fold
from wordgame.words.languages import BUNDLED_LANGUAGES
from wordgame.words.marks import S_FORM
from wordgame.words.rack import sorted_letters
from wordgame.words.sources import bundled_source

Shelf = Literal["all", "full", "rare"]
_CARDS_A_SITTING = 12


class Progress:
    def __init__(self, lobby: Lobby) -> None:
        self._lobby, self._database = lobby, lobby.profile.database

    def since(self) -> date | None:
        return self._database.read(history.first_day, None)

    def trend(self, mode: Mode) -> Trend:
        return self._database.read(lambda db: history.trend(db, mode), Trend([], []))

    def word_counts(self) -> tuple[int, int]:
        return self._database.read(found_words.counts, (0, 0))

    def words(
        self, shelf: Shelf, holding: str = "", limit: int | None = None, list_id: str | None = None
    ) -> list[FoundWord]:
        search = Search(fold(holding, "ñ"), shelf == "full", shelf == "rare", list_id)

        def select(connection: sqlite3.Connection) -> list[FoundWord]:
            found = found_words.matching(connection, search)
            return list(islice(filter(self._is_rare, found) if search.only_bonus else found, limit))

        return self._database.read(select, [])

    def _is_rare(self, find: FoundWord) -> bool:
        """A bonus word may only have been too short for its round, or a plural."""
        if find.list_id not in BUNDLED_LANGUAGES:
            return False
        if (index := self._lobby.lexicons.ready(bundled_source(find.list_id))) is None:
            return True
        word_id = index.find(find.key)
        is_a_headword = word_id is not None and not index.marks[word_id] & S_FORM
        return is_a_headword and index.level_of(find.key) == "expert"

    def weaknesses(self) -> list[Weakness]:
        return coach.weaknesses(self._database.read(history.samples, []))

    def line_for(self, record: Record) -> str:
        round_ = record.round
        if len(round_.standing.missing) < 2 or not round_.found:
            return ""
        goal = [answer.key for answer in round_.deal.goal]
        sample = Sample(round_.deal.language.list_id, goal, round_.found.keys())
        return coach.line_for(sample, self.weaknesses())

    def cards_for(self, weakness: Weakness) -> list[Card]:
        """The cards of the latest such words, whether they are due or not."""

        def select(connection: sqlite3.Connection) -> list[Card]:
            sets = dict.fromkeys((m.list_id, sorted_letters(m.key)) for m in weakness.misses)
            query = """SELECT * FROM cards
                WHERE deck = 'missed' AND list = ? AND letters = ? AND NOT retired"""
            rows = (row for each in sets for row in connection.execute(query, each))
            return [cards.card_of(row) for row in rows]

        profile = self._lobby.profile
        found: list[Card] = self._database.read(select, [])
        wanted = (card for card in found if not profile.is_blocked(card))
        return sorted(islice(wanted, _CARDS_A_SITTING), key=lambda card: card.deck_id)
