"""Meanings, from a language's bundled tables. docs/languages.md describes the files."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from wordgame.words import bundled, tables
from wordgame.words.alphabets import ALPHABETS
from wordgame.words.folding import fold
from wordgame.words.index import WordIndex
from wordgame.words.tables import Rows, Table

NO_DEFINITION = "No definition for this word."


class Meaning(NamedTuple):
    base: str
    """The word itself, or the word that it is a form of."""
    part_of_speech: str
    """Empty for a gloss from a player's own list."""
    gloss: str

    def origin(self, word: str) -> str:
        if not self.part_of_speech:
            return "from your list"
        return self.part_of_speech + ("" if self.base == word else f", from {self.base}")

    def describe(self, word: str) -> str:
        return f"({self.origin(word)}) {self.gloss}" if self.part_of_speech else self.gloss


class Dictionary:
    """A row is a part of speech and a gloss or, after =, a part of speech and a base word."""

    def __init__(self, language: str, open_table: Callable[[str], Table]) -> None:
        self._keep = ALPHABETS[language].keep if language in ALPHABETS else ""
        self._definitions, self._spellings, self._stems, self._endings = (
            open_table(f"{language}/{name}")
            for name in (bundled.DEFINITIONS, bundled.SPELLINGS, bundled.STEMS, bundled.ENDINGS)
        )

    def meanings(self, word: str) -> list[Meaning]:
        found = []
        for kind, text in self._rows(word) or self._inflection(fold(word, self._keep)):
            if kind.startswith("="):
                found += [Meaning(text, *row) for row in self._rows(text) if row[0] == kind[1:]][:1]
            else:
                found.append(Meaning(word, kind, text))
        return found

    def spellings(self, word: str) -> list[str]:
        return list(dict.fromkeys(row[0] for row in self._spellings(fold(word, self._keep))))

    def _rows(self, word: str) -> Rows:
        key = fold(word, self._keep)
        own = [row for spelling, *row in self._spellings(key) if spelling == word]
        return own or self._definitions(key)

    def _inflection(self, key: str) -> Rows:
        for cut in range(len(key), -1, -1):
            for base, part_of_speech, pattern in self._stems(f"{key[:cut]}-"):
                if f" -{key[cut:]} " in f" {self._endings(pattern)[0][0]} ":
                    return [(f"={part_of_speech}", base)]
        return ()


@cache
def has_definitions(language: str) -> bool:
    return bundled.find(f"{language}/{bundled.DEFINITIONS}") is not None if language else False


def meanings(word: str, language: str) -> list[Meaning]:
    """The likeliest first. An inflected word has its base word's meaning."""
    return _dictionary(language).meanings(word) if has_definitions(language) else []


def shared_spellings(word: str, language: str) -> list[str]:
    """The everyday words that take this word's tiles, if there are several: côté and côte."""
    return _dictionary(language).spellings(word) if has_definitions(language) else []


def is_bundled_spelling(word: str, index: WordIndex) -> bool:
    """Whether the bundled definitions are this spelling's own: pâté's are not paté's."""
    code = index.language.code
    if index.is_bundled or word == fold(word) or not has_definitions(code):
        return True
    accented = _accented_words(code)
    # English has no accented words: it spells café as cafe.
    return word in accented or word in shared_spellings(word, code) or not accented


def first_definitions(language: str) -> Callable[[str], str]:
    """Describes a word's likeliest meaning, quickly enough for a whole word list."""
    if not has_definitions(language):
        return lambda _: ""
    dictionary = Dictionary(language, tables.loaded)
    return lambda word: "".join(sense.describe(word) for sense in dictionary.meanings(word)[:1])


@cache
def _dictionary(language: str) -> Dictionary:
    return Dictionary(language, tables.searched)


@cache
def _accented_words(language: str) -> frozenset[str]:
    return frozenset(
        word for word in bundled.words(bundled.ACCEPTED, language) if not word.isascii()
    )
