"""Six letters round a centre. All are different, and none is ever used up."""

from collections.abc import Iterable, Sequence
from math import sqrt
from typing import Self

from wordgame.errors import InputError
from wordgame.game.boards.geometry import Cell, Figure, Point, polar
from wordgame.game.boards.ring import Ring
from wordgame.text import capitals
from wordgame.translation import gettext, gettext_noop
from wordgame.words.rack import shortfall
from wordgame.words.trie.search import Trie

_TO_A_CORNER = 1 / sqrt(3)
_ROOM = 0.9


class Honeycomb(Ring):
    rule = gettext_noop("Use each letter as often as you like.")
    tile_noun = "different letter"

    @classmethod
    def given(cls, letters: str, keep: str = "") -> Self:
        if repeated := next((letter for letter in letters if letters.count(letter) > 1), ""):
            letter = capitals(repeated, keep)
            raise InputError(f"A hive round takes different letters, but {letter} is repeated.")
        return cls(letters)

    @classmethod
    def tiles_for(cls, key: str) -> str:
        return "".join(dict.fromkeys(key))

    def candidates(self, trie: Trie, min_length: int) -> list[int]:
        return trie.search(self.letters, "", min_length, reuse=True)

    def shortfall(self, key: str) -> str:
        return shortfall(key, self.letters, reuse=True)

    def tiles_left(self, used: Iterable[str]) -> list[str]:
        return sorted(self.letters)

    def cells_for(self, key: str, preferred: Sequence[int] = ()) -> list[int | None]:
        return [self.letters.index(letter) if letter in self.letters else None for letter in key]

    def after_click(self, cell: int, cells: list[int]) -> list[int]:
        return [*cells, cell]

    def figure(self) -> Figure:
        def hexagon(middle: Point) -> Cell:
            corners = (polar(middle, _TO_A_CORNER, (corner + 0.5) / 6) for corner in range(6))
            return Cell(tuple(corners), middle, _ROOM)

        hub = 2.5 * _TO_A_CORNER, 1.5
        middles = {cell: polar(hub, 1, step / 6) for step, cell in enumerate(self.clockwise)}
        cells = (hexagon(middles.get(cell, hub)) for cell in range(len(self.letters)))
        return Figure(tuple(cells), 2 * hub[0], 2 * hub[1])

    def instruction(self, keep: str) -> str:
        return " ".join([super().instruction(keep), gettext("Letters can be used again.")])
