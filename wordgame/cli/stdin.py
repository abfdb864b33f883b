"""Lines from standard input as they arrive, in constant memory."""

import codecs
import sys
from collections import deque
from queue import Empty, SimpleQueue
from threading import Thread

from wordgame.words.rack import MAX_TYPED

_CHUNK = 1 << 16


class LineReader:
    def __init__(self) -> None:
        self._decoder = codecs.getincrementaldecoder("utf-8-sig")(errors="replace")
        self._lines: deque[str] = deque()
        self._partial = ""
        self._after_return = False
        self._ended = sys.stdin is None
        self._awaited: SimpleQueue[bytes | OSError] | None = None

    def arrived(self) -> list[str]:
        """Every whole line that is there, waiting only if there is none. Empty at the end."""
        while not self._lines and not self._ended:
            self._take(_read_chunk())
        lines, self._lines = list(self._lines), deque()
        return lines

    def line(self, timeout: float | None) -> str | None:
        """The next line, or None at the end of the input. After `timeout` seconds: TimeoutError."""
        while not self._lines and not self._ended:
            self._take(self._await_chunk(timeout))
        return self._lines.popleft() if self._lines else None

    def _await_chunk(self, timeout: float | None) -> bytes:
        """A thread does the reading, as Windows has no other way to stop waiting for input."""
        if self._awaited is None:
            if timeout is None:
                return _read_chunk()
            awaited = self._awaited = SimpleQueue()
            Thread(target=_deliver_chunk, args=[awaited], daemon=True).start()
        try:
            chunk = self._awaited.get(timeout=timeout)
        except Empty:
            raise TimeoutError from None
        self._awaited = None
        if isinstance(chunk, OSError):
            raise chunk
        return chunk

    def _take(self, chunk: bytes) -> None:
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


def _deliver_chunk(queue: "SimpleQueue[bytes | OSError]") -> None:
    try:
        queue.put(_read_chunk())
    except OSError as error:
        queue.put(error)


def _read_chunk() -> bytes:
    """Read without stdin's buffer, whose lock a waiting thread would hold as Python exits."""
    stream = getattr(sys.stdin.buffer, "raw", sys.stdin.buffer)
    return stream.read(_CHUNK) or b""
