"""The back of a practice card: how it went, and each anagram with its meaning and hooks."""

from datetime import timedelta
from enum import StrEnum
from typing import NamedTuple

from wordgame.play.attempt import Attempt
from wordgame.text import counted, listed
from wordgame.words.index import WordIndex
from wordgame.words.solving.relatives import relatives

_MOST_NAMED = 3


class Fate(StrEnum):
    """What became of an anagram, in the order in which they are shown."""

    MISSED = "missed"
    FOUND = "found"
    NOT_ASKED = "not asked for"


class Anagram(NamedTuple):
    word: str
    fate: Fate
    meaning: str
    front_hooks: list[str]
    back_hooks: list[str]


class Review(NamedTuple):
    attempt: Attempt
    anagrams: list[Anagram]
    wait: timedelta | None
    """How long until the card is due. None if it comes back in this sitting."""

    @property
    def solved(self) -> bool:
        return self.attempt.is_solved

    @property
    def word(self) -> str:
        """The word to show off: the one that ended the card, or else the first that was missed."""
        attempt = self.attempt
        return attempt.found[-1] if attempt.is_answered else attempt.missing[0]

    @property
    def text(self) -> str:
        attempt, asked = self.attempt, len(self.attempt.asked)
        missed = listed([attempt.capitals(word) for word in attempt.missing])
        if not attempt.is_answered:
            if len(attempt.missing) > _MOST_NAMED:
                return f"You missed {len(attempt.missing)} of {asked}."
            return f"It was {missed}." if asked == 1 else f"You missed {missed}."
        right = f"{attempt.capitals(self.word)} is right"
        if not self.solved:
            return f"{right}, but it took {counted(attempt.hints, 'hint')}."
        if missed:
            return f"{right}. The one you missed was {missed}."
        return f"{right}. You found all {asked}." if asked > 1 else f"{right}."

    @property
    def comeback(self) -> str:
        if self.wait is None:
            return "It comes back in this sitting."
        return f"It comes back {in_words(self.wait)}."


def in_words(wait: timedelta) -> str:
    if wait.days:
        return f"in {counted(wait.days, 'day')}"
    return f"in {counted(round(wait / timedelta(minutes=1)), 'minute')}"


def anagrams_of(attempt: Attempt, index: WordIndex | None) -> list[Anagram]:
    """With no index there are no hooks."""

    def described(word: str) -> Anagram:
        if word in attempt.found:
            fate = Fate.FOUND
        else:
            fate = Fate.MISSED if word in attempt.asked else Fate.NOT_ASKED
        senses = attempt.card.glossary.meanings(word)
        meaning = senses[0].describe(word) if senses else ""
        if index is None:
            return Anagram(word, fate, meaning, [], [])
        kin = relatives(index, index.fold(word), attempt.player_words)
        return Anagram(word, fate, meaning, kin.front_hooks, kin.back_hooks)

    words = dict.fromkeys([*attempt.anagrams, *attempt.asked, *attempt.found])
    return sorted(map(described, words), key=lambda anagram: list(Fate).index(anagram.fate))
