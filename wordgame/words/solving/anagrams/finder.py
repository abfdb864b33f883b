"""Every set of words that uses exactly a phrase's letters."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

from wordgame.errors import InputError
from wordgame.text import capitals, counted, quoted
from wordgame.words.index import WordIndex
from wordgame.words.marks import LEVELS, Level, level_of
from wordgame.words.player_words import NO_PLAYER_WORDS, PlayerWords
from wordgame.words.rack import shortfall
from wordgame.words.solving.anagrams.groups import Anagram, Candidate, Group, grouped
from wordgame.words.solving.anagrams.phrase import phrase_letters, phrase_words
from wordgame.words.solving.anagrams.search import Search
from wordgame.words.solving.anagrams.stages import in_turns
from wordgame.words.solving.anagrams.word_order import letter_weights, most_promising_last
from wordgame.words.solving.solver import Query, Solver, require_levels

_USUAL_LEVEL: Level = "standard"
_LENGTH_BONUS = 0.6
"""Trying long words first soon finds the sets that have few words."""
_MANY_WORDS = 16
"""Sets this large are reached only if long words led nowhere, so they get no length bonus."""


class AnagramQuery(NamedTuple):
    max_words: int | None = None
    min_length: int = 1
    including: tuple[str, ...] = ()
    """Words that start every set. The word list need not have them."""
    level: Level | None = None
    offensive: bool = False


def anagram_batches(
    index: WordIndex,
    phrase: str,
    query: AnagramQuery,
    player_words: PlayerWords = NO_PLAYER_WORDS,
    on_stall: Callable[[], None] = lambda: None,
) -> Iterator[list[Anagram]]:
    """The sets as they are found: the fewest words first, and then the most familiar.

    Bad input raises at once. `on_stall` is called if the search is too long to keep that order.
    """
    keep = index.language.keep
    require_levels(index, query.level, plurals=True)
    included = tuple(word for typed in query.including for word in phrase_words(typed, keep))
    letters = _without(phrase_letters(phrase, keep), included, keep)
    if query.max_words is not None:
        _require_room(query.max_words, included)
    if not letters:
        return iter([[included]])

    groups = grouped(_candidates(index, letters, query, player_words))
    most_words = len(letters)
    if query.max_words is not None:
        most_words = min(most_words, query.max_words - len(included))
    batches = in_turns(_stages(letters, groups, most_words), on_stall)
    return ([included + rest for rest in batch] for batch in batches) if included else batches


def _stages(letters: str, groups: list[Group], most_words: int) -> list[Iterator[Anagram]]:
    """A search for each size of set and each rarity, in the order in which they are wanted."""
    weights = letter_weights(letters, groups)

    @cache
    def search(length_bonus: float) -> Search:
        return Search(letters, most_promising_last(groups, weights, length_bonus))

    def stage(words: int, rarity: int) -> Iterator[Anagram]:
        yield from search(_LENGTH_BONUS if words < _MANY_WORDS else 0).anagrams(words, rarity)

    rarities = sorted({group.rarity for group in groups})
    return [stage(words, rarity) for words in range(1, most_words + 1) for rarity in rarities]


def _without(letters: str, included: Anagram, keep: str) -> str:
    used = "".join(phrase_letters(word, keep) for word in included)
    if missing := shortfall(used, letters):
        raise InputError(
            f"The phrase cannot make {quoted(' '.join(included))}: "
            f"it is short of {capitals(missing, keep)}."
        )
    return shortfall(letters, used)


def _require_room(max_words: int, included: Anagram) -> None:
    if max_words < 1:
        raise InputError(f"The most words in a set must be at least 1, not {max_words}.")
    if max_words < len(included):
        raise InputError(
            f"{counted(len(included), 'word')} to include do not fit in a set of {max_words}."
        )


def _candidates(
    index: WordIndex, letters: str, query: AnagramQuery, player_words: PlayerWords
) -> Iterator[Candidate]:
    """Unless a level is named, the player's allowed words count, however rare they are."""
    rules = Query(min_length=query.min_length, level=query.level, offensive=query.offensive)
    solver = Solver(index, rules, player_words)
    word_ids = solver.wanted(index.trie.search(letters, min_length=query.min_length))
    rarity_of = [LEVELS.index(level_of(marks)) for marks in range(256)]
    if query.level is None:
        rarest = LEVELS.index(index.usable(_USUAL_LEVEL))
        allowed = set(map(index.find, player_words.allowed))
        word_ids = [i for i in word_ids if rarity_of[index.marks[i]] <= rarest or i in allowed]
    for word_id, key in zip(word_ids, index.keys(word_ids), strict=True):
        yield Candidate(index.spelling(word_id), key, rarity_of[index.marks[word_id]])
    for word in solver.additions(letters):
        yield Candidate(word, index.fold(word), LEVELS.index("expert"))
