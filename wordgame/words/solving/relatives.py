"""A word's anagrams, and its hooks: the letters that make another word before or after it."""

from typing import NamedTuple

from wordgame.words.folding import alphabetical
from wordgame.words.index import WordIndex
from wordgame.words.marks import OFFENSIVE
from wordgame.words.player_words import PlayerWords


class Relatives(NamedTuple):
    anagrams: list[str]
    front_hooks: list[str]
    back_hooks: list[str]
    hooked: list[str]
    """The words that the hooks make, as they are spelled."""

    def labelled(self) -> dict[str, str]:
        """The anagrams and the hooks as text, by label. A kind with none is left out."""
        every = {
            "Anagrams": ", ".join(self.anagrams),
            "Front hooks": " ".join(self.front_hooks),
            "Back hooks": " ".join(self.back_hooks),
        }
        return {label: text for label, text in every.items() if text}


def relatives(index: WordIndex, key: str, player_words: PlayerWords) -> Relatives:
    """Allowed words count. Blocked ones do not, nor do a bundled list's offensive ones."""
    own = player_words.additions(index)

    def spelling(other: str) -> str:
        """Empty if there is no such word to show."""
        word_id = index.find(other)
        if word_id is None or (index.is_bundled and index.marks[word_id] & OFFENSIVE):
            return own.get(other, "")
        word = index.spelling(word_id)
        return "" if player_words.blocks(word, index.language.keep) else word

    letters = sorted(set(index.trie.alphabet).union(*own), key=alphabetical)
    alike = index.keys(index.trie.anagrams(key)) + [k for k in own if sorted(k) == sorted(key)]
    front = {letter: word for letter in letters if (word := spelling(letter + key))}
    back = {letter: word for letter in letters if (word := spelling(key + letter))}
    return Relatives(
        [word for other in alike if other != key and (word := spelling(other))],
        list(front),
        list(back),
        [*front.values(), *back.values()],
    )
