"""Runs a command in a real pseudo-terminal, with pyte as its screen. POSIX only."""

import contextlib
import os
import select
import signal
import struct
import subprocess
import sysconfig
import time
from pathlib import Path

import pyte

WORDGAME = str(Path(sysconfig.get_path("scripts")) / "wordgame")
PATIENCE = 60


class Terminal:
    def __init__(self, *command, size=(80, 24), env=None):
        import fcntl
        import termios

        self.master, self.slave = os.openpty()
        fcntl.ioctl(self.slave, termios.TIOCSWINSZ, struct.pack("HHHH", *size[::-1], 0, 0))
        self.modes_before = self.modes()
        self.screen = pyte.Screen(*size)
        self._stream = pyte.ByteStream(self.screen)
        self.output = b""
        inherited = {k: v for k, v in os.environ.items() if k not in ("COLUMNS", "LINES")}
        self.process = subprocess.Popen(
            command,
            stdin=self.slave,
            stdout=self.slave,
            stderr=self.slave,
            env=inherited | {"TERM": "xterm-256color"} | (env or {}),
            start_new_session=True,
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        for descriptor in self.master, self.slave:
            with contextlib.suppress(OSError):
                os.close(descriptor)

    @property
    def text(self):
        return "\n".join(self.screen.display)

    def modes(self):
        import termios

        return termios.tcgetattr(self.slave)

    def send(self, keys):
        data = keys if isinstance(keys, bytes) else keys.encode()
        for start in range(0, len(data), 1024):
            os.write(self.master, data[start : start + 1024])
            self.read(0)

    def read(self, timeout):
        """Take in what has been printed. False if there was nothing."""
        if not select.select([self.master], [], [], timeout)[0]:
            return False
        data = os.read(self.master, 1 << 16)
        self.output += data
        self._stream.feed(data)
        return True

    def wait_for(self, text):
        deadline = time.monotonic() + PATIENCE
        while text not in self.text:
            if not self.read(0.05):
                gone = self.process.poll() is not None and not self.read(0)
                assert not gone and time.monotonic() < deadline, f"no {text!r} in\n{self.text}"

    def wait_for_exit(self):
        deadline = time.monotonic() + PATIENCE
        while self.read(0.05) or self.process.poll() is None:
            assert time.monotonic() < deadline, f"still running:\n{self.text}"
        return self.process.returncode

    def hang_up(self, with_signal=True):
        """As when the window is closed."""
        os.close(self.master)
        self.master = -1
        if with_signal:
            self.process.send_signal(signal.SIGHUP)
        return self.process.wait(PATIENCE)
