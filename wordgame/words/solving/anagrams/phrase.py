"""A phrase as people type it, and the letters that count in it."""

import unicodedata

from wordgame.errors import InputError
from wordgame.text import quoted
from wordgame.words.folding import fold, lower
from wordgame.words.rack import MAX_RACK, MAX_TYPED

_JOKERS = "*_"
_SKIPPED_CATEGORIES = ("P", "S", "Cf")
"""Unicode's punctuation, symbols and invisible marks, such as a soft hyphen."""
_ALSO_SKIPPED = "ʼ\ufe0f"
"""An apostrophe that Unicode counts as a letter, and the mark that gives an emoji its colours."""


def phrase_letters(typed: str, keep: str) -> str:
    """The phrase's tiles, in order, without its spaces and punctuation."""
    if len(typed) > MAX_TYPED:
        raise InputError(f"The phrase is too long: the limit is {MAX_TYPED:,} characters.")
    letters = fold("".join(char for char in typed if not _is_skipped(char)), keep)
    for char in letters:
        if char in _JOKERS:
            raise InputError(f"{quoted(char)} in {quoted(typed)}: an anagram has no jokers.")
        if not char.isalpha():
            raise InputError(
                f"{quoted(char)} in {quoted(typed)} is not a letter. Spell it out, or leave it out."
            )
    if len(letters) > MAX_RACK:
        raise InputError(f"The phrase has {len(letters)} letters, and the limit is {MAX_RACK}.")
    if not letters:
        raise InputError(f"There are no letters in {quoted(typed)}.")
    return letters


def phrase_words(typed: str, keep: str) -> list[str]:
    """The phrase's words, in lower case. Punctuation stays only inside a word, as in o'clock."""
    phrase_letters(typed, keep)  # to refuse a bad phrase as a whole
    padding = "".join(filter(_is_skipped, typed))
    visible = "".join(char for char in typed if char.isprintable() or char.isspace())
    words = (word.strip(padding) for word in visible.replace(",", " ").split())
    return [lower(word, keep) for word in words if word]


def _is_skipped(char: str) -> bool:
    if char.isspace() or char in _ALSO_SKIPPED:
        return True
    return char not in _JOKERS and unicodedata.category(char).startswith(_SKIPPED_CATEGORIES)
