"""Words traced through a square of letters, as in Boggle."""

from collections.abc import Iterator
from itertools import chain, islice
from random import Random

from wordgame.game.boards.board import Board
from wordgame.game.boards.grid import Grid
from wordgame.game.modes.mode import Mode
from wordgame.game.modes.stock import Stock
from wordgame.game.terms import Terms
from wordgame.words.rack import shortfall
from wordgame.words.solving.grids import Tracer, members

_LONG = 8
_EMPTY = " "
_FILLERS = 400
_STEPS_TO_LAY = 200


class GridMode(Mode):
    name = "grid"
    code = "g"
    title = "Grid"
    summary = "trace words, four by four"
    help = (
        "Trace words through touching letters, diagonals too, using each at most once. "
        "A letter dims when no word that is left to find needs it."
    )
    examples = ("--size 25", "--letters 'wind eglo tarw sehp'")

    board = Grid
    size = 16
    dealt_sizes = (16, 25)
    growth_a_tile = 1.1

    def racks(self, stock: Stock, rng: Random) -> Iterator[str]:
        return self.racks_holding("", stock, rng)

    def racks_holding(self, key: str, stock: Stock, rng: Random) -> Iterator[str]:
        """Few grids drawn from the bag are fair, so each is made of words, a long one first."""
        empty, shortest = _EMPTY * stock.terms.size, stock.terms.min_length
        long_words = stock.words(rng, max(_LONG, shortest), max(_LONG + 1, shortest))
        short_words = stock.words(rng, shortest, shortest + 1)
        for word in chain(long_words, [key] if key else []):
            if not (start := laid(key, empty, rng)):
                continue
            grid = start if len(key) >= _LONG else laid(word, start, rng) or start
            for filler in islice(short_words, _FILLERS):
                grid = laid(filler, grid, rng) or grid
                if _EMPTY not in grid:
                    break
            else:
                short_words = stock.words(rng, shortest, shortest + 1)
            yield "".join(rng.choice(stock.tiles) if cell == _EMPTY else cell for cell in grid)

    def built_on(self, terms: Terms) -> str:
        return f"word of {max(_LONG, terms.min_length)} letters or so"

    def lacks(self, board: Board, best: str) -> str:
        return "" if len(best) >= _LONG else "long word's grid"

    def unfairness(self, board: Board, familiar: list[str], stock: Stock) -> float:
        too_short = max(0, _LONG - max(map(len, familiar)))
        idle = len(board.spent(familiar)) / len(board.letters)
        return super().unfairness(board, familiar, stock) + too_short + idle


def laid(key: str, letters: str, rng: Random) -> str:
    """The grid with a word along a random path, through empty cells or its own letters.

    The result is empty if no path is soon found.
    """
    if len(shortfall(key, letters)) > letters.count(_EMPTY):
        return ""
    around, steps = Tracer(letters).around, iter(range(_STEPS_TO_LAY))

    def extended(path: list[int], near: list[int]) -> list[int] | None:
        if len(path) == len(key):
            return path
        fitting = [n for n in near if n not in path and letters[n] in (_EMPTY, key[len(path)])]
        rng.shuffle(fitting)
        fitting.sort(key=lambda cell: letters[cell] == _EMPTY)
        for cell, _ in zip(fitting, steps, strict=False):
            if whole := extended([*path, cell], members(around(1 << cell))):
                return whole
        return None

    if (path := extended([], list(range(len(letters))))) is None:
        return ""
    placed = dict(zip(path, key, strict=True))
    return "".join(placed.get(cell, letter) for cell, letter in enumerate(letters))
