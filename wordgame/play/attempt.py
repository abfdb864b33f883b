"""One go at a practice card: what is typed for it, and the help that it takes."""

from collections import Counter
from functools import cached_property
from typing import NamedTuple

from wordgame.store.cards import Card
from wordgame.text import capitals
from wordgame.words import bundled
from wordgame.words.folding import fold
from wordgame.words.player_words import PlayerWords
from wordgame.words.rack import sorted_letters

NO_CLUE = "There is no clue for this card."
_FREE_HINTS = 1
"""A card that takes more hints than this was not remembered."""


class Reply(NamedTuple):
    is_right: bool
    text: str


class Attempt:
    """A missed word's card is solved by any anagram, and a study card by all that it asks for."""

    def __init__(self, card: Card, player_words: PlayerWords, earlier_goes: int = 0) -> None:
        """`earlier_goes` counts the times that the card was missed in this sitting."""
        self.card, self.player_words, self.earlier_goes = card, player_words, earlier_goes
        self.asked = [word for word in card.asked if not self._is_blocked(word)]
        self.found: list[str] = []
        self.clues: dict[str, str] = {}
        """The clues that have been given, by word."""
        self._letters_given = Counter[str]()
        self._has_guessed_wrong = False

    @property
    def missing(self) -> list[str]:
        return [word for word in self.asked if word not in self.found]

    @property
    def is_answered(self) -> bool:
        return not self.missing if self.card.is_study else bool(self.found)

    @property
    def hints(self) -> int:
        return self._letters_given.total() + len(self.clues)

    @property
    def is_solved(self) -> bool:
        return self.is_answered and self.hints <= _FREE_HINTS

    @property
    def had_trouble(self) -> bool:
        return self._has_guessed_wrong or self.hints > 0

    @property
    def task(self) -> str:
        has_others = self.card.is_study and len(self.asked) < len(self.anagrams)
        word = "word of this level" if has_others else "word"
        if len(self.asked) == 1:
            return f"Make one {word} with all the letters."
        return f"Make every {word}: {len(self.missing)} of {len(self.asked)} to go."

    @cached_property
    def anagrams(self) -> list[str]:
        """The card's anagrams that may be shown. A list that the player brought is shown whole."""
        card = self.card
        hidden = bundled.offensive_keys(card.language, card.keep) if card.is_bundled else ()
        return [w for key, w in card.anagrams.items() if not (key in hidden or self._is_blocked(w))]

    def beginning_of(self, word: str) -> str:
        """As much of a word as hints have given, in capitals."""
        return self.capitals(word[: self._letters_given[word]])

    def hint(self) -> str:
        """One more letter of a missing word, short of its last."""
        word = self.missing[0]
        self._letters_given[word] = min(self._letters_given[word] + 1, max(1, len(word) - 1))
        subject = "One" if len(self.asked) > 1 else "It"
        return f"{subject} begins with {' '.join(self.beginning_of(word))}."

    def clue(self) -> str | None:
        """The meaning of a missing word that has not had its clue, or else of the first again."""
        clues = {word: clue for word in self.missing if (clue := self.card.glossary.clue(word))}
        if not clues:
            return None
        word = min(clues, key=lambda word: word in self.clues)
        self.clues[word] = clues[word]
        return clues[word]

    @property
    def cost_of_hints(self) -> str:
        if self.hints > _FREE_HINTS:
            return "The card now counts as missed."
        return "With one more hint, the card counts as missed." if self.hints else ""

    def answer(self, typed: str) -> Reply:
        card = self.card
        key = fold(typed.strip(), card.keep)
        if sorted_letters(key) != card.letters:
            return Reply(False, f"Use all {len(card.letters)} letters, each once.")
        valid = {fold(word, card.keep): word for word in self.player_words.allowed} | card.anagrams
        if key not in valid:
            self._has_guessed_wrong = True
            return Reply(False, f"{self.capitals(key)}: not in the word list")
        word = valid[key]
        if word in self.found or self._is_blocked(word):
            why = "already found" if word in self.found else "blocked by you"
            return Reply(False, f"{self.capitals(key)}: {why}")
        self.found.append(word)
        verdict = "is right" if word in self.asked else "is a word, but not one of those asked for"
        return Reply(True, f"{self.capitals(word)} {verdict}. {len(self.missing)} to go.")

    def capitals(self, text: str) -> str:
        return capitals(text, self.card.keep)

    def _is_blocked(self, word: str) -> bool:
        return self.player_words.blocks(word, self.card.keep)
