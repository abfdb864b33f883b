"""Named styles from the stylesheet, for widgets that draw their own lines."""

from typing import Any, ClassVar

from rich.style import Style
from textual.widget import Widget


class Inked(Widget):
    """A subclass lists its inks with `inks`; the stylesheet gives each as `.ink--NAME`."""

    ALLOW_SELECT: ClassVar[bool] = False

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self._inks: dict[str, Style] = {}

    def ink(self, name: str) -> Style:
        if name not in self._inks:
            own = self.get_component_rich_style(f"ink--{name}", partial=True) if name else None
            self._inks[name] = self.rich_style + own
        return self._inks[name]

    def notify_style_update(self) -> None:
        super().notify_style_update()
        self._inks.clear()


def inks(*names: str) -> set[str]:
    return {f"ink--{name}" for name in names}
