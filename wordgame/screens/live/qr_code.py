"""A link as a QR code, two modules to a character."""

from functools import lru_cache

import segno
from textual.content import Content
from textual.geometry import Size

from wordgame.widgets.lines import aside, stacked

_BORDERS = 4, 3, 2
# Dark on light in every theme, as many cameras read no other.
_COLOURS = "#000000 on #ffffff"
_HALVES = {(0, 0): " ", (1, 0): "▀", (0, 1): "▄", (1, 1): "█"}


@lru_cache(maxsize=4)
def qr_code(link: str, size: Size) -> Content:
    code = segno.make_qr(link, error="L")
    for border in _BORDERS:
        rows = [list(row) for row in code.matrix_iter(border=border)]
        if len(rows) <= min(size.width, 2 * size.height):
            pairs = zip(rows[::2], [*rows[1::2], [0] * len(rows)], strict=False)
            lines = ("".join(_HALVES[n] for n in zip(*pair, strict=True)) for pair in pairs)
            return stacked(*(Content.styled(line, _COLOURS) for line in lines))
    return aside("A larger window has room for the link's QR code.")
