"""One go at a practice card: what is typed for it, and what is said when it is turned over."""

from collections import Counter
from functools import cached_property
from typing import NamedTuple

from wordgame.store.cards import Card
from wordgame.text import capitals
from wordgame.words import bundled
from wordgame.words.folding import fold
from wordgame.words.glossary import Glossary
from wordgame.words.player_words import PlayerWords
from wordgame.words.rack import sorted_letters

_MOST_DEFINED = 2


class Reply(NamedTuple):
    is_right: bool
    text: str


class Review(NamedTuple):
    solved: bool
    text: str
    details: str
    """Every anagram, and then some meanings."""


class Attempt:
    """A missed word's card is solved by any anagram, and a study card by all that it asks for."""

    def __init__(self, card: Card, player_words: PlayerWords) -> None:
        self.card, self._player_words = card, player_words
        self.asked = [word for word in card.asked if not self._is_blocked(word)]
        self.found: list[str] = []
        self.had_trouble = False
        self._hinted = Counter[str]()

    @property
    def missing(self) -> list[str]:
        return [word for word in self.asked if word not in self.found]

    @property
    def is_solved(self) -> bool:
        return not self.missing if self.card.is_study else bool(self.found)

    @property
    def task(self) -> str:
        has_others = self.card.is_study and len(self.asked) < len(self._anagrams)
        word = "word of this level" if has_others else "word"
        if len(self.asked) == 1:
            return f"Make one {word} with all the letters."
        return f"Make every {word}: {len(self.missing)} of {len(self.asked)} to go."

    @cached_property
    def _anagrams(self) -> list[str]:
        """The card's anagrams that may be shown."""
        card = self.card
        hidden = bundled.offensive_keys(card.language, card.keep)
        return [w for key, w in card.anagrams.items() if not (key in hidden or self._is_blocked(w))]

    def hint(self) -> str:
        """One more letter of a missing word, short of its last."""
        word, self.had_trouble = self.missing[0], True
        self._hinted[word] = min(self._hinted[word] + 1, max(1, len(word) - 1))
        return f"One begins with {self._capitals(word[: self._hinted[word]])}."

    def answer(self, typed: str) -> Reply:
        card = self.card
        key = fold(typed.strip(), card.keep)
        if sorted_letters(key) != card.letters:
            return Reply(False, f"Use all {len(card.letters)} letters, each once.")
        valid = {fold(word, card.keep): word for word in self._player_words.allowed} | card.anagrams
        if key not in valid:
            self.had_trouble = True
            return Reply(False, f"{self._capitals(key)}: not in the word list")
        word = valid[key]
        if word in self.found or self._is_blocked(word):
            why = "already found" if word in self.found else "blocked by you"
            return Reply(False, f"{self._capitals(key)}: {why}")
        self.found.append(word)
        verdict = "is right" if word in self.asked else "is a word, but not one of those asked for"
        return Reply(True, f"{self._capitals(word)} {verdict}. {len(self.missing)} to go.")

    def review(self) -> Review:
        language, marked = self.card.language, self.missing if len(self.asked) > 1 else []
        listed = [self._capitals(word) if word in marked else word for word in self._anagrams]
        lines = [f"All {len(listed)}: {', '.join(listed)}"] if len(listed) > 1 else []
        latest = self.found[-1:] if self.is_solved else []
        for word in [*latest, *self.missing][:_MOST_DEFINED]:
            lines += (
                [f"{word}: {said}"] if (said := Glossary(language, {}).definition(word)) else []
            )
        return Review(self.is_solved, self._verdict(), "\n".join(lines))

    def _verdict(self) -> str:
        missed = ", ".join(map(self._capitals, self.missing))
        if not self.is_solved:
            several = f"You missed the {len(self.missing)} in capitals."
            return f"It was {missed}." if len(self.asked) == 1 else several
        right = f"{self._capitals(self.found[-1])} is right."
        if missed:
            return f"{right} The one you missed was {missed}."
        return f"{right} You found all {len(self.asked)}." if len(self.asked) > 1 else right

    def _is_blocked(self, word: str) -> bool:
        return self._player_words.blocks(word, self.card.keep)

    def _capitals(self, text: str) -> str:
        return capitals(text, self.card.keep)
