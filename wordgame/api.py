"""The library API. See docs/library.md."""

import os
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Self

from wordgame.errors import InputError, WordgameError
from wordgame.paths import cache_folder
from wordgame.words.index import WordIndex
from wordgame.words.indexing import cache
from wordgame.words.indexing.loading import UNWATCHED, load_index
from wordgame.words.marks import Level
from wordgame.words.solving.anagrams.finder import AnagramQuery, anagram_batches
from wordgame.words.solving.lookups import Definition, Hooks, definitions_of, hooks_of
from wordgame.words.solving.solutions import Solution, solutions
from wordgame.words.solving.solver import Order, Query, Solver
from wordgame.words.solving.wheels import Wheel, best_wheels
from wordgame.words.sources import bundled_source, own_source

__all__ = ["Definition", "Hooks", "Lexicon", "Solution", "Wheel", "WordgameError"]

_OPTIONAL = {"centre", "pattern", "level", "language"}


class Lexicon:
    """A word list, ready to search. Make one with `bundled`, `from_file` or `from_words`."""

    def __init__(self, _index: WordIndex, /) -> None:
        self._index = _index

    @classmethod
    def bundled(cls, language: str = "en") -> Self:
        """The game's own lexicon: "en", "fr", "es", "nl" or "de"."""
        _require_text(language=language)
        return cls(load_index(bundled_source(language or ""), cache_folder()))

    @classmethod
    def from_file(
        cls,
        path: str | os.PathLike[str],
        *,
        keep_names: bool = False,
        keep_letters: str = "",
        language: str | None = None,
        column: str | int | None = None,
    ) -> Self:
        """A word list, read as `--dict` reads it. Its index is cached."""
        _require_text(keep_letters=keep_letters, language=language)
        if not os.fspath(path):
            raise InputError("The word list's path is empty.")
        named = "" if column is None else str(column)
        source = own_source(os.fspath(path), keep_names, keep_letters, language, named)
        return cls(load_index(source, cache_folder()))

    @classmethod
    def from_words(
        cls,
        words: Iterable[str],
        *,
        keep_names: bool = False,
        keep_letters: str = "",
        language: str | None = None,
    ) -> Self:
        """Words in memory, judged as a file's entries are. Nothing is written to disk."""
        from wordgame.words.indexing.index_build import index_words
        from wordgame.words.reading.entries import Entries, choose_words

        if isinstance(words, str):
            raise InputError("Give a collection of words, not one string.")
        _require_text(keep_letters=keep_letters, language=language)
        source = own_source("", keep_names, keep_letters, language)
        try:
            chosen = choose_words(Entries.of(words), source)
        except WordgameError as error:
            raise WordgameError(f"Cannot use this list: {error}") from error
        return cls(index_words(chosen, source, UNWATCHED.progress))

    def __getstate__(self) -> bytes:
        """A pickle holds the index itself, so that it does not depend on any file."""
        return cache.packed(self._index)

    def __setstate__(self, packed: bytes) -> None:
        self._index = cache.unpacked(packed)

    def __len__(self) -> int:
        return len(self._index)

    def __iter__(self) -> Iterator[str]:
        """Every word in alphabetical order, offensive ones included, as `len` counts them."""
        return map(self._index.spelling, range(len(self._index)))

    def __contains__(self, word: object) -> bool:
        """Whether `word` is in the list, whatever its case and accents."""
        return isinstance(word, str) and self._index.find(word) is not None

    def solve(
        self,
        letters: str,
        *,
        centre: str | None = None,
        min_length: int = 1,
        max_length: int | None = None,
        exact: bool = False,
        pattern: str | None = None,
        level: Level | None = None,
        plurals: bool = True,
        offensive: bool = False,
        sort: Order = "alpha",
        reuse: bool = False,
        grid: bool = False,
    ) -> list[Solution]:
        """Every word that `letters` make. The arguments are those of `wordgame solve`."""
        _require_text(letters=letters, centre=centre, pattern=pattern, level=level, sort=sort)
        query = Query(
            centre,
            min_length,
            max_length,
            exact,
            pattern,
            level,
            plurals,
            offensive,
            sort,
            reuse,
            grid,
        )
        solver = Solver(self._index, query)
        rack = solver.rack(letters)
        return solutions(solver, rack, solver.words(rack))

    def match(
        self,
        pattern: str,
        *,
        min_length: int = 1,
        max_length: int | None = None,
        level: Level | None = None,
        plurals: bool = True,
        offensive: bool = False,
    ) -> list[str]:
        """The words that fit a pattern such as "k..e*" from end to end, in alphabetical order."""
        _require_string("pattern", pattern)
        _require_text(level=level)
        query = Query(
            min_length=min_length,
            max_length=max_length,
            pattern=pattern,
            level=level,
            plurals=plurals,
            offensive=offensive,
        )
        return Solver(self._index, query).every_word()

    def anagrams(
        self,
        phrase: str,
        *,
        max_words: int | None = None,
        min_length: int = 1,
        including: str | Iterable[str] = (),
        level: Level | None = None,
        offensive: bool = False,
    ) -> Iterator[tuple[str, ...]]:
        """Each set of words that uses exactly the letters of `phrase`, found as it is asked for.

        The fewest and most familiar words come first. The arguments are those of
        `wordgame anagram`, so a bundled lexicon defaults to the standard level.
        """
        _require_text(phrase=phrase, level=level)
        included = (including,) if isinstance(including, str) else tuple(including)
        for word in included:
            _require_string("A word to include", word)
        query = AnagramQuery(max_words, min_length, included, level, offensive)
        return chain.from_iterable(anagram_batches(self._index, phrase, query))

    def define(self, word: str) -> list[Definition]:
        """The meanings of `word`, likeliest first. The list is empty if none is known."""
        _require_text(word=word)
        return definitions_of(self._index, word)

    def hooks(self, word: str) -> Hooks:
        """The letters that can go before or after `word`, which need not be a word itself."""
        _require_text(word=word)
        return hooks_of(self._index, word)

    def best_wheels(
        self, *, size: int = 9, min_length: int = 3, top: int = 1, level: Level | None = None
    ) -> list[Wheel]:
        """The `top` wheels with the most words, best first, and any that tie with the last."""
        _require_text(level=level)
        return best_wheels(self._index, size=size, min_length=min_length, top=top, level=level)


def _require_text(**arguments: object) -> None:
    for name, value in arguments.items():
        if value is not None or name not in _OPTIONAL:
            _require_string(name, value)


def _require_string(name: str, value: object) -> None:
    if not isinstance(value, str):
        raise TypeError(f"{name} must be a string, not {type(value).__name__}.")
