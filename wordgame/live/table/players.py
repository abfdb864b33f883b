"""The people at a table, and the evening's tally."""

from collections.abc import Collection
from dataclasses import dataclass
from itertools import count
from unicodedata import normalize

from wordgame.game.rivals.race import YOU
from wordgame.game.rivals.rival import MOST_NAME
from wordgame.live.updates import Person
from wordgame.text import counted

_AWAY_SECONDS = 30
"""A guest who has been gone for less may only be reloading the page."""


@dataclass(eq=False)
class Player:
    id: int
    name: str
    key: str = ""
    """Only a guest has one."""
    strength: str = ""
    """Which of the computer's players this is, if any."""
    plays: bool = True
    left_at: float | None = None
    is_ready: bool = False
    is_removed: bool = False
    wins: int = 0
    words: int = 0

    def is_awaited(self, now: float) -> bool:
        """Whether a round goes on until this player is done."""
        is_near = self.left_at is None or now - self.left_at < _AWAY_SECONDS
        return is_near and not (self.strength or self.is_removed)

    @property
    def person(self) -> Person:
        figures = (self.wins, "win"), (self.words, "word")
        tally = ", ".join(counted(number, noun) for number, noun in figures if number)
        return Person(self.id, self.name, self.left_at is None, self.is_ready, tally)


def distinct(name: str, taken: Collection[str]) -> str:
    """A second Sam is Sam 2."""
    known = {_as_read(other) for other in (*taken, YOU)}
    endings = ("" if number == 1 else f" {number}" for number in count(1))
    names = (name[: MOST_NAME - len(ending)] + ending for ending in endings)
    return next(each for each in names if _as_read(each) not in known)


def _as_read(name: str) -> str:
    return normalize("NFKC", name).casefold()
