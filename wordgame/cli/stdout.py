"""A standard output on which no failed or partial write goes unnoticed."""

import errno
import os
import sys
from io import BufferedWriter, RawIOBase, TextIOWrapper
from typing import TYPE_CHECKING

from wordgame.errors import WordgameError

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer


class ReaderGoneError(Exception):
    """The program at the other end of the pipe, such as `head`, has all that it wants."""


class _CheckedOutput(RawIOBase):
    def __init__(self, raw: RawIOBase | None) -> None:
        self._raw = raw
        self._has_failed = False

    def writable(self) -> bool:
        return True

    def isatty(self) -> bool:
        return bool(self._raw and self._raw.isatty())

    def fileno(self) -> int:
        return self._raw.fileno() if self._raw else super().fileno()

    def write(self, content: "ReadableBuffer", /) -> int | None:
        if self._has_failed:  # or Python would try again on its way out, and complain
            return memoryview(content).nbytes
        try:
            if self._raw is None:
                raise OSError(errno.EBADF, "it is closed")
            return self._raw.write(content)
        except OSError as error:
            self._has_failed = True
            if error.errno == errno.EPIPE or (os.name == "nt" and error.errno == errno.EINVAL):
                raise ReaderGoneError from error
            cause = (error.strerror or str(error)).lower()
            raise WordgameError(f"Cannot write to standard output: {cause}.") from error


def checked_stdout() -> TextIOWrapper:
    """Standard output, always buffered: without that, a partial write would drop its rest."""
    buffer = getattr(sys.stdout, "buffer", None)
    output = _CheckedOutput(getattr(buffer, "raw", buffer))
    encoding = sys.stdout.encoding if output.isatty() else "utf-8"
    return TextIOWrapper(BufferedWriter(output), encoding, "replace", line_buffering=True)
