"""A board's figure, scaled to a page. Lengths are in the drawing's own units."""

from typing import NamedTuple

from wordgame.game.deal import Deal
from wordgame.words.rack import JOKER

WIDTH = 400
_TALLEST = 300
_LARGEST_IN_A_ROW = 64
_GAP, _MARGIN = 6, 4
_FONT_SHARE = 0.53


class Cell(NamedTuple):
    outline: str
    """An SVG path."""
    letter: str
    x: float
    y: float
    size: float
    """The height of its letter's font."""
    is_centre: bool
    value: int | None


class Drawing(NamedTuple):
    cells: list[Cell]
    height: float
    is_one_row: bool
    width: float = WIDTH


def drawing(deal: Deal) -> Drawing:
    board, figure = deal.board, deal.board.figure()
    values, is_one_row = deal.mode.tile_values(deal.language), figure.height == 1
    tallest = _LARGEST_IN_A_ROW if is_one_row else _TALLEST
    scale = min((WIDTH - _MARGIN) / figure.width, tallest / figure.height)
    shrunk = scale if figure.is_seamless else scale - _GAP
    left, cells = (WIDTH - scale * figure.width) / 2, []
    for place, (letter, cell) in enumerate(zip(board.letters, figure.cells, strict=True)):
        across, down = cell.middle
        x, y = left + scale * across, _MARGIN + scale * down
        corners = (
            f"{x + shrunk * (px - across):.1f},{y + shrunk * (py - down):.1f}"
            for px, py in cell.outline
        )
        cells.append(
            Cell(
                f"M{' L'.join(corners)} Z",
                "?" if letter == JOKER else deal.capitals(letter),
                x,
                y,
                _FONT_SHARE * scale * cell.room,
                place == board.centre_cell,
                None if values is None else values.get(letter, 0),
            )
        )
    return Drawing(cells, scale * figure.height + 2 * _MARGIN, is_one_row)
