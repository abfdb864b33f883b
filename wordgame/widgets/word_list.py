"""Groups of words in columns. Only the lines in view are drawn, so thousands cost no more."""

from collections.abc import Sequence
from dataclasses import dataclass
from textwrap import wrap
from typing import ClassVar, NamedTuple

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.geometry import Region, Size
from textual.message import Message
from textual.scroll_view import ScrollView
from textual.strip import Strip

from wordgame.widgets.inked import Inked, inks

_LABEL_WIDTH = 3
_GAP = 2
_JOKER_LETTER = Style(underline=True)


class Cell(NamedTuple):
    word: str
    """A capital in it is a joker's letter."""
    ink: str = ""
    mark: str = ""
    note: str = ""

    @property
    def width(self) -> int:
        return cell_len(self.mark + self.word) + (len(self.note) + 1 if self.note else 0)


class Group(NamedTuple):
    """With no cells, the label is a heading."""

    label: str
    cells: Sequence[Cell] = ()


class _Row(NamedTuple):
    label: str
    places: range
    """Of its cells, counted through all the groups."""
    pitch: int


class WordList(Inked, ScrollView, can_focus=False):
    COMPONENT_CLASSES: ClassVar[set[str]] = inks("muted", "good", "latest", "heading", "chosen")

    @dataclass
    class Clicked(Message):
        place: int | None

    def __init__(self, id: str) -> None:
        super().__init__(id=id)
        self.cursor: int | None = None
        self._groups: Sequence[Group] = ()
        self._cells: list[Cell] = []
        self._rows: list[_Row] = []

    def show(self, groups: Sequence[Group]) -> None:
        self._groups = groups
        self._cells = [cell for group in groups for cell in group.cells]
        self._arrange()

    def point_at(self, place: int) -> None:
        self.cursor = max(0, min(place, len(self._cells) - 1))
        self.bring_into_view(self.cursor)
        self.refresh()

    def place_rows_away(self, rows: int) -> int:
        """The cell that is so many rows below the cursor, or above it."""
        filled = [row for row in self._rows if row.places]
        for number, row in enumerate(filled):
            if self.cursor in row.places:
                column = row.places.index(self.cursor or 0) * row.pitch + row.pitch // 2
                target = filled[max(0, min(number + rows, len(filled) - 1))]
                return target.places[min(column // target.pitch, len(target.places) - 1)]
        return 0

    def bring_into_view(self, place: int) -> None:
        for y, row in enumerate(self._rows):
            if place in row.places:
                heading = int(y > 0 and not self._rows[y - 1].places and self.size.height > 1)
                area = Region(0, y - heading, 1, 1 + heading)
                self.scroll_to_region(area, animate=False, immediate=True, force=True)

    def on_resize(self) -> None:
        self._arrange()
        if self.cursor is not None:
            self.bring_into_view(self.cursor)

    def on_click(self, event: events.Click) -> None:
        place = None
        if offset := event.get_content_offset(self):
            y = offset.y + self.scroll_offset.y
            for row in self._rows[y : y + 1]:
                column = max(0, offset.x - _LABEL_WIDTH) // row.pitch
                place = next(iter(row.places[column:]), None)
        self.post_message(self.Clicked(place))

    def render_line(self, y: int) -> Strip:
        y += self.scroll_offset.y
        segments = []
        for row in self._rows[y : y + 1]:
            ink = self.ink("muted" if row.places else "heading")
            segments.append(Segment(row.label.rjust(_LABEL_WIDTH - 1) + " ", ink))
            for place in row.places:
                segments += self._segments(place, row.pitch)
        return Strip(segments).adjust_cell_length(self.size.width, self.ink(""))

    def _segments(self, place: int, pitch: int) -> list[Segment]:
        cell, chosen = self._cells[place], place == self.cursor
        style = self.ink("chosen" if chosen else cell.ink)
        segments = [Segment(cell.mark, style)]
        if cell.word == cell.word.lower():
            segments.append(Segment(cell.word, style))
        else:
            segments += [
                Segment(c, style + _JOKER_LETTER if c.isupper() else style) for c in cell.word
            ]
        if cell.note:
            segments.append(Segment(f" {cell.note}", style if chosen else self.ink("muted")))
        return [*segments, Segment(" " * (pitch - cell.width), self.ink(""))]

    def _arrange(self) -> None:
        room = self.size.width - self.styles.scrollbar_size_vertical - _LABEL_WIDTH + _GAP
        blocks, first = [], 0
        for label, cells in self._groups:
            if not cells:
                lines = wrap(label, max(1, self.size.width - 1))
                blocks.append([_Row(line, range(0), 1) for line in lines])
                continue
            pitch = max(cell.width for cell in cells) + _GAP
            places, across = range(first, first + len(cells)), max(1, room // pitch)
            starts = range(0, len(cells), across)
            blocks.append([_Row("" if n else label, places[n : n + across], pitch) for n in starts])
            first += len(cells)
        # A blank line between groups, while there is room to spare.
        airy = sum(map(len, blocks)) + len(blocks) <= self.size.height + 1
        self._rows = []
        for block in blocks:
            if airy and self._rows and self._rows[-1].places:
                self._rows.append(_Row("", range(0), 1))
            self._rows += block
        self.virtual_size = Size(1, len(self._rows))
        self.refresh()
