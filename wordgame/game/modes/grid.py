"""Words traced through a square of letters, as in Boggle."""

from collections.abc import Iterator, Sequence
from itertools import chain, cycle, islice
from random import Random

from wordgame.game.boards.board import Board
from wordgame.game.boards.grid import Grid
from wordgame.game.modes.mode import Mode, Packing
from wordgame.game.modes.stock import Stock
from wordgame.game.terms import Terms
from wordgame.words.rack import shortfall
from wordgame.words.solving.grids import Tracer, members

_LONG = 8
_EMPTY = " "
_FILLERS = 400
_STEPS_TO_LAY = 200
_WORDS_WEIGHED, _PACKINGS, _FILLINGS = 30, 120, 40
_CHANCE_IN_CELLS = 3
"""The word that needs the fewest new cells is laid next, give or take so many."""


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
    difficulty_steps = (5.5, 5.7, 5.85, 6.1)

    def racks(self, stock: Stock, rng: Random) -> Iterator[str]:
        return self.racks_holding("", stock, rng)

    def racks_holding(self, key: str, stock: Stock, rng: Random) -> Iterator[str]:
        """Few grids drawn from the bag are fair, so each is made of words, a long one first."""
        empty, shortest = _EMPTY * stock.terms.size, stock.terms.min_length
        long_words = stock.words(rng, max(_LONG, shortest), max(_LONG + 1, shortest))
        filler = _Filler(stock, rng)
        for word in chain(long_words, [key] if key else []):
            if not (start := laid(key, empty, rng)):
                continue
            grid = start if len(key) >= _LONG else laid(word, start, rng) or start
            yield filler.filled(grid)

    def packed(self, keys: Sequence[str], stock: Stock, rng: Random) -> Packing:
        empty, filler = _EMPTY * stock.terms.size, _Filler(stock, rng)
        tries = [_crowded(keys[:_WORDS_WEIGHED], empty, rng) for _ in range(_PACKINGS)]
        most = max((held for held, _ in tries), key=lambda held: (len(held), len("".join(held))))
        if len(most) < 2:
            return super().packed(keys, stock, rng)
        grids = cycle([grid for held, grid in tries if held == most])
        return Packing(most, map(filler.filled, islice(grids, _FILLINGS)))

    def built_on(self, terms: Terms) -> str:
        return f"word of {max(_LONG, terms.min_length)} letters or so"

    def lacks(self, board: Board, best: str) -> str:
        return "" if len(best) >= _LONG else "long word's grid"

    def unfairness(self, board: Board, familiar: list[str], stock: Stock) -> float:
        too_short = max(0, _LONG - max(map(len, familiar)))
        idle = len(board.spent(familiar)) / len(board.letters)
        return super().unfairness(board, familiar, stock) + too_short + idle


class _Filler:
    """Fills a grid's empty cells with short words, and any that are left from the bag."""

    def __init__(self, stock: Stock, rng: Random) -> None:
        self._stock, self._rng = stock, rng
        self._words = self._short_words()

    def filled(self, grid: str) -> str:
        for word in islice(self._words, _FILLERS):
            grid = laid(word, grid, self._rng) or grid
            if _EMPTY not in grid:
                return grid
        self._words = self._short_words()
        return "".join(self._rng.choice(self._stock.tiles) if c == _EMPTY else c for c in grid)

    def _short_words(self) -> Iterator[str]:
        shortest = self._stock.terms.min_length
        return self._stock.words(self._rng, shortest, shortest + 1)


def _crowded(keys: Sequence[str], empty: str, rng: Random) -> tuple[list[str], str]:
    """The words that one try fits into a grid, and the grid. The first word is laid first."""
    grid, waiting = laid(keys[0], empty, rng), list(keys[1:])
    if not grid:
        return [], empty
    held = {keys[0]}
    while waiting:
        new_cells = {key: len(shortfall(key, grid)) for key in waiting}
        waiting = [key for key in waiting if new_cells[key] <= grid.count(_EMPTY)]
        waiting.sort(key=lambda key: new_cells[key] + _CHANCE_IN_CELLS * rng.random())
        if waiting and (fuller := laid(key := waiting.pop(0), grid, rng)):
            grid = fuller
            held.add(key)
    return [key for key in keys if key in held], grid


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
