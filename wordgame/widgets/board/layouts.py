"""A board's figure, fitted to the pixels of a terminal at any size."""

from functools import lru_cache
from math import hypot
from typing import NamedTuple

from textual.geometry import Offset, Region, Size

from wordgame.game.boards.geometry import Cell, Figure, Point
from wordgame.widgets.board.glyphs import Font, largest_font
from wordgame.widgets.board.masks import Mask, moved, polygon, rectangle

SMALLEST_FOR_CURVES = 26
_SMALLEST_FOR_SOFT_EDGES = 60
"""On a smaller figure, a blended edge looks smudged."""
_HALF_A_PARTING = 0.55
_TIGHT_PITCH = 9
"""The least that holds a big letter, and then only with no gap between the tiles."""


class Pose(NamedTuple):
    face: Mask
    middle: Point
    lip: Mask | None = None
    corner: Offset | None = None
    """The cell in which the tile's value ends."""


class Tile(NamedTuple):
    resting: Pose
    in_use: Pose
    is_shaded: bool = False


class Layout(NamedTuple):
    tiles: list[Tile]
    font: Font | None


@lru_cache(maxsize=8)
def lay_out(figure: Figure, size: Size, *, soft: bool, values: bool) -> Layout:
    """Square tiles are drawn on whole pixels, and any other shape as it falls."""
    if not figure.is_tiled:
        is_crisp = figure.is_seamless and min(size) < _SMALLEST_FOR_SOFT_EDGES
        return _shapes(figure, size, soft and not is_crisp)
    return _rack(len(figure.cells), size, values) if figure.height == 1 else _squares(figure, size)


def _shapes(figure: Figure, size: Size, soft: bool) -> Layout:
    """A cell in use moves outward, and one in the very middle is pressed in."""
    lift = max(1, round(min(size) / 44))
    # An odd number of pixels has a middle one, round which a figure is symmetrical.
    room = Size(size.width - 1 | 1, size.height - 1 | 1)
    scale = min(
        (room.width - 2 * lift) / figure.width, (room.height + 2 - 2 * lift) / figure.height
    )
    gap = 0
    if not figure.is_seamless:
        scale = (
            min(scale, (size.height - 1) / figure.height) // 2 * 2
        )  # an even pitch keeps every flat edge on a whole pixel
        gap = 1 if scale < 20 else 2
    origin = (
        room.width / 2 + gap / 2 % 1 + (0.5 if gap else 0),
        size.height // 2 + (gap / 2 % 1 if gap else 0.5),
    )

    def tile(cell: Cell) -> Tile:
        x, y = cell.middle[0] - figure.width / 2, cell.middle[1] - figure.height / 2
        across, down = (round(x * scale), round(y * scale)) if gap else (x * scale, y * scale)
        middle = origin[0] + across, origin[1] + down

        def face(size: float) -> Mask:
            spans = ((px - cell.middle[0], py - cell.middle[1]) for px, py in cell.outline)
            corners = [(middle[0] + size * dx, middle[1] + size * dy) for dx, dy in spans]
            if figure.needs_a_parting and y > 0:
                keep_to, edge = (max, _HALF_A_PARTING) if x > 0 else (min, -_HALF_A_PARTING)
                corners = [(keep_to(px, origin[0] + edge), py) for px, py in corners]
            return polygon(corners, soft=soft)

        resting = Pose(face(scale - gap), middle)
        if (distance := hypot(x, y)) < 0.1:
            return Tile(resting, Pose(face(scale - gap - 2 * lift), middle))
        right, lower = round(lift * x / distance), round(lift * y / distance)
        in_use = Pose(moved(resting.face, right, lower), (middle[0] + right, middle[1] + lower))
        return Tile(resting, in_use, cell.is_shaded and figure.is_seamless)

    space = scale * min(cell.room for cell in figure.cells)
    return Layout(
        list(map(tile, figure.cells)),
        largest_font(0.58 * space, 0.68 * space),
    )


def _squares(figure: Figure, size: Size) -> Layout:
    """A tile in use is pressed in at its sides."""
    down = int(min(size.height + 1, size.width + 3) / figure.height)
    is_tight = _TIGHT_PITCH <= down <= _TIGHT_PITCH + 1 and size.width >= down * figure.width
    if not is_tight:
        down = max(2, down // 2 * 2)  # so that a line of text lies wholly on its tile
    across = down if is_tight else min(int((size.width + 1) / figure.width), max(6, down))
    gap = 0 if is_tight or down == 2 else 1 if down < 16 else 2
    left = int(size.width - figure.width * across + gap) // 2
    top = max(0, int(size.height - figure.height * down + gap) + 1) // 4 * 2
    tiles = []
    for cell in figure.cells:
        x, y = cell.outline[0]
        area = Region(left + int(x * across), top + int(y * down), across - gap, down - gap)
        pressed = area.shrink((0, 1, 0, 1))
        tiles.append(Tile(_flat(area), _flat(pressed), cell.is_shaded and not gap))
    margin = 2 if is_tight else 4
    return Layout(tiles, largest_font(across - gap - margin, down - gap - 2))


def _flat(area: Region) -> Pose:
    return Pose(rectangle(area), area.center)


def _rack(count: int, size: Size, values: bool) -> Layout:
    """A tile in use is lifted by a row."""
    lift = 2 if size.height >= 6 else 0
    widest = max(1, (size.width + (1 if size.width < 60 else -1)) // max(1, count) - 1)
    room = size.height - lift
    # Round a letter go a pixel above, a pixel below and the lip, and then any row for the value.
    margin = 3 + 2 * values
    font = largest_font(
        min(widest - 2, max(8, 0.6 * widest)), min(room - margin, max(13, 0.6 * room))
    )
    if font:
        width = min(widest, 2 * font.capital.width + 2)
        width -= (width - font.capital.width) % 2
        height = min(room, font.capital.height * 3 // 2 + margin - 1) // 2 * 2
    else:
        width, height = min(widest, 7), min(room, 6) // 2 * 2
        width -= 1 - width % 2
    gap = 1 + (widest - width >= 2 and width > 11)
    left = (size.width - count * (width + gap) + gap) // 2
    top = lift + (room - height) // 4 * 2

    def pose(x: int, y: int) -> Pose:
        if not font:
            corner = Offset(x + width - 1, (y + height) // 2 - 1) if height > 2 else None
            return Pose(
                rectangle(Region(x, y, width, height)),
                (x + width / 2, y + height / 2 - 0.5),
                {},
                corner,
            )
        face = Region(x, y, width, height - 1 - values)
        lip = rectangle(Region(x, face.bottom, width, 1))
        corner = Offset(face.right - 1 - (width > 7), face.bottom // 2 - 1)
        return Pose(
            rectangle(face), (x + width / 2, y + (face.height - 1.5 * values) / 2), lip, corner
        )

    lefts = [left + n * (width + gap) for n in range(count)]
    return Layout([Tile(pose(x, top), pose(x, top - lift)) for x in lefts], font)
