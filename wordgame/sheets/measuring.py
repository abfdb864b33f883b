"""The room on a page, and the room that text takes. Lengths are in millimetres."""

from collections.abc import Iterable
from textwrap import wrap
from typing import NamedTuple

from wordgame.sheets import sentences
from wordgame.sheets.style import Style

PAGE_WIDTH = 180
PAGE_HEIGHT = 238
"""Letter has 249 within the margins, and a little less as WebKit scales it."""
GAP = 2
"""Between one block of a puzzle and the next."""
LINE_SPACING = 1.25
TITLE_POINTS = 18

_LARGE_POINTS = 16
_MILLIMETRES_A_POINT = 25.4 / 72
_CHARACTER_WIDTH = 0.46
"""As a share of the font's height: a little over Helvetica's mean for prose."""
_WIDE_CHARACTER_WIDTH = 0.6
"""The same for bold headings, and for codes."""
_NAME_LINE = 12


class Type(NamedTuple):
    points: float

    @classmethod
    def chosen(cls, style: Style, usual_points: float) -> "Type":
        return cls(_LARGE_POINTS if style.large else usual_points)

    @property
    def size(self) -> float:
        return self.points * _MILLIMETRES_A_POINT

    @property
    def line(self) -> float:
        return LINE_SPACING * self.size

    def height(self, text: str, width: float, *, is_wide: bool = False) -> float:
        character = self.size * (_WIDE_CHARACTER_WIDTH if is_wide else _CHARACTER_WIDTH)
        return self.line * len(wrap(text, max(1, int(width / character))))

    def blocks(self, texts: Iterable[str], width: float) -> float:
        return sum(self.height(text, width) + GAP for text in texts if text)


def room_below_the_heading(style: Style, text: Type, rules: str, *, has_footer: bool) -> float:
    beside_the_title = 7 * text.size
    title = Type(TITLE_POINTS).height(
        style.title or sentences.PUZZLES, PAGE_WIDTH - beside_the_title, is_wide=True
    )
    name_line = _NAME_LINE if style.name_line else 0
    footer = text.line + GAP if has_footer else 0
    return PAGE_HEIGHT - title - 2 * GAP - name_line - text.blocks([rules], PAGE_WIDTH) - footer
