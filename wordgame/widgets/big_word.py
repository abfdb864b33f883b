"""The guess in big letters, for a large window."""

from functools import lru_cache

from rich.segment import Segment
from textual.color import BLACK
from textual.filter import Monochrome
from textual.geometry import Region
from textual.reactive import reactive
from textual.strip import Strip
from textual.widget import Widget

from wordgame.widgets.board.glyphs import Font, largest_font
from wordgame.widgets.guess_field import Typed

_BLOCKS = " ▀▄█"
_GAP = 2


class BigWord(Widget):
    """Its blocks go straight to the screen, as laying them out as text would slow every key."""

    DEFAULT_CSS = "BigWord { height: 6; color: $foreground; }"

    typed = reactive(Typed())

    def render_lines(self, crop: Region) -> list[Strip]:
        """The letters get smaller as the word grows. The field below always has all of it."""
        (letters, impossible), (width, height) = self.typed, self.size
        plain = self.visual_style.rich_style
        wrong = plain + self.app.stylesheet.parse_style("$error").rich_style
        font = largest_font(width / max(1, len(letters)) - _GAP, 2 * height - 2)
        drawn = [_rows(letter, font, height) for letter in letters] if font else []
        margin = Segment(" " * ((width - sum(len(rows[0]) for rows in drawn)) // 2), plain)
        lines = []
        for y in crop.line_range:
            word = (
                Segment(rows[y], wrong if place in impossible else plain)
                for place, rows in enumerate(drawn)
            )
            lines.append(Strip([margin, *word]).crop_extend(crop.x, crop.right, plain))
        return (
            [line.apply_filter(Monochrome(), BLACK) for line in lines]
            if self.app.no_color
            else lines
        )


@lru_cache(maxsize=256)
def _rows(letter: str, font: Font, height: int) -> list[str]:
    top = 2 * height - font.capital.height
    inked = {(x, y + top) for x, y in font.pixels(letter) or ()}
    columns = range(-1, font.capital.width + _GAP - 1)
    return [
        "".join(_BLOCKS[sum(1 << n for n in (0, 1) if (x, 2 * row + n) in inked)] for x in columns)
        for row in range(height)
    ]
