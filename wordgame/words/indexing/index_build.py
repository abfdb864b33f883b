"""From clean words to a `WordIndex`."""

import hashlib
from collections.abc import Callable, Mapping

import numpy as np

from wordgame.text import line_batches
from wordgame.words import bundled, tiles
from wordgame.words.folding import fold
from wordgame.words.index import WordIndex
from wordgame.words.languages import BUNDLED_LANGUAGES, ENGLISH, Language
from wordgame.words.marks import NO_HEADWORD, OFFENSIVE
from wordgame.words.reading.entries import Words
from wordgame.words.sources import Source
from wordgame.words.trie.building import Array, build_trie, letter_frequencies

Report = Callable[[float], None]
_ENGLISH_SAMPLE = 2000


def index_bundled(code: str, report: Report) -> WordIndex:
    language = BUNDLED_LANGUAGES[code]
    spellings = "\n".join(bundled.words(bundled.ACCEPTED, code)) + "\n"
    words = Words(fold(spellings, language.keep), spellings.encode())
    marked = {
        mark: bundled.keys(name, code, language.keep) for name, mark in bundled.MARKED.items()
    }
    if bundled.find(f"{code}/{bundled.HEADWORDS}"):
        headwords = bundled.keys(bundled.HEADWORDS, code, language.keep)
        marked[NO_HEADWORD] = frozenset(words.keys.split()) - headwords
    return _index(words, marked, language, report)


def index_words(words: Words, source: Source, report: Report) -> WordIndex:
    """A player's own list. One in English keeps the tile values that its players know."""
    code = source.language or (ENGLISH.code if _is_english(words.keys) else "")
    frequencies = letter_frequencies(words.keys)
    language = Language(
        code,
        # Puzzle codes carry this, so its recipe can never change.
        list_id=hashlib.sha256(words.keys[:-1].encode()).hexdigest()[:6],
        keep=source.keep,
        values=ENGLISH.values if code == ENGLISH.code else tiles.values_from(frequencies),
        bag=ENGLISH.bag if code == ENGLISH.code else tiles.bag_from(frequencies),
    )
    offensive = bundled.offensive_keys(code, language.keep)
    return _index(words, {OFFENSIVE: offensive}, language, report)


def _is_english(keys: str) -> bool:
    batches = line_batches(keys, len(keys) // _ENGLISH_SAMPLE)
    sample = {batch.partition("\n")[0] for batch in batches}
    return 2 * len(sample.intersection(bundled.words(bundled.ACCEPTED))) >= len(sample)


def _index(
    words: Words, marked: Mapping[int, frozenset[str]], language: Language, report: Report
) -> WordIndex:
    def marks_of(keys: list[str]) -> Array:
        marks = np.zeros(len(keys), np.uint8)
        for mark, members in marked.items():
            marks[np.fromiter(map(members.__contains__, keys), bool, len(keys))] |= mark
        return marks

    trie = build_trie(words.keys, report)
    return WordIndex(
        language,
        trie,
        text=memoryview(words.spellings),
        text_offsets=_line_offsets(words.spellings),
        marks=np.concatenate([marks_of(batch.split()) for batch in line_batches(words.keys)]).data,
        glosses=memoryview(words.glosses) if words.glosses else None,
        gloss_offsets=_line_offsets(words.glosses) if words.glosses else None,
    )


def _line_offsets(text: bytes) -> memoryview:
    line_ends = np.flatnonzero(np.frombuffer(text, np.uint8) == ord("\n")) + 1
    return np.concatenate([[0], line_ends]).astype(np.uint32).data
