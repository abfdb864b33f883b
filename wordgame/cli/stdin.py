"""Lines from standard input as they arrive, in constant memory."""

import codecs
import os
import select
import sys
from collections import deque
from contextlib import suppress
from io import BufferedIOBase
from typing import cast

from wordgame.words.rack import MAX_TYPED

_CHUNK = 1 << 16


class LineReader:
    def __init__(self) -> None:
        self._decoder = codecs.getincrementaldecoder("utf-8-sig")(errors="replace")
        self._lines: deque[str] = deque()
        self._partial = ""
        self._after_return = False
        self._ended = sys.stdin is None

    def arrived(self) -> list[str]:
        """Every whole line that is there, waiting only if there is none. Empty at the end."""
        while not self._lines and not self._ended:
            self._read()
        lines, self._lines = list(self._lines), deque()
        return lines

    def line(self, timeout: float | None) -> str | None:
        """The next line, or None at the end of the input or of `timeout` seconds."""
        while not self._lines and not self._ended and _has_input(timeout):
            self._read()
        return self._lines.popleft() if self._lines else None

    def _read(self) -> None:
        chunk = cast(BufferedIOBase, sys.stdin.buffer).read1(_CHUNK)
        self._ended = not chunk
        text = self._decoder.decode(chunk, final=self._ended)
        # A line ends at its CR, without waiting to see whether an LF follows.
        new = text.removeprefix("\n") if self._after_return else text
        self._after_return = text.endswith("\r")
        *lines, partial = (
            (self._partial + new).replace("\r\n", "\n").replace("\r", "\n").split("\n")
        )
        self._partial = partial[: MAX_TYPED + 1]  # enough to know that it is too long
        self._lines += lines
        if self._ended and self._partial:
            self._lines.append(self._partial)


def _has_input(timeout: float | None) -> bool:
    """Windows cannot wait on standard input, so there a clock is checked at the next line."""
    if timeout is not None and os.name == "posix":
        with suppress(OSError):  # a stream with no descriptor has its input ready
            return bool(select.select([sys.stdin], [], [], timeout)[0])
    return True
