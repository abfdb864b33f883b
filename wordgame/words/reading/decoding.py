"""Bytes to text, for the files that players write."""

from contextlib import suppress

import chardet

from wordgame.errors import WordgameError

_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "cp1252")


def decode(content: bytes) -> tuple[str, str]:
    """The text, and the name of its encoding."""
    encoding = chardet.detect(
        content,
        max_bytes=max(1, len(content)),
        compat_names=False,
        include_encodings=_ENCODINGS,
        no_match_encoding=None,
    )["encoding"]
    with suppress(UnicodeDecodeError):
        if encoding and "\0" not in (text := content.decode(encoding)):
            return text, encoding
    raise WordgameError(
        "it is not a text file in UTF-8, Windows-1252, or UTF-16 with a byte-order mark. "
        "Unpack it, or save it as plain text or CSV."
    )
