"""Step 1: bytes to text."""

from contextlib import suppress

import chardet

from wordgame.errors import WordgameError

UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16")
# The languages that each older encoding serves. Windows-1252 serves the rest.
_CODE_PAGES = dict.fromkeys(["cp1250", "iso8859-2"], "bs cs hr hu pl ro sk sl sq sr")
_CODE_PAGES |= {"cp1251": "be bg mk ru sr uk", "cp1253": "el", "cp1254": "az tr", "cp1255": "he"}


def decode(content: bytes, language: str = "") -> tuple[str, str]:
    """The text, and the name of its encoding. A language narrows the choice of encodings."""
    pages = [page for page, codes in _CODE_PAGES.items() if language in codes.split()]
    encoding = chardet.detect(
        content,
        max_bytes=max(1, len(content)),
        compat_names=False,
        include_encodings=[*UNICODE, *(pages or ["cp1252"]), *(() if language else _CODE_PAGES)],
        no_match_encoding=None,
    )["encoding"]
    with suppress(UnicodeDecodeError):
        if encoding and "\0" not in (text := content.decode(encoding)):
            return text, encoding
    raise WordgameError("it is not a text file, or it holds NULs. Unpack it, or save it as UTF-8.")
