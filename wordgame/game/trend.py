"""Whether a player is improving in a mode."""

from collections.abc import Sequence
from datetime import date
from math import sqrt
from statistics import fmean, variance
from typing import NamedTuple

COMPARED = 10
_FEWEST = 5
_SURE = 2.2
"""Standard errors. A smaller change is called steady."""


class Played(NamedTuple):
    day: date
    share: float
    """How much of the round was achieved, from 0 to 1."""


class Trend(NamedTuple):
    first: Sequence[Played]
    """The player's first rounds, up to `COMPARED` of them."""
    latest: Sequence[Played]
    """Oldest first."""

    @property
    def compared(self) -> int:
        """How many rounds at each end are weighed against each other."""
        return min(COMPARED, len(self.latest) // 2)

    @property
    def change(self) -> float | None:
        """The gain in share. It is 0 if chance could explain it, and None with too few rounds."""
        if self.compared < _FEWEST:
            return None
        then = [played.share for played in self.first[: self.compared]]
        now = [played.share for played in self.latest[-self.compared :]]
        gain = fmean(now) - fmean(then)
        error = sqrt((variance(then) + variance(now)) / self.compared)
        return gain if abs(gain) > max(0.01, _SURE * error) else 0

    def describe(self) -> tuple[str, str]:
        """A verdict, and what it rests on."""
        if self.change is None:
            return "Too soon", f"{2 * _FEWEST - len(self.latest)} more to tell"
        if not self.change:
            return "Steady", "no clear change"
        way = "Up" if self.change > 0 else "Down"
        return f"{way} {abs(self.change):.0%}", f"on your first {self.compared}"
