"""The people at a table, and the evening's tally."""

from collections.abc import Collection
from dataclasses import dataclass
from itertools import count
from unicodedata import normalize

from wordgame.game import phrases
from wordgame.game.rivals.race import YOU
from wordgame.game.rivals.rival import MOST_NAME
from wordgame.live.updates import Person
from wordgame.translation import gettext, gettext_noop, ngettext

NAMELESS_HOST = gettext_noop("Host")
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

    @property
    def shown_name(self) -> str:
        """A name that the game gave is translated."""
        is_given = self.strength or (self.name == NAMELESS_HOST and not self.key)
        return gettext(self.name) if is_given else self.name

    def is_awaited(self, now: float) -> bool:
        """Whether a round goes on until this player is done."""
        is_near = self.left_at is None or now - self.left_at < _AWAY_SECONDS
        return is_near and not (self.strength or self.is_removed)

    @property
    def person(self) -> Person:
        wins = [ngettext("{count} win", "{count} wins", self.wins)] if self.wins else []
        tally = ", ".join([*wins, phrases.words(self.words)] if self.words else wins)
        return Person(self.id, self.shown_name, self.left_at is None, self.is_ready, tally)


def distinct(name: str, taken: Collection[str]) -> str:
    """A second Sam is Sam 2."""
    known = {_as_read(other) for other in (*taken, YOU)}
    endings = ("" if number == 1 else f" {number}" for number in count(1))
    names = (name[: MOST_NAME - len(ending)] + ending for ending in endings)
    return next(each for each in names if _as_read(each) not in known)


def _as_read(name: str) -> str:
    return normalize("NFKC", name).casefold()
