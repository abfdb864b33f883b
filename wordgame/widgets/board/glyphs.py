"""Big letters, from the bitmap fonts in data/glyphs/."""

from functools import cache
from importlib.resources import files
from typing import NamedTuple

from textual.geometry import Size


class Font(NamedTuple):
    name: str
    scale: int
    capital: Size
    """The pixels that a plain capital takes."""

    def pixels(self, letter: str) -> list[tuple[int, int]] | None:
        """The letter's pixels from a plain capital's top left, or None if the font lacks it."""
        if (glyph := _glyphs(self.name).get(letter)) is None:
            return None
        top, width, *rows = glyph.split()
        scale, columns = self.scale, range(int(width))
        left = (self.capital.width - scale * len(columns)) // 2
        above = self.capital.height - scale * int(top)
        return [
            (left + scale * x + dx, above + scale * y + dy)
            for y, row in enumerate(rows)
            for x in columns
            if int(row, 16) >> (len(columns) - 1 - x) & 1
            for dx in range(scale)
            for dy in range(scale)
        ]


_LARGEST_FIRST = (
    Font("10x20", 2, Size(16, 26)),
    Font("9x15B", 2, Size(16, 20)),
    Font("10x20", 1, Size(8, 13)),
    Font("9x15B", 1, Size(8, 10)),
    Font("7x13B", 1, Size(6, 7)),
    Font("6x10", 1, Size(5, 7)),
)


def largest_font(width: float, height: float) -> Font | None:
    fitting = (f for f in _LARGEST_FIRST if f.capital.width <= width and f.capital.height <= height)
    return next(fitting, None)


@cache
def _glyphs(name: str) -> dict[str, str]:
    text = files("wordgame_data").joinpath("glyphs").joinpath(f"{name}.txt").read_text("utf-8")
    return {line[0]: line[2:] for line in text.splitlines()}
