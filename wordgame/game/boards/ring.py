"""Letters round a centre, which every word needs."""

from typing import Self

from wordgame.game.boards.board import Board
from wordgame.game.boards.geometry import Cell, Figure, arc, polar
from wordgame.text import capitals
from wordgame.words.rack import centred

_RIM, _INNER_RIM, _HUB = 1.5, 0.6, 0.5
_TILT = 1e-6
"""In turns. A pixel that lay exactly on a seam would belong to neither wedge."""


class Ring(Board):
    """The centre is the middle letter, as when a newspaper's 3x3 grid is read row by row."""

    @classmethod
    def from_code(cls, letters: str) -> Self:
        return cls.given(centred(letters, letters[0]))

    @property
    def centre_cell(self) -> int:
        return len(self.letters) // 2

    def variants(self) -> list[Self]:
        return [type(self)(centred(self.letters, centre)) for centre in sorted(set(self.letters))]

    def arranged(self, order: str) -> Self:
        return type(self)(centred(order, self.centre))

    @property
    def rows(self) -> tuple[int, ...]:
        count = len(self.letters)
        side = (count - 1) // 2 - (1 if count >= 7 else 0)
        middle = count - 2 * side
        return side, middle, side

    @property
    def clockwise(self) -> list[int]:
        """The cells round the centre, in the order that they have when set out in rows."""
        top, middle, _ = self.rows
        centre, bottom = self.centre_cell, top + middle
        order = [
            *range(top),
            *range(centre + 1, bottom),
            *reversed(range(bottom, len(self.letters))),
            *reversed(range(top, centre)),
        ]
        first = (top - 1) // 2
        return order[first:] + order[:first]

    def figure(self) -> Figure:
        hub, depth, turn = (_RIM, _RIM), _RIM - _INNER_RIM, 1 / len(self.clockwise)
        cells = {self.centre_cell: Cell(arc(hub, _HUB, 0, 1)[1:], hub, 2 * _HUB)}
        tilt = _TILT if len(self.clockwise) < 8 else 0  # the seams of eight miss every pixel
        for step, cell in enumerate(self.clockwise):
            start, end = (step - 0.5) * turn + tilt, (step + 0.5) * turn + tilt
            wedge = arc(hub, _RIM, start, end) + arc(hub, _INNER_RIM, end, start)
            middle = polar(hub, _INNER_RIM + depth / 2, step * turn)
            from_the_top = min(step, len(self.clockwise) - step)
            cells[cell] = Cell(wedge, middle, depth, is_shaded=from_the_top % 2 == 1)
        ordered, is_odd = tuple(cells[n] for n in sorted(cells)), len(self.clockwise) % 2 == 1
        return Figure(ordered, 2 * _RIM, 2 * _RIM, is_seamless=True, needs_a_parting=is_odd)

    def instruction(self, keep: str) -> str:
        return f"Every word needs the centre, {capitals(self.centre, keep)}."

    def printed_rules(self) -> list[str]:
        return [self.rule, "Every word needs the centre letter."]
