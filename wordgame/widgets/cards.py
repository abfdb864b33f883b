"""The cards of the home screen."""

from collections.abc import Callable

from textual.content import Content
from textual.geometry import Offset
from textual.widget import Widget

from wordgame.widgets.lines import aside, stacked, strong


class Card(Widget, can_focus=True):
    """Enter or a click runs its action. The card with the focus has a bar down its side."""

    DEFAULT_CSS = """
    Card {
        width: 1fr; height: 100%; margin-right: 1; background: $panel; border-left: outer $panel;
        text-wrap: nowrap; text-overflow: ellipsis;
    }
    Card:hover { background: $raised; border-left: outer $raised; }
    Card:focus { background: $raised; border-left: outer $accent; }
    """

    def __init__(self, name: str, action: str, draw: Callable[["Card"], Content]) -> None:
        super().__init__(name=name)
        self.action, self._draw = action, draw

    def clicked_at(self, offset: Offset) -> str:
        return self.action

    def render(self) -> Content:
        return self._draw(self)


def plain_card(name: str, action: str, title: str, *notes: str | Content) -> Card:
    lines = [aside(note) if isinstance(note, str) else note for note in notes]
    return Card(name, action, lambda card: stacked(strong(title), *lines))
