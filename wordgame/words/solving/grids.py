"""Tracing words through a square grid, by touching cells, diagonals too, each cell once."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise
from math import isqrt

from wordgame.errors import InputError
from wordgame.words.rack import JOKER, can_make


def require_square(letters: str) -> None:
    if JOKER in letters:
        raise InputError("A grid has no jokers.")
    if isqrt(len(letters)) ** 2 != len(letters):
        raise InputError(
            f"A grid is square, so it takes 9, 16, 25 or so on letters, not {len(letters)}."
        )


class Tracer:
    """A grid, given row by row. A set of cells is an integer, with a bit for each."""

    def __init__(self, letters: str) -> None:
        self._letters, self._side = letters, isqrt(len(letters))
        self._every_cell = (1 << len(letters)) - 1
        self._left_edge = sum(1 << row for row in range(0, len(letters), self._side))
        self._holding: dict[str, int] = {}
        for cell, letter in enumerate(letters):
            self._holding[letter] = self._holding.get(letter, 0) | 1 << cell

    @cached_property
    def _touching(self) -> set[tuple[str, str]]:
        return {
            (first, self._letters[cell])
            for first, cells in self._holding.items()
            for cell in members(self.around(cells))
        }

    def around(self, cells: int) -> int:
        """The cells, and all that touch them."""
        inner = self._every_cell & ~self._left_edge
        row = cells | (cells << 1 & inner) | (cells & inner) >> 1
        return (row | row << self._side | row >> self._side) & self._every_cell

    def has(self, key: str) -> bool:
        """Most words fail the quick test, that each letter touches the next somewhere."""
        return self._touching.issuperset(pairwise(key)) and any(self.paths(key))

    def paths(self, key: str, preferred: Sequence[int] = ()) -> Iterator[list[int]]:
        """Every way to trace `key`. The way that follows `preferred` furthest comes first."""
        # Going backwards finds the cells from which the rest could follow.
        usable, near = [], self._every_cell
        for letter in reversed(key):
            if not (cells := self._holding.get(letter, 0) & near):
                return
            usable.append(cells)
            near = self.around(cells)
        usable.reverse()

        def extended(path: list[int], used: int, near: int) -> Iterator[list[int]]:
            step = len(path)
            if step == len(key):
                yield path
                return
            choices = members(usable[step] & near & ~used)
            choices.sort(key=lambda cell: cell not in preferred[step : step + 1])
            for cell in choices:
                yield from extended([*path, cell], used | 1 << cell, self.around(1 << cell))

        # Without this, a grid full of one letter could take for ever to rule a long word out.
        if can_make(key, self._letters):
            yield from extended([], 0, self._every_cell)


def members(cells: int) -> list[int]:
    return [cell for cell in range(cells.bit_length()) if cells >> cell & 1]
