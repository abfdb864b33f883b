"""The keys that work here, each of them also a button. It wraps in a narrow window."""

from collections.abc import Iterable
from typing import ClassVar

from rich.cells import cell_len
from rich.segment import Segment
from textual import events
from textual.binding import Binding
from textual.geometry import Size
from textual.strip import Strip

from wordgame.widgets.inked import Inked, inks


class KeyBar(Inked):
    COMPONENT_CLASSES: ClassVar[set[str]] = inks("key")

    def __init__(self, bindings: Iterable[object] = (), id: str | None = None) -> None:
        super().__init__(id=id)
        self._shown = _shown(bindings)

    def show(self, bindings: Iterable[object]) -> None:
        if (shown := _shown(bindings)) != self._shown:
            self._shown = shown
            self.refresh(layout=True)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self._rows(width))

    async def on_click(self, event: events.Click) -> None:
        right = 0
        for row in self._rows(self.size.width)[event.y : event.y + 1]:
            for binding in row:
                right += _width(binding)
                if event.x < right:
                    await self.screen.run_action(binding.action)
                    return

    def render_line(self, y: int) -> Strip:
        segments = []
        for row in self._rows(self.size.width)[y : y + 1]:
            for binding in row:
                key, label = _texts(binding)
                segments += [Segment(key, self.ink("key")), Segment(label, self.ink(""))]
        return Strip(segments).adjust_cell_length(self.size.width, self.ink(""))

    def _rows(self, width: int) -> list[list[Binding]]:
        rows: list[list[Binding]] = [[]]
        for binding in self._shown:
            # The last one on a row can do without its trailing space.
            if rows[-1] and sum(map(_width, rows[-1])) + _width(binding) - 1 > width:
                rows.append([])
            rows[-1].append(binding)
        return rows


def _shown(bindings: Iterable[object]) -> list[Binding]:
    return [binding for binding in bindings if isinstance(binding, Binding) and binding.show]


def _texts(binding: Binding) -> tuple[str, str]:
    return f" {binding.key_display} ", f"{binding.description} ".lstrip()


def _width(binding: Binding) -> int:
    return cell_len("".join(_texts(binding)))
