"""The guess as it is typed, with buttons for the mouse. Its screen owns the text and the keys."""

from collections.abc import Container
from typing import ClassVar

from rich.segment import Segment
from textual import events
from textual.strip import Strip

from wordgame.text import capitals
from wordgame.widgets.inked import Inked, inks

_BUTTONS = {"backspace": " Delete ", "submit": " Enter "}
_NARROW_BUTTONS = {"backspace": " Del ", "submit": " Enter "}
_NARROW = 50


class GuessField(Inked):
    COMPONENT_CLASSES: ClassVar[set[str]] = inks(
        "strong", "impossible", "muted", "cursor", "button"
    )

    def __init__(self) -> None:
        super().__init__()
        self._text = ""
        self._impossible: Container[int] = ()
        self._prompt = ""

    def show(self, text: str, impossible: Container[int], prompt: str) -> None:
        """`impossible` holds the places of the letters that have no tile."""
        self._text, self._impossible, self._prompt = text, impossible, prompt
        self.refresh()

    async def on_click(self, event: events.Click) -> None:
        right = self.content_region.right
        for action, label in reversed(self._buttons().items()):
            right -= len(label) + 1
            if event.screen_x > right:
                await self.screen.run_action(action)
                return

    def render_line(self, y: int) -> Strip:
        blank = self.ink("")
        buttons = Strip(
            segment
            for label in self._buttons().values()
            for segment in (Segment(" ", blank), Segment(label, self.ink("button")))
        )
        letters = [
            Segment(letter, self.ink("impossible" if place in self._impossible else "strong"))
            for place, letter in enumerate(capitals(self._text))
        ]
        typed = Strip([*letters, Segment("█", self.ink("cursor"))])
        room = max(1, self.size.width - buttons.cell_length)
        typed = typed.crop(max(0, typed.cell_length - room))
        if not self._text:
            typed += Strip([Segment(f" {self._prompt}", self.ink("muted"))])
        return typed.adjust_cell_length(room, blank) + buttons

    def _buttons(self) -> dict[str, str]:
        return _NARROW_BUTTONS if self.size.width < _NARROW else _BUTTONS
