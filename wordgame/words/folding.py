"""From a spelling to its key: the tiles that it takes."""

import unicodedata
from functools import lru_cache

from wordgame.errors import InputError
from wordgame.text import quoted

# Latin letters that Unicode does not split into a plain letter and an accent.
_PLAIN_FORMS = str.maketrans(
    {"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ħ": "h", "ı": "i"}
)
_FIRST_ACCENT, _LAST_ACCENT = "\u0300", "\u036f"


def fold(text: str, keep: str = "") -> str:
    """Lower case, with Latin and Greek accents dropped except from the letters in `keep`."""
    if text.isascii():
        return text.lower()
    return unicodedata.normalize("NFC", text).lower().translate(_folding_table(keep))


def kept_letters(typed: str) -> str:
    """The canonical form of a --keep-letters value."""
    letters = set(unicodedata.normalize("NFC", typed).lower()) - {",", " "}
    if not all(letter.isalpha() for letter in letters):
        raise InputError(f"The letters to keep must be letters, such as ñ, not {quoted(typed)}.")
    return "".join(sorted(letter for letter in letters if fold(letter) != letter))


def alphabetical(key: str) -> str:
    """A sort key that puts ñ after n, not after z."""
    return unicodedata.normalize("NFD", key)


class _FoldingTable(dict[int, str]):
    def __missing__(self, code: int) -> str:
        char = chr(code)
        name = unicodedata.name(char, "")
        if char.isalpha() and ("LATIN" in name or "GREEK" in name):
            char = unicodedata.normalize("NFKD", char).casefold().translate(_PLAIN_FORMS)
        self[code] = "".join(part for part in char if not _FIRST_ACCENT <= part <= _LAST_ACCENT)
        return self[code]


@lru_cache(maxsize=8)
def _folding_table(keep: str) -> _FoldingTable:
    return _FoldingTable({ord(letter): letter for letter in keep})
