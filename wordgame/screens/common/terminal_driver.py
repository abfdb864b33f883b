"""Reading a POSIX terminal.

Textual's own loop ends the game at a byte that is not UTF-8, and spins when the terminal has gone.
"""

import os
from codecs import getincrementaldecoder
from select import select

from textual._xterm_parser import XTermParser
from textual.drivers.linux_driver import LinuxDriver

_POLL_SECONDS = 0.1


class TerminalDriver(LinuxDriver):
    def run_input_thread(self) -> None:
        parser, decoder = XTermParser(), getincrementaldecoder("utf-8")(errors="replace")
        while not self.exit_event.is_set():
            if select([self.fileno], [], [], _POLL_SECONDS)[0]:
                if not (received := self._read()):
                    self._app.call_later(self._app.exit)
                    return
                if text := decoder.decode(received):
                    for event in parser.feed(text):
                        self.process_message(event)
            for event in parser.tick():
                self.process_message(event)

    def _read(self) -> bytes:
        """Empty if the terminal has gone."""
        try:
            return os.read(self.fileno, 4096)
        except OSError:
            return b""
