"""How hard a puzzle is, from the length and the rarity of its goal words."""

from bisect import bisect_right
from collections.abc import Container
from statistics import fmean

from wordgame.game.deal import Deal
from wordgame.words.index import WordIndex

HARDEST = 5

# A word's effort is its length, with so many letters more for its rarity, and fewer for a joker.
_LETTERS_FOR_RARITY = {"easy": 0, "standard": 3, "expert": 6}
_LETTERS_FOR_AN_UNKNOWN_RARITY = 1
_LETTERS_FOR_A_JOKER = 0.6


def difficulty(deal: Deal, index: WordIndex, theme_keys: Container[str] = ()) -> int:
    """From 1 to HARDEST, among puzzles of the same mode."""
    return 1 + bisect_right(deal.mode.difficulty_steps, mean_effort(deal, index, theme_keys))


def mean_effort(deal: Deal, index: WordIndex, theme_keys: Container[str] = ()) -> float:
    """A theme word counts as an easy one, as the solvers are expected to know it."""

    def rarity(key: str) -> int:
        if key in theme_keys:
            return _LETTERS_FOR_RARITY["easy"]
        if not index.is_bundled:
            return _LETTERS_FOR_AN_UNKNOWN_RARITY
        return _LETTERS_FOR_RARITY[index.level_of(key)]

    effort = fmean(len(answer.key) + rarity(answer.key) for answer in deal.goal)
    return effort - _LETTERS_FOR_A_JOKER * deal.rules.jokers
