"""A board, described so that the page can draw it and take taps without knowing its kind."""

from wordgame.game.boards.board import Board
from wordgame.game.boards.geometry import Point, tiled
from wordgame.live.updates import Layout, Shape

_MOST_IN_A_ROW = 5
"""More would leave a tile too narrow for a thumb."""


def layout_of(board: Board) -> Layout:
    figure, size = board.figure(), len(board.letters)
    if len(board.rows) == 1 and size > _MOST_IN_A_ROW:
        rows = -(-size // _MOST_IN_A_ROW)
        figure = tiled([len(range(row, size, rows)) for row in range(rows)])
    following = [
        [n for n in range(size) if board.after_click(n, [cell]) == [cell, n]]
        for cell in range(size)
    ]
    has_paths = any(len(cells) < size - 1 for cells in following)
    return Layout(
        [Shape(list(map(_short, c.outline)), _short(c.middle), c.room) for c in figure.cells],
        figure.width,
        figure.height,
        figure.is_tiled,
        board.centre_cell,
        reuses=0 in following[0],
        slides=board.seating([size - 1])[0] != 0,
        neighbours=following if has_paths else None,
    )


def _short(point: Point) -> Point:
    return round(point[0], 3), round(point[1], 3)
