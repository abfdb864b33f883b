"""A grid's big letters can be read at every size that has them."""

from itertools import product

from textual.geometry import Size

from wordgame.game.boards.grid import Grid
from wordgame.widgets.board.layouts import lay_out
from wordgame.widgets.board.painting import Look, Sprite

FIGURE = Grid("a" * 16).figure()
SIZES = [Size(*size) for size in product(range(36, 70), range(36, 70, 2))]


def pixels(mask):
    return {(x, y) for y, runs in mask.items() for run in runs for x in range(run.start, run.end)}


def test_more_room_never_takes_the_big_letters_away():
    assert [s for s in SIZES if not lay_out(FIGURE, s, soft=True, values=False).font] == []


def test_a_tile_in_use_still_surrounds_its_letter():
    """Ink that touches the dark between the tiles would turn an O into a C."""
    for size, letter in product(SIZES[::7], "AOW"):
        layout = lay_out(FIGURE, size, soft=True, values=False)
        look = Look(letter, letter, "", *[(0, 0, 0)] * 3)
        (face, _), _, (ink, _) = Sprite(layout.tiles[5].in_use, look, layout.font).layers
        beside = {(x + step, y) for x, y in pixels(ink) for step in (-1, 1)}
        assert beside <= pixels(face), (size, letter)
