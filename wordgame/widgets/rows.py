"""One-line controls for menus and forms."""

from collections.abc import Mapping
from typing import Any, ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.message import Message
from textual.widget import Widget
from textual.widgets import Input

LABEL_WIDTH = 12
_MOST_TYPED = 60


class Row(Widget, can_focus=True):
    """The row with the focus has a pointer, as well as a colour."""

    def __init__(self, label: str, about: str, id: str | None) -> None:
        super().__init__(id=id)
        self.label = label
        self.about = about

    def pointed(self, text: str) -> str:
        return f"{'▶' if self.has_focus else ' '} {text}"


class MenuItem(Row):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,space", "choose", priority=True, id="choose")
    ]

    def __init__(
        self, label: str, action: str, *, note: str = "", about: str = "", id: str | None = None
    ) -> None:
        super().__init__(label, about, id)
        self._action, self._note = action, note

    def render(self) -> Content:
        room = max(1, self.size.width - len(self._note) - 2)
        label = Content(self.pointed(self.label)).truncate(room, ellipsis=True, pad=True)
        return Content.assemble(label, (f" {self._note}", "" if self.has_focus else "$muted"))

    async def action_choose(self) -> None:
        if self.screen.is_active:  # a second click may wait in the queue of a screen that has gone
            await self.screen.run_action(self._action)

    async def on_click(self) -> None:
        await self.action_choose()


class Chooser(Row):
    """Steps through its options with Left, Right, Space or a click."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "step(-1)", priority=True, id="previous-option"),
        Binding("right,space", "step(1)", priority=True, id="next-option"),
    ]

    class Changed(Message):
        def __init__(self, chooser: "Chooser") -> None:
            super().__init__()
            self.chooser = chooser

    def __init__(
        self, label: str, options: Mapping[Any, str], value: Any, *, about: str = "", id: str
    ) -> None:
        super().__init__(label, about, id)
        self.offer(options, value)

    def offer(self, options: Mapping[Any, str], value: Any) -> None:
        """If `value` is not on offer, the option None is chosen, or else the first."""
        self._options = options
        self.value: Any = next(choice for choice in (value, None, *options) if choice in options)
        self.refresh()

    def render(self) -> Content:
        arrows = "" if self.has_focus else "$muted"
        label = self.pointed(self.label).ljust(LABEL_WIDTH)
        return Content.assemble(label, ("‹ ", arrows), self._options[self.value], (" ›", arrows))

    def action_step(self, step: int) -> None:
        values = list(self._options)
        self.value = values[(values.index(self.value) + step) % len(values)]
        self.refresh()
        self.post_message(self.Changed(self))

    def on_click(self, event: events.Click) -> None:
        self.action_step(-1 if LABEL_WIDTH - 1 <= event.x <= LABEL_WIDTH + 1 else 1)


class TextEntry(Input):
    """An input that keeps fast typing in order, and takes any paste safely."""

    def __init__(self, placeholder: str, about: str, id: str) -> None:
        super().__init__(placeholder=placeholder, max_length=_MOST_TYPED, compact=True, id=id)
        self.about = about
        self.cursor_blink = False

    def take(self, event: events.Event) -> bool:
        """Edit at once. Through the input's own queue, Backspace and Enter would run late."""
        if isinstance(event, events.Paste):
            text = event.text[: 10 * _MOST_TYPED].rpartition("wordgame play")[2]
            self._insert(" ".join(text.split()))
        elif isinstance(event, events.Key) and event.is_printable:
            self._insert(event.character or "")
        elif isinstance(event, events.Key) and event.key == "backspace":
            self.action_delete_left()
        else:
            return False
        return True

    def _insert(self, text: str) -> None:
        printable = "".join(filter(str.isprintable, text))
        self.replace(printable[: _MOST_TYPED - len(self.value)], *self.selection)
