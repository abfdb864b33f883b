"""From a spelling to its key: the tiles that it takes."""

import unicodedata
from functools import lru_cache

from wordgame.errors import InputError
from wordgame.text import quoted

# Latin letters that Unicode does not split into a plain letter and an accent.
_PLAIN_FORMS = str.maketrans(
    {"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ħ": "h", "ı": "i"}
)
# Hebrew's final forms are their letters' tiles. Catalan's middle dot, the joiners of Persian and
# Arabic's stretching line belong to a spelling, and are no tiles.
_OTHER_SCRIPTS = dict(zip("ךםןףץ", "כמנפצ", strict=True)) | dict.fromkeys("·\u200c\u200dـ", "")
# Romanian is often typed with cedillas.
_STAND_INS = {"ș": "ş", "ț": "ţ"}
_WRITTEN_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
_FIRST_ACCENT, _LAST_ACCENT = "\u0300", "\u036f"
_TURKISH_CAPITALS = {"İ": "i", "I": "ı"}


def lower(text: str, keep: str = "") -> str:
    text = unicodedata.normalize("NFC", text)
    if "ı" in keep:
        for capital, letter in _TURKISH_CAPITALS.items():
            text = text.replace(capital, letter)
    return text.lower()


def fold(text: str, keep: str = "") -> str:
    """Lower case, with Latin and Greek accents dropped except from the letters in `keep`."""
    text = lower(text, keep)
    if not text.isascii():
        for char in set(text):  # on a whole word list, this is far quicker than `translate`
            if (tiles := _tiles_for(char, keep)) != char:
                text = text.replace(char, tiles)
    return text


def umlauts_written_out(key: str) -> str:
    """As German is typed on a keyboard without them: baer for bär."""
    return key.translate(_WRITTEN_OUT)


def kept_letters(typed: str) -> str:
    """The canonical form of a --keep-letters value."""
    letters = set(unicodedata.normalize("NFC", typed).lower()) - {",", " "}
    if not all(letter.isalpha() for letter in letters):
        raise InputError(f"The letters to keep must be letters, such as ñ, not {quoted(typed)}.")
    return "".join(sorted(letter for letter in letters if fold(letter) != letter))


def alphabetical(key: str) -> str:
    """A sort key that puts ñ after n, not after z."""
    return unicodedata.normalize("NFD", key)


@lru_cache(maxsize=4096)
def _tiles_for(char: str, keep: str) -> str:
    if char in keep:
        return char
    if stood_for := [letter for letter in keep if _STAND_INS.get(letter) == char]:
        return stood_for[0]
    name = unicodedata.name(char, "")
    if char.isalpha() and ("LATIN" in name or "GREEK" in name):
        plain = unicodedata.normalize("NFKD", char).casefold().translate(_PLAIN_FORMS)
        return "".join(filter(str.isalpha, plain))
    is_vowel_point = unicodedata.combining(char) and name.startswith(("HEBREW", "ARABIC"))
    if is_vowel_point or _FIRST_ACCENT <= char <= _LAST_ACCENT:
        return ""
    return _OTHER_SCRIPTS.get(char, char)
