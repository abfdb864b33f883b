"""Who may come in: the link's secret, the names that the host goes by, and limits on rate."""

import re
import secrets
from collections.abc import Callable
from urllib.parse import urlsplit

LOOPBACK = "127.0.0.1"
_SYMBOLS = "abcdefghjkmnpqrstuvwxyz23456789"
"""None can be mistaken for another."""
_GROUPS, _GROUP_LENGTH = 3, 4
_FREE_TRIES, _TRIES_A_SECOND = 5, 0.5
_ADDRESSES_KEPT = 1024


class Allowance:
    """A token bucket: `burst` at once, and then so many a second."""

    def __init__(self, burst: int, a_second: float, clock: Callable[[], float]) -> None:
        self._burst, self._a_second, self._clock = burst, a_second, clock
        self._left, self._at = float(burst), clock()

    @property
    def wait(self) -> float:
        """The seconds until there is one to spend."""
        now = self._clock()
        self._left = min(self._burst, self._left + (now - self._at) * self._a_second)
        self._at = now
        return max(0, 1 - self._left) / self._a_second

    def spend(self) -> float:
        """The result is how long to wait first."""
        wait = self.wait
        self._left -= 1
        return wait


class Door:
    def __init__(self, clock: Callable[[], float], public_url: str = "") -> None:
        groups = (
            "".join(secrets.choice(_SYMBOLS) for _ in range(_GROUP_LENGTH)) for _ in range(_GROUPS)
        )
        self.secret = "-".join(groups)
        self.lan_address = ""
        self._public = urlsplit(public_url)
        self._clock = clock
        self._tries: dict[str, Allowance] = {}

    def is_our_host(self, header: str) -> bool:
        """Any other name is some site's own, pointed here so that its scripts can read ours."""
        name = re.sub(r":\d+$", "", header).strip("[]").lower()
        ours = LOOPBACK, "localhost", "::1", self.lan_address, self._public.hostname
        return bool(name) and name in ours

    def is_our_origin(self, origin: str | None, host: str) -> bool:
        """A browser always names the page that opens a socket. A terminal names none."""
        public = f"{self._public.scheme}://{self._public.netloc}" if self._public.netloc else None
        ours = f"http://{host}", public or f"http://{host}"
        return origin is None or origin.lower() in map(str.lower, ours)

    def wait_for(self, address: str) -> float:
        """The seconds before an address that has made wrong tries may make another."""
        return self._tries[address].wait if address in self._tries else 0

    def opens_to(self, typed: str, address: str) -> bool:
        """Capitals and dashes do not matter."""
        given, wanted = (
            text.lower().replace("-", "").encode(errors="replace") for text in (typed, self.secret)
        )
        if secrets.compare_digest(given, wanted):
            return True
        if address not in self._tries:
            if len(self._tries) >= _ADDRESSES_KEPT:
                del self._tries[next(iter(self._tries))]
            self._tries[address] = Allowance(_FREE_TRIES, _TRIES_A_SECOND, self._clock)
        self._tries[address].spend()
        return False
