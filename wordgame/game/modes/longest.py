"""Only the longest word counts, as in the letters game of television's Countdown."""

import unicodedata
from collections.abc import Callable, Iterator
from itertools import count, islice
from random import Random

from wordgame.game.answers import Word
from wordgame.game.boards.board import Board
from wordgame.game.measures import LETTERS
from wordgame.game.modes.one_word import OneWord
from wordgame.game.modes.stock import Stock
from wordgame.game.terms import Terms
from wordgame.text import counted
from wordgame.words.index import WordIndex
from wordgame.words.player_words import PlayerWords

VOWELS_DRAWN = range(3, 6)

_VOWELS = "aeiou" + "αεηιουω" + "аеиоуыэюяіє"
_FAIR_LENGTH = 7
_DRAWS = 10
_SHARE_WITH_A_FULL_WORD = 0.09
"""The bag alone gives a familiar full word in one round of a hundred."""


class Longest(OneWord):
    name = "longest"
    code = "l"
    title = "Longest"
    summary = "30 seconds, nine letters"
    help = "Make the longest word that you can. Each longer word replaces the one before."
    examples = ("--time 60", "--letters mprnieadi")
    scoring_help = (
        "Your longest word scores its length, or 18 for all nine letters. The target is "
        "the longest familiar word, and a rare word can beat it. Ranks count the letters short."
    )

    measure = LETTERS
    min_length = 3
    seconds = 30
    difficulty_steps = (7.5, 8.5, 9.5, 10.5)

    def stock(self, index: WordIndex, terms: Terms, player_words: PlayerWords) -> Stock:
        return Stock(index, terms, player_words, s_forms=True)

    def racks(self, stock: Stock, rng: Random) -> Iterator[str]:
        vowels = sum(map(is_vowel, stock.tiles))
        # A list in another alphabet may have no vowels that are known here.
        can_balance = min(vowels, len(stock.tiles) - vowels) >= self.size

        def is_balanced(rack: str) -> bool:
            return sum(map(is_vowel, rack)) in VOWELS_DRAWN or not can_balance

        full_words = filter(is_balanced, stock.words(rng, self.size))
        while True:
            if rng.random() < _SHARE_WITH_A_FULL_WORD and (word := next(full_words, "")):
                yield word
            else:
                yield self._drawn(stock, rng, is_balanced)

    def _drawn(self, stock: Stock, rng: Random, is_balanced: Callable[[str], bool]) -> str:
        """Nearly always fair, so that the share of full words holds for deals, not for tries."""
        draws = ("".join(rng.sample(stock.tiles, self.size)) for _ in count())
        for rack in islice(filter(is_balanced, draws), _DRAWS):
            if stock.paid_for_by(Board(rack), _FAIR_LENGTH):
                break
        return rack

    def unfairness(self, board: Board, familiar: list[str], stock: Stock) -> float:
        return max(0, _FAIR_LENGTH - max(map(len, familiar)))

    def points(self, word: Word) -> int:
        return len(word.key) * (2 if word.is_full else 1)

    def goals(self, words: list[Word]) -> list[Word]:
        candidates = [word for word in words if word.is_familiar] or words
        longest = max((len(word.key) for word in candidates), default=0)
        return [word for word in candidates if len(word.key) == longest]

    def instruction(self, board: Board, keep: str) -> str:
        return "Only your longest word counts."

    def task(self, terms: Terms) -> str:
        return f"Make the longest word you can, of {counted(terms.min_length, 'letter')} or more."


def is_vowel(letter: str) -> bool:
    return letter != "й" and unicodedata.normalize("NFD", letter)[0] in _VOWELS
