"""The figures of a round's rules: all but its mode, so that modes and measures can read them."""

from dataclasses import dataclass
from enum import IntEnum

from wordgame.words.marks import Level


@dataclass(frozen=True, kw_only=True)
class Terms:
    size: int
    min_length: int
    jokers: int = 0
    seconds: int = 0
    """0 means that there is no time limit."""
    level: Level = "standard"
    plurals: bool = True


class Hint(IntEnum):
    """A step of the hints that cover every word that is left."""

    NONE = 0
    BLANKS = 1
    FIRST_LETTER = 2
    TWO_LETTERS = 3
    WORDS = 4
