"""Seven letters that are never used up, as in the New York Times's Spelling Bee."""

from collections.abc import Iterator
from random import Random

from wordgame.game.answers import Word
from wordgame.game.boards.honeycomb import Honeycomb
from wordgame.game.measures import POINTS
from wordgame.game.modes.mode import Mode
from wordgame.game.modes.stock import Stock
from wordgame.game.terms import Terms

_SHORT_WORD = 4
_PANGRAM_BONUS = 7


class Hive(Mode):
    name = "hive"
    code = "h"
    title = "Hive"
    summary = "7 letters, used again"
    help = (
        "Make words of the seven letters, using each as often as you like, and always the centre."
    )
    examples = ("--level easy", "--letters tachpin --centre h")
    points_help = (
        "Four letters score 1, and a longer word its length. A word that uses all seven letters "
        f"scores {_PANGRAM_BONUS} more."
    )
    scoring_help = f"{points_help} Ranks and races count points."

    board = Honeycomb
    measure = POINTS
    size = 7
    difficulty_steps = (6.3, 6.65, 6.9, 7.2)

    def racks(self, stock: Stock, rng: Random) -> Iterator[str]:
        """An S would double the words and add nothing to find."""
        return (rack for rack in self._pangrams(stock, rng) if "s" not in rack)

    def racks_holding(self, key: str, stock: Stock, rng: Random) -> Iterator[str]:
        holding = [rack for rack in self._pangrams(stock, rng) if set(key) <= set(rack)]
        return iter(holding) if holding else self.padded(key, stock, rng)

    def _pangrams(self, stock: Stock, rng: Random) -> Iterator[str]:
        racks = map(Honeycomb.tiles_for, stock.words(rng, self.size, stock.index.trie.longest))
        return (rack for rack in racks if len(rack) == self.size)

    def built_on(self, terms: Terms) -> str:
        return f"word of {terms.size} different letters"

    def is_points_only(self, word: Word) -> bool:
        return False

    def points(self, word: Word) -> int:
        length = len(word.key)
        return (length if length > _SHORT_WORD else 1) + (_PANGRAM_BONUS if word.is_full else 0)
