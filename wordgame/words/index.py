"""A word list made ready to search: the trie, and each word's spelling, marks and gloss."""

from collections.abc import Container, Iterable

from wordgame.words.folding import fold
from wordgame.words.languages import Language
from wordgame.words.marks import Level, level_of
from wordgame.words.trie.search import Trie


class WordIndex:
    """A word's id is its place in alphabetical order."""

    def __init__(
        self,
        language: Language,
        trie: Trie,
        text: memoryview,
        text_offsets: memoryview,
        marks: memoryview,
        glosses: memoryview | None = None,
        gloss_offsets: memoryview | None = None,
    ) -> None:
        self.language = language
        self.trie = trie
        self.text = text
        """The spellings in UTF-8, each ending in a newline."""
        self.text_offsets = text_offsets
        self.marks = marks
        self.glosses = glosses
        """A line of UTF-8 for each word, or None if the list has no glosses."""
        self.gloss_offsets = gloss_offsets

    def __len__(self) -> int:
        return len(self.marks)

    @property
    def is_bundled(self) -> bool:
        return self.language.is_bundled

    def fold(self, text: str) -> str:
        return fold(text, self.language.keep)

    def spelling(self, word_id: int) -> str:
        start, end = self.text_offsets[word_id], self.text_offsets[word_id + 1]
        return str(self.text[start : end - 1], "utf-8")

    def gloss(self, word: str) -> str:
        """The list's own definition or translation of a word, on one line. Empty if none."""
        if not (self.glosses and self.gloss_offsets) or (word_id := self.find(word)) is None:
            return ""
        start, end = self.gloss_offsets[word_id], self.gloss_offsets[word_id + 1]
        return str(self.glosses[start : end - 1], "utf-8")

    def key(self, word_id: int) -> str:
        return self.fold(self.spelling(word_id))

    def keys(self, word_ids: Iterable[int]) -> list[str]:
        """For many words, one folding of them all is quicker."""
        text, starts = self.text, self.text_offsets
        return self.fold(
            b"".join([text[starts[i] : starts[i + 1]] for i in word_ids]).decode()
        ).split()

    def sifted(
        self, word_ids: Iterable[int], admitted: bytes, blocked: Container[int]
    ) -> list[int]:
        """The ids whose marks the table admits, less the blocked."""
        marks = self.marks
        return [i for i in word_ids if admitted[marks[i]] and i not in blocked]

    def usable(self, level: Level) -> Level:
        """A player's own list has no levels, so all its words are wanted."""
        return level if self.is_bundled else "expert"

    def level_of(self, word: str) -> Level:
        """How familiar a word is. In a player's own list, none is known to be easy or rare."""
        if not self.is_bundled:
            return "standard"
        word_id = self.find(word)
        return level_of(0 if word_id is None else self.marks[word_id])

    def find(self, word: str) -> int | None:
        key = self.fold(word)
        return next((i for i in self.trie.anagrams(key) if self.key(i) == key), None)
