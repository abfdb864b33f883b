"""What words mean in one word list: its own glosses first, and then the bundled definitions."""

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from wordgame.words import definitions
from wordgame.words.clues import clue_from
from wordgame.words.definitions import NO_DEFINITION, Meaning
from wordgame.words.folding import lower
from wordgame.words.index import WordIndex
from wordgame.words.languages import ENGLISH

_CONTROL_CHARACTER = re.compile("[\x00-\x1f\x7f-\x9f]")


class Glossary(NamedTuple):
    """Every front end takes its meanings and clues from here."""

    language: str
    own: Mapping[str, str]
    """A list's glosses, by spelling. An empty one hides another spelling's bundled definition."""

    @property
    def has_meanings(self) -> bool:
        return any(self.own.values()) or definitions.has_definitions(self.language)

    def meanings(self, word: str) -> list[Meaning]:
        """The likeliest first."""
        if word not in self.own:
            return definitions.meanings(word, self.language)
        gloss = _CONTROL_CHARACTER.sub(" ", self.own[word])
        return [Meaning(word, "", gloss)] if gloss else []

    def other_spellings(self, word: str) -> list[str]:
        """The other everyday words that take the same tiles: côte, for côté."""
        shared = [] if word in self.own else definitions.shared_spellings(word, self.language)
        return [other for other in shared if other != word]

    def spellings(self, word: str, asked: str, key: str) -> list[str]:
        """The word and its other spellings. One that was `asked` with its accents comes first."""
        spellings = [word, *self.other_spellings(word)]
        if asked != key:
            spellings.sort(key=lambda spelling: spelling.lower() != asked)
        return spellings

    def other_meanings(self, word: str) -> list[tuple[str, Meaning]]:
        """Each of those words with its usual meaning."""
        others = self.other_spellings(word)
        return [(other, sense) for other in others for sense in self.meanings(other)[:1]]

    def definition(self, word: str) -> str:
        """Every meaning on one line. The line is empty if no word of the list has a meaning."""
        others = (f"Also {other}: {self._senses(other)}" for other in self.other_spellings(word))
        own = self._senses(word) or (NO_DEFINITION if self.has_meanings else "")
        return "  ".join([own, *others])

    def _senses(self, word: str) -> str:
        return "  ".join(meaning.describe(word) for meaning in self.meanings(word))

    def clue(self, word: str) -> str | None:
        """The usual meaning, masked. A later one would mislead: "sang" is seldom ginseng."""
        senses = self.meanings(word)
        return clue_from(senses[0], word, self.language) if senses else None


def own_glosses(index: WordIndex, words: Iterable[str]) -> dict[str, str]:
    """What a round or a card must keep to explain these words once the list has gone."""
    if index.is_bundled:
        return {}
    return {
        word: gloss
        for word in words
        if (gloss := index.gloss(word)) or not definitions.is_bundled_spelling(word, index)
    }


def spelling_meant(index: WordIndex, typed: str) -> str | None:
    """The spelling under which to look up a word that someone wrote out in full.

    None where a bundled list knows its tiles only as another word: jugó is not jugo.
    """
    language = index.language
    word, word_id = lower(typed, language.keep), index.find(index.fold(typed))
    if word_id is None or not index.is_bundled or language.code == ENGLISH.code:
        return word
    known = [index.spelling(word_id), *definitions.shared_spellings(word, language.code)]
    if typed in known:  # a capital can matter: Essen is not essen
        return typed
    alike = (spelling for spelling in known if spelling.lower() == word)
    return next(alike, known[0] if word == index.fold(word) else None)


def glossary_of(index: WordIndex, *words: str) -> Glossary:
    return Glossary(index.language.code, own_glosses(index, words))
