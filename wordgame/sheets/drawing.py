"""A board's figure, scaled to a page. Lengths are in the drawing's own units."""

from typing import NamedTuple

from wordgame.game.deal import Deal
from wordgame.words.rack import JOKER

WIDTH = 400
_TALLEST = 300
_LARGEST_IN_A_ROW = 64
_GAP, _MARGIN = 6, 4
_FONT_SHARE = 0.53
# How far below a cell's middle its letter stands, as a share of the font's height.
_CAPITAL_BASELINE, _LOWER_CASE_BASELINE = 0.36, 0.28


class Cell(NamedTuple):
    outline: str
    """An SVG path."""
    letter: str
    x: float
    y: float
    baseline: float
    size: float
    """The height of its letter's font."""
    is_centre: bool
    value: int | None


class Drawing(NamedTuple):
    cells: list[Cell]
    height: float
    is_one_row: bool
    width: float


def drawing(deal: Deal, *, lower_case: bool) -> Drawing:
    board, figure = deal.board, deal.board.figure()
    values, is_one_row = deal.mode.tile_values(deal.language), figure.height == 1
    tallest = _LARGEST_IN_A_ROW if is_one_row else _TALLEST
    scale = min((WIDTH - 2 * _MARGIN) / figure.width, tallest / figure.height)
    shrunk = scale if figure.is_seamless else scale - _GAP
    baseline, cells = _LOWER_CASE_BASELINE if lower_case else _CAPITAL_BASELINE, []
    for place, (letter, cell) in enumerate(zip(board.letters, figure.cells, strict=True)):
        across, down = cell.middle
        x, y = _MARGIN + scale * across, _MARGIN + scale * down
        corners = (
            f"{x + shrunk * (px - across):.1f},{y + shrunk * (py - down):.1f}"
            for px, py in cell.outline
        )
        size, shown = (
            _FONT_SHARE * scale * cell.room,
            letter if lower_case else deal.capitals(letter),
        )
        cells.append(
            Cell(
                f"M{' L'.join(corners)} Z",
                "?" if letter == JOKER else shown,
                x,
                y,
                y + baseline * size,
                size,
                place == board.centre_cell,
                None if values is None else values.get(letter, 0),
            )
        )
    height, width = (scale * length + 2 * _MARGIN for length in (figure.height, figure.width))
    return Drawing(cells, round(height, 1), is_one_row, round(width, 1))
