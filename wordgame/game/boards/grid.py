"""A square of letters. A word goes from cell to touching cell."""

from collections.abc import Container, Iterable, Sequence
from functools import cached_property
from math import isqrt
from random import Random
from typing import Self

from wordgame.game.boards.board import Board
from wordgame.text import capitals
from wordgame.translation import gettext, gettext_noop
from wordgame.words.solving.grids import Tracer, require_square


class Grid(Board):
    """A grid's letters go row by row. Turned on its side, it is the same puzzle."""

    rule = gettext_noop(
        "Go from each letter to one that touches it, diagonals too, using each at most once."
    )
    shuffle_verb = gettext_noop("Turn")

    @classmethod
    def given(cls, letters: str, keep: str = "") -> Self:
        require_square(letters)
        return cls(letters)

    @cached_property
    def tracer(self) -> Tracer:
        return Tracer(self.letters)

    @property
    def code_letters(self) -> str:
        return self.in_order().letters

    @property
    def tiles(self) -> str:
        return self.code_letters

    def joins(self, key: str) -> bool:
        return self.tracer.has(key)

    def why_not_joined(self, key: str, keep: str) -> str:
        reached = self.cells_for(key).index(None)
        traced, stuck_at = capitals(key[:reached], keep), capitals(key[reached], keep)
        if reached > 1:
            return gettext(
                "no free {letter} touches the end of {path}", letter=stuck_at, path=traced
            )
        return gettext("no free {letter} touches {first}", letter=stuck_at, first=traced)

    def cells_for(self, key: str, preferred: Sequence[int] = ()) -> list[int | None]:
        """As much of the word as can be traced."""
        paths = (
            path for n in range(len(key), 0, -1) for path in self.tracer.paths(key[:n], preferred)
        )
        path = next(paths, [])
        return [*path, *[None] * (len(key) - len(path))]

    def after_click(self, cell: int, cells: list[int]) -> list[int]:
        """A cell on the path cuts it back, and one out of reach begins a new path."""
        if cell in cells:
            return cells[: cells.index(cell)]
        is_near = cells and self.tracer.around(1 << cells[-1]) >> cell & 1
        return [*cells, cell] if is_near else [cell]

    def spent(self, keys: Iterable[str]) -> frozenset[int]:
        needed = {cell for key in keys for path in self.tracer.paths(key) for cell in path}
        return frozenset(range(len(self.letters))) - needed

    def turned(self) -> Self:
        """A quarter turn clockwise."""
        side = len(self.rows)
        return type(self)("".join(self.letters[column::side][::-1] for column in range(side)))

    def shuffled(self, rng: Random, answers: Container[str]) -> Self:
        return self.turned()

    def in_order(self) -> Self:
        turns = [self]
        for _ in range(3):
            turns.append(turns[-1].turned())
        return min(turns, key=lambda grid: grid.letters)

    @property
    def rows(self) -> tuple[int, ...]:
        side = isqrt(len(self.letters))
        return (side,) * side

    def _lines(self, keep: str) -> list[str]:
        letters, side = capitals(self.letters, keep), len(self.rows)
        return [letters[start : start + side] for start in range(0, len(letters), side)]

    def written(self, keep: str = "", between: str = " ") -> str:
        return (" / " if between else "/").join(self._lines(keep))

    def spoken(self, keep: str) -> str:
        rows = enumerate(self._lines(keep), 1)
        return "\n".join(f"Row {number}: {' '.join(row)}." for number, row in rows)

    def instruction(self, keep: str) -> str:
        return gettext("Trace words through touching letters, diagonals too.")
