"""Pages that list puzzles of one answer, a line each. Lengths are in millimetres."""

from collections.abc import Sequence
from typing import NamedTuple

from wordgame.sheets.measuring import PAGE_WIDTH, Type, room_below_the_heading
from wordgame.sheets.printed import Printed
from wordgame.sheets.style import Style

NUMBER_WIDTH, CLUE_WIDTH = 11, 74

_POINTS, _CLUE_POINTS = 11, (11, 10, 9)
_LOWEST_ROW, _LOWEST_LARGE_ROW = 7.8, 11.5
_ROUND_A_CLUE = 0.8
_ROOM_FOR_A_LETTER = 0.95
"""As a share of the font's height, with the space after it."""
_LETTER_POINTS, _LARGE_LETTER_POINTS = 14, 22


class RowPage(NamedTuple):
    puzzles: list[Printed]
    rules: str
    text: Type
    clue_text: Type
    letters: Type
    letters_width: float
    fits: bool = True


def row_pages(puzzles: Sequence[Printed], style: Style) -> list[RowPage]:
    """The clues are set as large as they can be without taking another page."""
    return min((_pages(puzzles, style, Type.chosen(style, size)) for size in _CLUE_POINTS), key=len)


def _pages(puzzles: Sequence[Printed], style: Style, clue_text: Type) -> list[RowPage]:
    text = Type.chosen(style, _POINTS)
    rules = " ".join(dict.fromkeys(r for each in puzzles for r in each.rules(with_clock=False)))
    room = room_below_the_heading(style, text, rules, has_footer=False)

    def height(puzzle: Printed) -> float:
        clue = "; ".join(each.text for each in puzzle.clues)
        if style.large:  # the clue goes below the letters
            return _LOWEST_LARGE_ROW + clue_text.height(clue, PAGE_WIDTH - 2 * NUMBER_WIDTH)
        return max(_LOWEST_ROW, clue_text.height(clue, CLUE_WIDTH) + _ROUND_A_CLUE)

    pages: list[list[Printed]] = []
    left = 0.0
    for puzzle in puzzles:
        if (needed := height(puzzle)) > left:
            pages.append([])
            left = room
        pages[-1].append(puzzle)
        left -= needed
    letters, width = _letter_column(max(len(puzzle.letters) for puzzle in puzzles), style)
    return [RowPage(page, rules, text, clue_text, letters, width) for page in pages]


def _letter_column(longest: int, style: Style) -> tuple[Type, float]:
    """Long words are set smaller, so that the answer has as much room as its letters."""
    beside = CLUE_WIDTH if style.clues and not style.large else 0
    widest = (PAGE_WIDTH - NUMBER_WIDTH - beside) / 2
    usual = Type(_LARGE_LETTER_POINTS if style.large else _LETTER_POINTS)
    needed = _ROOM_FOR_A_LETTER * usual.size * longest
    return Type(round(usual.points * min(1, widest / needed), 1)), min(needed, widest)
