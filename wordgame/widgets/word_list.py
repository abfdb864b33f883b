"""Groups of words that flow across lines. Only the lines in view are drawn."""

from collections.abc import Collection, Sequence
from textwrap import wrap
from typing import NamedTuple

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style
from textual.geometry import Region, Size
from textual.scroll_view import ScrollView
from textual.strip import Strip

from wordgame.widgets.clicks import ACTION

_GAP = 2
_JOKER_LETTER = "underline $joker-text"


class Cell(NamedTuple):
    text: str
    style: str = ""
    action: str = ""
    key: str = ""
    """The cursor and `bring_into_view` know it by this."""
    jokers: Collection[int] = ()
    """The places in the text of the jokers' letters."""


class Group(NamedTuple):
    label: str
    cells: Sequence[Cell] = ()
    note: str = ""
    is_complete: bool = False


class Line(NamedTuple):
    """Cells that are already laid out, each at its column."""

    cells: Sequence[tuple[int, Cell]]


def text_lines(text: str, width: int, style: str = "$muted") -> list[Line]:
    return [Line([(0, Cell(line, style))]) for line in wrap(text, max(1, width))]


class WordList(ScrollView, can_focus=False):
    """A subclass says what it holds, in `lines`."""

    DEFAULT_CSS = """
    WordList { height: 1fr; overflow: hidden auto; scrollbar-size: 0 1; scrollbar-gutter: stable; }
    """

    def __init__(self) -> None:
        super().__init__()
        self.cursor = ""
        """The key of the cell that is drawn as chosen."""
        self._lines: list[Line] = []
        self._arranged_for = Size()
        self._styles: dict[str, Style] = {}
        self.auto_links = False

    def lines(self, width: int) -> list[Line]:
        raise NotImplementedError

    def rearrange(self) -> None:
        self._arranged_for = self.size
        self._lines = self.lines(max(1, self.size.width - 2))
        # It stays the same until the lines overflow, as each change lays out the whole screen.
        self.virtual_size = Size(1, max(len(self._lines), self.size.height))
        self.refresh()

    def on_resize(self) -> None:
        self.rearrange()
        self.bring_into_view(self.cursor)

    def point_at(self, key: str) -> None:
        self.cursor = key
        self.bring_into_view(key)
        self.refresh()

    def bring_into_view(self, key: str) -> None:
        if place := self._place_of(key):
            y = place[1]
            has_heading = y > 0 and not any(cell.key for _, cell in self._lines[y - 1].cells)
            above = int(has_heading and self.size.height > 1)
            self.scroll_to_region(
                Region(0, y - above, 1, 1 + above), animate=False, immediate=True, force=True
            )

    def key_lines_away(self, lines: int) -> str:
        """The word that is so many lines below the cursor, or above it."""
        if not (place := self._place_of(self.cursor)):
            return self.cursor
        filled = [y for y, line in enumerate(self._lines) if any(c.key for _, c in line.cells)]
        target = self._lines[filled[max(0, min(filled.index(place[1]) + lines, len(filled) - 1))]]
        return min((abs(x - place[0]), cell.key) for x, cell in target.cells if cell.key)[1]

    def notify_style_update(self) -> None:
        super().notify_style_update()
        self._styles.clear()

    def render_line(self, y: int) -> Strip:
        if self._arranged_for != self.size:  # a frame may come before the news of a new size
            self._arranged_for = self.size
            self._lines = self.lines(max(1, self.size.width - 2))
        y += self.scroll_offset.y
        blank, segments, column = self._style(""), [], 0
        for x, cell in self._lines[y].cells if y < len(self._lines) else ():
            segments += [Segment(" " * (x - column), blank), *self._segments(cell)]
            column = x + cell_len(cell.text)
        return Strip(segments).adjust_cell_length(self.size.width, blank)

    def _segments(self, cell: Cell) -> list[Segment]:
        is_chosen = bool(cell.key) and cell.key == self.cursor
        style = self._style("bold reverse" if is_chosen else cell.style)
        if cell.action:
            style += Style.from_meta({ACTION: cell.action})
        if not cell.jokers:
            return [Segment(cell.text, style)]
        joker = style + (Style(underline=True) if is_chosen else self._style(_JOKER_LETTER))
        return [
            Segment(char, joker if place in cell.jokers else style)
            for place, char in enumerate(cell.text)
        ]

    def _style(self, name: str) -> Style:
        if name not in self._styles:
            self._styles[name] = self.rich_style + self.app.stylesheet.parse_style(name).rich_style
        return self._styles[name]

    def _place_of(self, key: str) -> tuple[int, int] | None:
        places = (
            (x, y) for y, line in enumerate(self._lines) for x, c in line.cells if c.key == key
        )
        return next(places, None) if key else None


def under_headings(groups: Sequence[Group], width: int, *, airy: bool = False) -> list[Line]:
    lines = []
    for group in groups:
        lines += [Line(_heading(group, width)), *_flowed(group.cells, 0, width), *[Line(())] * airy]
    return lines


def beside_headings(groups: Sequence[Group], width: int, *, airy: bool = False) -> list[Line]:
    label_width = max((cell_len(f"{g.label} {g.note}".strip()) for g in groups), default=0)
    lines = []
    for group in groups:
        first, *rest = _flowed(group.cells, label_width + _GAP, width) or [Line(())]
        lines += [Line([*_heading(group, label_width), *first.cells]), *rest, *[Line(())] * airy]
    return lines


def _heading(group: Group, width: int) -> list[tuple[int, Cell]]:
    label = (0, Cell(group.label, "$muted"))
    note = Cell(group.note, "bold $success" if group.is_complete else "$muted")
    return (
        [label, (max(cell_len(group.label) + 1, width - len(group.note)), note)]
        if group.note
        else [label]
    )


def _flowed(cells: Sequence[Cell], left: int, right: int) -> list[Line]:
    lines: list[list[tuple[int, Cell]]] = []
    x = right
    for cell in cells:
        if not lines or x + cell_len(cell.text) > right:
            lines.append([])
            x = left
        lines[-1].append((x, cell))
        x += cell_len(cell.text) + _GAP
    return list(map(Line, lines))
