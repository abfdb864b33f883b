"""Step 1: bytes to text."""

from collections.abc import Collection
from contextlib import suppress

import chardet

from wordgame.errors import WordgameError
from wordgame.text import quoted

_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16")
_WESTERN, _TURKISH = "cp1252", "cp1254"
# The languages that each older encoding serves. The Western one serves the rest.
_CODE_PAGES = dict.fromkeys(["cp1250", "iso8859-2"], "bs cs hr hu pl ro sk sl sq sr")
_CODE_PAGES |= {"cp1251": "be bg mk ru sr uk", "cp1253": "el", _TURKISH: "az tr", "cp1255": "he"}
_COMPARED_BYTES = 100_000
_CLOSE = 0.8
"""An encoding with this share of the best one's confidence is as likely. Of those, Western wins."""


def decode(content: bytes, language: str = "") -> tuple[str, str]:
    """The text, and a remark if its encoding was guessed. A language narrows the guess."""
    pages = [page for page, codes in _CODE_PAGES.items() if language in codes.split()]
    ranking = chardet.detect_all(
        content,
        ignore_threshold=True,
        max_bytes=max(1, len(content)),
        compat_names=False,
        include_encodings=[*_UNICODE, *(pages or [_WESTERN]), *(() if language else _CODE_PAGES)],
        no_match_encoding=None,
    )
    least = _CLOSE * ranking[0]["confidence"]
    likely = {e["encoding"]: e["language"] for e in ranking if e["confidence"] >= least}
    encoding = ranking[0]["encoding"]
    if encoding not in _UNICODE and _WESTERN in likely:
        # Turkish ğ, ı and ş are the bytes of Icelandic ð, ý and þ.
        encoding = _TURKISH if likely[_WESTERN] == "is" and _TURKISH in likely else _WESTERN
    with suppress(UnicodeDecodeError):
        if encoding and "\0" not in (text := content.decode(encoding)):
            return text, "" if encoding in _UNICODE else _remark(content, encoding, likely)
    raise WordgameError("it is not a text file, or it holds NULs. Unpack it, or save it as UTF-8.")


def _remark(content: bytes, encoding: str, likely: Collection[str | None]) -> str:
    """Where another likely encoding would spell a word differently, both spellings are shown."""
    doubts = (
        f" In {_named(other)}, {quoted(ours)} would be {quoted(theirs)}."
        for word in content[:_COMPARED_BYTES].split()
        for other in filter(None, likely)
        if (ours := word.decode(encoding)) != (theirs := word.decode(other, "replace"))
    )
    advice = f"It is not UTF-8; if {_named(encoding)} is wrong, give --language CODE."
    return advice + next(doubts, "")


def _named(encoding: str) -> str:
    return encoding.replace("cp", "Windows-").replace("iso", "ISO ")
