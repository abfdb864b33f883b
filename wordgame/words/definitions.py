"""Meanings, found by a binary search of a language's definitions.tsv, which is not loaded."""

import mmap
from bisect import bisect_left
from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

from wordgame.translation import gettext, gettext_noop
from wordgame.words import bundled
from wordgame.words.folding import fold
from wordgame.words.index import WordIndex

NO_DEFINITION = "No definition for this word."
# Those that the definitions use, for the catalogues.
PARTS_OF_SPEECH = (
    gettext_noop("noun"),
    gettext_noop("verb"),
    gettext_noop("adjective"),
    gettext_noop("adverb"),
    gettext_noop("interjection"),
    gettext_noop("preposition"),
    gettext_noop("pronoun"),
    gettext_noop("determiner"),
    gettext_noop("conjunction"),
)
Row = tuple[str, str]
"""A part of speech and a gloss or, after =, the part of speech and spelling of a base word."""


class Meaning(NamedTuple):
    base: str
    """The word itself, or the word that it is a form of."""
    part_of_speech: str
    """Empty for a gloss from a player's own list."""
    gloss: str

    def origin(self, word: str) -> str:
        if not self.part_of_speech:
            return gettext("from your list")
        part = gettext(self.part_of_speech)
        if fold(self.base) == fold(word):
            return part
        return gettext("{part_of_speech}, from {base}", part_of_speech=part, base=self.base)

    def describe(self, word: str) -> str:
        return f"({self.origin(word)}) {self.gloss}" if self.part_of_speech else self.gloss


def has_definitions(language: str) -> bool:
    return _table(language) is not None


def meanings(word: str, language: str) -> list[Meaning]:
    """The likeliest first. An inflected word has its base word's meaning."""
    return list(_meanings(word, lambda each: _rows(each, language)))


def is_bundled_spelling(word: str, index: WordIndex) -> bool:
    """Whether the definitions under a word's key are its own: côte's are not côté's."""
    code = index.language.code
    if index.is_bundled or word == fold(word) or not has_definitions(code):
        return True
    accented = _accented_words(code)
    return word in accented or not accented  # English spells café as cafe


@cache
def _accented_words(language: str) -> frozenset[str]:
    return frozenset(
        word for word in bundled.words(bundled.ACCEPTED, language) if not word.isascii()
    )


def first_definitions(language: str) -> dict[str, str]:
    """Every word's, by key. For so many, one reading of the file beats a search for each."""
    rows: dict[str, list[Row]] = {}
    for line in (_table(language) or b"")[:].decode().splitlines():
        key, kind, text = line.split("\t")
        rows.setdefault(key, []).append((kind, text))
    return {key: next(_meanings(key, lambda w: rows[fold(w)])).describe(key) for key in rows}


def _meanings(word: str, rows_of: Callable[[str], list[Row]]) -> Iterator[Meaning]:
    for kind, text in rows_of(word):
        if kind.startswith("="):
            yield from [Meaning(text, *row) for row in rows_of(text) if row[0] == kind[1:]][:1]
        else:
            yield Meaning(word, kind, text)


@cache
def _table(language: str) -> mmap.mmap | None:
    if not (language and (path := bundled.find(f"{language}/{bundled.DEFINITIONS}"))):
        return None
    with path.open("rb") as file:
        return mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)


def _rows(word: str, language: str) -> list[Row]:
    if (table := _table(language)) is None:
        return []
    wanted = fold(word).encode(errors="replace")

    def line_start(position: int) -> int:
        return table.rfind(b"\n", 0, position) + 1

    def word_at(position: int) -> bytes:
        start = line_start(position)
        return table[start : table.find(b"\t", start)]

    table.seek(bisect_left(range(len(table)), wanted, key=word_at))
    rows = []
    while (line := table.readline()).startswith(wanted + b"\t"):
        _, kind, text = line.decode().rstrip("\r\n").split("\t")
        rows.append((kind, text))
    return rows
