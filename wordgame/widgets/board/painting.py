"""Turning tiles into lines of half blocks."""

from functools import lru_cache
from itertools import groupby, repeat
from math import floor
from typing import NamedTuple

from rich.cells import cell_len
from rich.color import Color as RichColor
from rich.segment import Segment
from rich.style import Style
from textual.strip import Strip

from wordgame.widgets.board.glyphs import Font
from wordgame.widgets.board.layouts import Pose
from wordgame.widgets.board.masks import Mask, Run

RGB = tuple[int, int, int]


class Look(NamedTuple):
    """How a tile appears at one moment."""

    letter: str
    text: str
    """What is written where the letter cannot be drawn big."""
    value: str
    face: RGB
    lip: RGB
    ink: RGB


class Sprite:
    def __init__(
        self, pose: Pose, look: Look, font: Font | None, halo: tuple[Mask, RGB] | None = None
    ) -> None:
        self.look = look
        self.layers: list[tuple[Mask, RGB]] = [(pose.face, look.face), (pose.lip or {}, look.lip)]
        self.halo = halo
        """A shape beneath the face, of which only a rim shows."""
        self.texts: dict[int, dict[int, str]] = {}
        mid_x, mid_y = pose.middle
        if font and (pixels := font.pixels(look.letter)):
            left = floor(mid_x - font.capital.width / 2 + 0.5)
            top = floor(mid_y - font.capital.height / 2 + 0.5)
            letter: Mask = {}
            for x, y in pixels:
                letter.setdefault(top + y, []).append(Run(left + x, left + x + 1, 1))
            self.layers.append((letter, look.ink))
        else:
            self._write(floor(mid_x - cell_len(look.text) / 2 + 0.5), floor(mid_y / 2), look.text)
        if pose.corner and look.value:
            self._write(pose.corner.x + 1 - len(look.value), pose.corner.y, look.value)
        pixel_rows = [y for mask, _ in [*self.layers, *filter(None, [halo])] for y in mask]
        self.rows = range(min(pixel_rows, default=0) // 2, max(pixel_rows, default=0) // 2 + 1)

    def covers(self, x: int, y: int) -> bool:
        """`x` and `y` are in cells."""
        face = self.layers[0][0]
        return any(
            run.start <= x < run.end for row in (2 * y, 2 * y + 1) for run in face.get(row, ())
        )

    def _write(self, x: int, y: int, text: str) -> None:
        for char in text:
            for part in [char, ""][: cell_len(char)]:  # a wide character takes two cells
                self.texts.setdefault(y, {})[x] = part
                x += 1


def paint_line(y: int, width: int, sprites: tuple[Sprite, ...], background: RGB) -> Strip:
    tops, bottoms = (_pixel_row(row, width, sprites, background) for row in (2 * y, 2 * y + 1))
    texts = {x: (char, s.look) for s in sprites for x, char in s.texts.get(y, {}).items()}
    cells: list[tuple[RGB, RGB, str | None]] = list(zip(tops, bottoms, repeat(None)))
    for x, (char, look) in texts.items():
        if 0 <= x < width:
            cells[x] = look.face, look.ink, char
    segments = []
    for (top, bottom, text), run in groupby(cells):
        char = (" " if top == bottom else "▄") if text is None else text
        segments.append(Segment(char * len(list(run)), _style(top, bottom, text is not None)))
    return Strip(segments, width)


def _pixel_row(y: int, width: int, sprites: tuple[Sprite, ...], background: RGB) -> list[RGB]:
    row = [background] * width
    for sprite in sprites:
        halo = [(*sprite.halo, background)] if sprite.halo else []
        behind = sprite.halo[1] if sprite.halo else background
        for mask, colour, beneath in [*halo, *((*layer, behind) for layer in sprite.layers)]:
            for start, end, cover in mask.get(y, ()):
                if cover == 1:
                    row[start:end] = [colour] * len(row[start:end])
                elif 0 <= start < width:
                    row[start] = _with_share(row[start], colour, cover, beneath)
    return row


@lru_cache(maxsize=1024)
def _with_share(pixel: RGB, colour: RGB, cover: float, background: RGB) -> RGB:
    """The shares add up, so that two tiles which meet in a pixel leave no seam."""
    red, green, blue = (
        min(255, max(0, round(so_far + cover * (new - behind))))
        for so_far, new, behind in zip(pixel, colour, background, strict=True)
    )
    return red, green, blue


@lru_cache(maxsize=4096)
def _style(behind: RGB, in_front: RGB, is_text: bool) -> Style:
    return Style(color=_colour(in_front), bgcolor=_colour(behind), bold=is_text or None)


@lru_cache(maxsize=1024)
def _colour(rgb: RGB) -> RichColor:
    return RichColor.from_rgb(*rgb)
