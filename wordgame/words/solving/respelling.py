"""Finding the word that took a misspelled word's place in a corrected list."""

from collections.abc import Container
from difflib import SequenceMatcher

from wordgame.words.index import WordIndex
from wordgame.words.rack import JOKER, sorted_letters

_MOST_SLIPS = 2
_LEAST_LIKENESS = 0.75
"""One wrong letter in four is as far as a slip goes."""


def respelled(key: str, index: WordIndex, passed_over: Container[str]) -> str | None:
    """The key most like this one, or None if none is near or two are equally near.

    A word is not considered if its sorted letters are in `passed_over`.
    """
    ids = index.trie.search(key + JOKER * _MOST_SLIPS, min_length=max(1, len(key) - _MOST_SLIPS))
    likeness = {
        other: SequenceMatcher(None, key, other).ratio()
        for other in index.keys(ids)
        if sorted_letters(other) not in passed_over
    }
    best = max([_LEAST_LIKENESS, *likeness.values()])
    nearest = [other for other, ratio in likeness.items() if ratio == best]
    return nearest[0] if len(nearest) == 1 else None
