"""The guess in big letters, for a large window."""

from functools import lru_cache

from textual.content import Content
from textual.reactive import reactive
from textual.widget import Widget

from wordgame.widgets.board.glyphs import Font, largest_font
from wordgame.widgets.guess_field import Typed
from wordgame.widgets.lines import centred, stacked

_BLOCKS = " ▀▄█"
_GAP = 2


class BigWord(Widget):
    DEFAULT_CSS = "BigWord { height: 6; text-wrap: nowrap; }"

    typed = reactive(Typed())

    def render(self) -> Content:
        """The letters get smaller as the word grows. The field below always has all of it."""
        letters, impossible = self.typed
        room = self.size.width / max(1, len(letters)) - _GAP
        if not letters or not (font := largest_font(room, 2 * self.size.height - 2)):
            return Content()
        styles = ["$error" if n in impossible else "$foreground" for n in range(len(letters))]
        rows = zip(*(_rows(letter, font, self.size.height) for letter in letters), strict=True)
        lines = (Content.assemble(*zip(row, styles, strict=True)) for row in rows)
        return stacked(*(centred(line, self.size.width) for line in lines))


@lru_cache(maxsize=256)
def _rows(letter: str, font: Font, height: int) -> list[str]:
    top = 2 * height - font.capital.height
    inked = {(x, y + top) for x, y in font.pixels(letter) or ()}
    columns = range(-1, font.capital.width + _GAP - 1)
    return [
        "".join(_BLOCKS[sum(1 << n for n in (0, 1) if (x, 2 * row + n) in inked)] for x in columns)
        for row in range(height)
    ]
