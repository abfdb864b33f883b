"""One scrambled word, as in the last round of television's Countdown."""

from collections.abc import Container, Sequence
from random import Random

from wordgame.game.answers import Answer, Word
from wordgame.game.boards.board import Board
from wordgame.game.boards.scramble import Scramble
from wordgame.game.measures import SOLVING
from wordgame.game.modes.mode import Lists, plainest
from wordgame.game.modes.one_word import OneWord
from wordgame.game.modes.stock import Stock
from wordgame.game.terms import Hint, Terms
from wordgame.words.rack import shortfall, sorted_letters

POINTS = 10

_SHORTEST_PART = 3
_GIVEAWAY = 4
"""A scramble that shares so many letters in a row with its answer is no puzzle."""


class Conundrum(OneWord):
    name = "conundrum"
    code = "c"
    title = "Conundrum"
    summary = "unscramble, one word"
    help = "Find the word that uses every letter. Any real one wins, and ends the round."
    examples = ("--size 7 --time 0", "--letters quailhern")
    scoring_help = (
        f"Solving it scores {POINTS}. Each hint costs a rank. "
        "A race goes to fewer hints, and then to less time."
    )

    board = Scramble
    measure = SOLVING
    dealt_sizes = range(5, 13)
    given_sizes = range(3, 16)
    min_length = 9
    seconds = 30
    difficulty_steps = (6.5, 8.5, 10.5, 12.5)
    has_one_answer = True
    hint_steps: Sequence[Hint] = ()

    def min_lengths(self, size: int) -> range:
        return range(size, size + 1)

    def usual_min_length(self, size: int, jokers: int) -> int:
        return size

    def size_for(self, key: str, *, may_shrink: bool) -> int:
        return max(self.given_sizes[0], min(len(key), self.given_sizes[-1]))

    def unfairness(self, board: Board, familiar: list[str], stock: Stock) -> float:
        """Any other anagram, however rare, would make two right answers."""
        return max(0, len(stock.index.trie.anagrams(board.letters)) - 1)

    def opening(self, board: Board, answers: Container[str], stock: Stock, rng: Random) -> Board:
        """Two shorter words, where there are two that give nothing away."""
        words = stock.paid_for_by(board, _SHORTEST_PART)
        by_letters = {sorted_letters(word): word for word in words}
        solutions = stock.index.keys(stock.index.trie.anagrams(board.letters))
        pairs = [
            first + second
            for first in words
            if (second := by_letters.get(sorted_letters(shortfall(board.letters, first))))
        ]
        fair = [
            pair
            for pair in pairs
            if pair not in answers and not any(_gives_away(pair, word) for word in solutions)
        ]
        return board.arranged(rng.choice(fair)) if fair else board.shuffled(rng, answers)

    def points(self, word: Word) -> int:
        return POINTS

    def goals(self, words: list[Word]) -> list[Word]:
        return plainest([word for word in words if word.is_familiar] or words)

    def is_over(self, hidden: list[Answer]) -> bool:
        return not hidden

    def instruction(self, board: Board, keep: str) -> str:
        return f"Find the word that uses all {len(board.letters)} letters."

    def task(self, terms: Terms) -> str:
        return "Unscramble the letters to make one word."

    def lengths_allowed(self, terms: Terms) -> str:
        return f"one word of {terms.size} letters"

    def too_short(self, terms: Terms) -> str:
        return f"too short (use all {terms.size} letters)"

    def beside_the_goal(self, found: list[Answer]) -> Lists:
        return {}

    def leading_list(
        self, goal: list[Answer], beyond: list[Answer], missing: list[Answer]
    ) -> tuple[str, Lists]:
        return "Answer", {"": goal}


def _gives_away(scramble: str, answer: str) -> bool:
    runs = (scramble[start : start + _GIVEAWAY] for start in range(len(scramble) - _GIVEAWAY + 1))
    return scramble[:2] == answer[:2] or any(run in answer for run in runs)
