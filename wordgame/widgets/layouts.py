"""Where the tiles go: round a wheel, in a 3x3 grid or along a rack, at any size."""

from functools import lru_cache
from math import cos, hypot, pi, sin
from typing import NamedTuple

from textual.geometry import Offset, Region, Size

_SMALLEST_WHEEL = 15
# Widths in cells and heights in pixels, largest first. At these heights a letter can be centred.
_TILE_SIZES = (Size(9, 8), Size(7, 6), Size(5, 4))
_RADIUS_A_TILE_WIDTH = 3.3
_RING, _HUB = 0.66, 0.33
# Clockwise from the top, in the order of a 3x3 grid's cells.
_CLOCK_PLACES = (7, 0, 1, 6, None, 2, 5, 4, 3)


class Layout(NamedTuple):
    backdrop: list[list[str]]
    """The ink of each pixel."""
    centres: list[Offset]
    """The cell of each tile's letter."""
    tile: Size
    lift: int = 0
    """How many rows a tile in use is raised."""
    on_rack: bool = False

    def pixels(self, centre: Offset) -> Region:
        top = 2 * centre.y + 1 - self.tile.height // 2
        if self.on_rack:
            top += top % 2  # whole rows, so that the value has one to stand on
        return Region(centre.x - self.tile.width // 2, top, *self.tile)

    def cells(self, place: int) -> Region:
        """All that the tile can cover, raised or not."""
        area = self.pixels(self.centres[place])
        top = area.y // 2 - self.lift
        return Region(area.x, top, area.width, (area.bottom + 1) // 2 - top)


@lru_cache(maxsize=4)
def wheel(size: Size) -> Layout:
    """Or the grid, where there is no room for a wheel."""
    middle = Offset((size.width - 1) // 2, (size.height - 1) // 2)
    # Just past a whole number, the outline has no lone pixel at any of its four ends.
    radius = min(middle.x - 1, 2 * middle.y + 1) + 0.2
    if radius < _SMALLEST_WHEEL:
        return grid(size)

    def ink(x: int, y: int) -> str:
        distance = hypot(x - middle.x, y - 2 * middle.y - 0.5)
        if distance > radius:
            return ""
        return "disc" if _HUB * radius < distance <= radius - 1.2 else "rim"

    def centre(place: int | None) -> Offset:
        if place is None:
            return middle
        angle, reach = place * pi / 4, _RING * radius
        return middle + Offset(round(reach * sin(angle)), -round(reach * cos(angle) / 2))

    fitting = (tile for tile in _TILE_SIZES if tile.width * _RADIUS_A_TILE_WIDTH <= radius)
    return Layout(
        [[ink(x, y) for x in range(size.width)] for y in range(2 * size.height)],
        [centre(place) for place in _CLOCK_PLACES],
        next(fitting, _TILE_SIZES[-1]),
    )


@lru_cache(maxsize=4)
def grid(size: Size) -> Layout:
    def pitch(tile: Size) -> Offset:
        return Offset(tile.width + (2 if size.width > 20 else 1), tile.height // 2 + 1)

    fitting = (
        t for t in _TILE_SIZES if 3 * pitch(t).x <= size.width and 3 * pitch(t).y <= size.height
    )
    tile = next(fitting, _TILE_SIZES[-1])
    step = pitch(tile)
    # A window too low for the grid cuts its foot: the tiles stay still under the mouse.
    middle = Offset((size.width - 1) // 2, max((size.height - 1) // 2, step.y + 1))
    centres = [middle + Offset(step.x * x, step.y * y) for y in (-1, 0, 1) for x in (-1, 0, 1)]
    return Layout(_blank(size), centres, tile)


@lru_cache(maxsize=4)
def rack(size: Size, count: int) -> Layout:
    sizes = (Size(11, 10), Size(7, 6), Size(5, 6))
    fitting = (
        tile
        for tile in sizes
        if count * (tile.width + 1) - 1 <= size.width and tile.height // 2 + 2 <= size.height
    )
    tile = next(fitting, Size(3, 4))
    pitch = tile.width + 1
    left = (size.width - count * pitch + 1) // 2
    rows = tile.height // 2
    lift = int(size.height > rows)
    top = max(lift, (size.height - rows + 1) // 2)
    backdrop = _blank(size)
    for ledge in backdrop[2 * (top + rows) : 2 * (top + rows) + 1]:
        for x in range(max(0, left - 2), min(size.width, left + count * pitch + 1)):
            ledge[x] = "rim"
    row = top + (rows - 1) // 2
    centres = [Offset(left + n * pitch + tile.width // 2, row) for n in range(count)]
    return Layout(backdrop, centres, tile, lift, on_rack=True)


def _blank(size: Size) -> list[list[str]]:
    return [[""] * size.width for _ in range(2 * size.height)]
