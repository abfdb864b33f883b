"""The player's allowed and blocked words, to lay over a search's result."""

from functools import lru_cache
from typing import NamedTuple

from wordgame.words.folding import fold
from wordgame.words.index import WordIndex


class PlayerWords(NamedTuple):
    """A block covers every spelling that takes the same tiles, except one that is allowed."""

    allowed: frozenset[str] = frozenset()
    blocked: frozenset[str] = frozenset()

    def blocks(self, word: str, keep: str) -> bool:
        is_spared = word in self.allowed and word not in self.blocked
        return not is_spared and bool(spellings_of(word, self.blocked, keep))

    def blocked_ids(self, index: WordIndex) -> set[int]:
        found = (index.find(word) for word in self.blocked)
        keep = index.language.keep
        return {i for i in found if i is not None and self.blocks(index.spelling(i), keep)}

    def additions(self, index: WordIndex) -> dict[str, str]:
        """The allowed words that the list lacks: their spellings, by key."""
        words = sorted(self.allowed - self.blocked, reverse=True)
        return {index.fold(word): word for word in words if index.find(word) is None}


NO_PLAYER_WORDS = PlayerWords()


def spellings_of(word: str, words: frozenset[str], keep: str) -> list[str]:
    """The `words` that take the same tiles as `word`."""
    return _by_key(words, keep).get(fold(word, keep), [])


@lru_cache(maxsize=8)
def _by_key(words: frozenset[str], keep: str) -> dict[str, list[str]]:
    spellings: dict[str, list[str]] = {}
    for word in sorted(words):
        spellings.setdefault(fold(word, keep), []).append(word)
    return spellings
