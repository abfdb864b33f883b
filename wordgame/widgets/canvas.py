"""A picture in half blocks, two pixels to a cell, with text laid over it."""

from collections.abc import Callable
from itertools import groupby
from operator import itemgetter

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style
from textual.geometry import Region
from textual.strip import Strip


class Canvas:
    """Pixels and text hold the names of inks. A pixel takes its ink's background colour."""

    def __init__(self, pixels: list[list[str]]) -> None:
        self._pixels = [row.copy() for row in pixels]
        self._text: dict[tuple[int, int], tuple[str, str]] = {}

    def fill(self, area: Region, ink: str) -> None:
        """`area` is in pixels."""
        for row in self._pixels[max(0, area.y) : max(0, area.bottom)]:
            for x in range(max(0, area.x), min(len(row), area.right)):
                row[x] = ink

    def write(self, x: int, y: int, text: str, ink: str) -> None:
        """`x` and `y` are in cells."""
        for char in text:
            self._text[x, y] = char, ink
            if cell_len(char) == 2:
                self._text[x + 1, y] = "", ink
            x += cell_len(char)

    def strip(self, y: int, style_of: Callable[[str], Style]) -> Strip:
        cells = []
        for x, (top, bottom) in enumerate(zip(*self._pixels[2 * y : 2 * y + 2], strict=True)):
            if text := self._text.get((x, y)):
                cells.append((text[0], (text[1], text[1])))
            else:
                cells.append((" " if top == bottom else "▄", (top, bottom)))
        segments = []
        for (top, bottom), run in groupby(cells, itemgetter(1)):
            style = style_of(top)
            if top != bottom:
                style = Style.from_color(style_of(bottom).bgcolor, style.bgcolor)
            segments.append(Segment("".join(char for char, _ in run), style))
        return Strip(segments)
