"""Telling whether a text is all in one language, with puzzles whose words are of none."""

import re
from functools import cache

from scripts import catalogues

INVENTED = ["zakubimol", "zakubim", "zakubi", "kubim", "bimol", "kubi", "kuba"]
LETTERS = {
    "wheel": "zakubimol",
    "tiles": "zakubi*",
    "hive": "zakubim",
    "grid": "zakuomiblxxxxxxx",
    "longest": "zakubimol",
    "conundrum": "lomibukaz",
}
_WORD = re.compile(r"[^\W\d_]{2,}")
_NOT_PROSE = re.compile(r"\w\d-\S+|wordgame( play)?|\b[zakubimolxq]{2,}\b", re.IGNORECASE)


def invented_list(folder):
    (path := folder / "invented.txt").write_text("\n".join(INVENTED))
    return path


def forms(text):
    return [text] if isinstance(text, str) else list(text)


@cache
def _vocabulary(code):
    said = " ".join(form for m in catalogues.read(code) if m.id for form in forms(m.string))
    return set(_WORD.findall(re.sub(r"{\w+}", " ", said).lower()))


def foreign_words(text, code):
    """Those that the language's catalogue never uses, but for codes and the puzzles' own."""
    return set(_WORD.findall(_NOT_PROSE.sub(" ", text).lower())) - _vocabulary(code)
