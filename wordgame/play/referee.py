"""The deal on which friends are judged: the same in every home that has this version."""

from contextlib import suppress
from functools import lru_cache

from wordgame.errors import WordgameError
from wordgame.game import codes
from wordgame.game.deal import Deal, solve_puzzle
from wordgame.game.rules import Puzzle
from wordgame.play.dailies import frozen_goal
from wordgame.play.lexicons import Lexicons, NotIndexedError
from wordgame.store.records import Record
from wordgame.words.index import WordIndex
from wordgame.words.player_words import PlayerWords
from wordgame.words.sources import Source

_DEALS_KEPT = 128


def shared_deal(index: WordIndex, puzzle: Puzzle, allowed: frozenset[str] = frozenset()) -> Deal:
    """Everyone who plays a daily or a code has the same goal words, so no word is blocked."""
    goal = frozen_goal(codes.encode(puzzle, index.language.list_id))
    return solve_puzzle(index, puzzle, PlayerWords(allowed), frozen_goal=goal)


class Referee:
    def __init__(self, lexicons: Lexicons) -> None:
        self._lexicons = lexicons
        self.common_deal = lru_cache(_DEALS_KEPT)(self._common_deal)

    def deal_for(self, record: Record) -> Deal:
        """The round's own deal serves if no friend is in the race, or the word list has gone."""
        with suppress(NotIndexedError):
            return self.prepared(record)
        return record.round.deal

    def prepared(self, record: Record) -> Deal:
        """As `deal_for`, but a list that is yet to be indexed raises NotIndexedError."""
        has_friend = any(rival.is_friend for rival in record.rivals)
        return (has_friend and self.common_deal(record.code, record.source)) or record.round.deal

    def _common_deal(self, code: str, source: Source) -> Deal | None:
        """A stored round may have its player's own words, or an older version's points."""
        puzzle, list_id = codes.decode(code)
        with suppress(WordgameError):
            index = self._lexicons.index(source)
            return shared_deal(index, puzzle) if index.language.list_id == list_id else None
        return None
