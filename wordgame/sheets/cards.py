"""Pages of one to six puzzles, each with its board and lines to write on. Lengths are in mm."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from wordgame.sheets import sentences
from wordgame.sheets.measuring import GAP, PAGE_WIDTH, Type, room_below_the_heading
from wordgame.sheets.printed import Printed
from wordgame.sheets.style import PER_PAGE, Style

BETWEEN_CARDS = 6
BESIDE_A_BOARD = 5

Beside = Literal["text", "lines", "nothing"]
"""What stands to the right of a board."""


class _Shape(NamedTuple):
    columns: int
    rows: int
    points: float
    tallest_board: float
    line_spacing: float


_SHAPES = {
    1: _Shape(1, 1, points=11, tallest_board=76, line_spacing=8.5),
    2: _Shape(1, 2, points=10, tallest_board=66, line_spacing=8),
    4: _Shape(2, 2, points=9, tallest_board=44, line_spacing=7),
    6: _Shape(2, 3, points=9, tallest_board=44, line_spacing=6.5),
}
_SMALLEST_BOARD, _SMALLEST_LARGE_BOARD = 28, 48
_MOST_IN_LARGE_PRINT = 2
_TALLEST_TILE = 28
_LARGE_LINE_SPACING = 11
_WORD_WIDTH, _LARGE_WORD_WIDTH = 33, 50
_BOARD_SHARE = 0.48
"""A board takes at most so much of the width."""
_ROOM_TO_WRITE_BELOW = 1.7
"""With less than so many times its height, a board has the lines beside it."""


class Card(NamedTuple):
    puzzle: Printed
    rules: str
    """The rules that the page does not give for all of its puzzles."""
    board_width: float
    board_height: float
    beside: Beside
    line_columns: int
    line_rows: int
    fits: bool


class CardPage(NamedTuple):
    cards: list[Card]
    rules: str
    text: Type
    columns: int
    rows: int

    @property
    def puzzles(self) -> list[Printed]:
        return [card.puzzle for card in self.cards]

    @property
    def fits(self) -> bool:
        return all(card.fits for card in self.cards)


def card_pages(puzzles: Sequence[Printed], style: Style) -> list[CardPage]:
    """As many to a page as were asked for, or fewer if their text would crowd out the boards."""
    most = min(style.per_page or 1, _MOST_IN_LARGE_PRINT if style.large else PER_PAGE[-1])
    for count in reversed([count for count in PER_PAGE if count <= most]):
        starts = range(0, len(puzzles), count)
        pages = [_page(puzzles[start : start + count], _SHAPES[count], style) for start in starts]
        if all(page.fits for page in pages):
            break
    return pages


def _page(puzzles: Sequence[Printed], shape: _Shape, style: Style) -> CardPage:
    text, rules = Type.chosen(style, shape.points), [puzzle.rules() for puzzle in puzzles]
    is_one_mode = len({puzzle.deal.mode for puzzle in puzzles}) == 1
    can_share = is_one_mode and shape.rows > 1
    shared = [rule for rule in rules[0] if can_share and all(rule in own for own in rules)]
    has_footer = any(puzzle.code for puzzle in puzzles)
    room = room_below_the_heading(style, text, " ".join(shared), has_footer=has_footer)
    width = (PAGE_WIDTH + BETWEEN_CARDS) / shape.columns - BETWEEN_CARDS
    height = (room + BETWEEN_CARDS) / shape.rows - BETWEEN_CARDS
    space = _Space(width, height, text, shape, style.large)
    cards = [
        space.card(puzzle, " ".join(rule for rule in own if rule not in shared))
        for puzzle, own in zip(puzzles, rules, strict=True)
    ]
    return CardPage(cards, " ".join(shared), text, shape.columns, shape.rows)


class _Space(NamedTuple):
    """One puzzle's part of a page."""

    width: float
    height: float
    text: Type
    shape: _Shape
    is_large: bool

    @property
    def line_spacing(self) -> float:
        return _LARGE_LINE_SPACING if self.is_large else self.shape.line_spacing

    def card(self, puzzle: Printed, rules: str) -> Card:
        drawing, tallest = puzzle.drawing, self.shape.tallest_board
        proportion, free = drawing.width / drawing.height, self.height - self._frame(puzzle)
        beside: Beside = "nothing"
        if drawing.is_one_row:
            board = min(self.width / proportion, _TALLEST_TILE, self.height / 4)
            free -= self._explanation(puzzle, rules, self.width) + board
        elif self.shape.rows == 1 and not self.is_large:
            beside, board = "text", min(tallest, _BOARD_SHARE * self.width / proportion)
            column = self.width - board * proportion - BESIDE_A_BOARD
            free -= max(board, self._explanation(puzzle, rules, column))
        else:
            free -= self._explanation(puzzle, rules, self.width)
            smallest = _SMALLEST_LARGE_BOARD if self.is_large else _SMALLEST_BOARD
            board = max(smallest, min(tallest, free, _BOARD_SHARE * self.width / proportion))
            if free < _ROOM_TO_WRITE_BELOW * board:
                beside = "lines"
            else:
                free -= board
        across = self.width - (board * proportion + BESIDE_A_BOARD if beside == "lines" else 0)
        columns = int(across / (_LARGE_WORD_WIDTH if self.is_large else _WORD_WIDTH))
        return Card(
            puzzle,
            rules,
            board * proportion,
            board,
            beside,
            line_columns=1 if puzzle.deal.mode.has_one_answer else max(1, columns),
            line_rows=max(1, round(free / self.line_spacing)),
            fits=free >= (board if beside == "lines" else self.line_spacing),
        )

    def _frame(self, puzzle: Printed) -> float:
        """The height of a puzzle's heading and code, and of any solution that it carries."""
        height = self.text.line + 2 * GAP
        if self.shape.rows > 1 and puzzle.style.codes:  # with a code or not, boards stay alike
            height += max(self.text.line, self.text.height(puzzle.code, self.width, is_wide=True))
        if previous := puzzle.previous:
            words = ", ".join(word.text for word in previous.solution)
            heading = sentences.solution_heading(previous.number)
            height += self.text.blocks([heading, words], self.width) + GAP
        return height

    def _explanation(self, puzzle: Printed, rules: str, width: float) -> float:
        """The height of a puzzle's rules, clues and targets."""
        height = self.text.blocks([rules, *puzzle.clue_lines], width)
        if self.shape.rows > 1:
            return height + self.text.blocks([puzzle.brief_targets], width)
        return height + (3 * (self.text.line + GAP) if puzzle.targets else 0)
