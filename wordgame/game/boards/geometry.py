"""Where a board's cells lie, for the terminal, a sheet or a page to draw at any scale.

A unit is the distance from one cell to the next. Lengths run right and down from the top left.
"""

from collections.abc import Sequence
from math import cos, pi, sin
from typing import NamedTuple

Point = tuple[float, float]

_ARC_STEPS_A_TURN = 96


class Cell(NamedTuple):
    outline: tuple[Point, ...]
    middle: Point
    room: float = 1
    """How wide a space its letter has."""
    is_shaded: bool = False
    """Where cells meet with no gap, every other one is darker."""


class Figure(NamedTuple):
    cells: tuple[Cell, ...]
    """One for each letter, in the board's order."""
    width: float
    height: float
    is_seamless: bool = False
    """The cells make one shape. Otherwise they are drawn with gaps between them."""
    needs_a_parting: bool = False
    """Two cells of one shade meet straight below the middle, so a line must part them."""

    @property
    def is_tiled(self) -> bool:
        return all(len(cell.outline) == 4 for cell in self.cells) and not self.is_seamless


def tiled(rows: Sequence[int]) -> Figure:
    """Square tiles, in centred rows of these lengths."""
    width, cells = max(rows), []
    for top, count in enumerate(rows):
        for column in range(count):
            left = (width - count) / 2 + column
            outline = (left, top), (left + 1, top), (left + 1, top + 1), (left, top + 1)
            cells.append(Cell(outline, (left + 0.5, top + 0.5), is_shaded=(top + column) % 2 == 1))
    return Figure(tuple(cells), width, len(rows))


def polar(origin: Point, distance: float, turns: float) -> Point:
    """Turns go clockwise from the top."""
    return origin[0] + distance * sin(2 * pi * turns), origin[1] - distance * cos(2 * pi * turns)


def arc(origin: Point, radius: float, start: float, end: float) -> tuple[Point, ...]:
    steps = max(1, round(abs(end - start) * _ARC_STEPS_A_TURN))
    turns = (start + (end - start) * step / steps for step in range(steps + 1))
    return tuple(polar(origin, radius, turn) for turn in turns)
