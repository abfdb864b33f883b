"""Find the words that a set of letters makes. Only the names listed here are public."""

from wordgame.api import Lexicon
from wordgame.errors import WordgameError
from wordgame.words.solver import Solution
from wordgame.words.wheels import Wheel

__all__ = ["Lexicon", "Solution", "Wheel", "WordgameError"]
