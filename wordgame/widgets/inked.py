"""Named styles from the stylesheet, for widgets that draw their own lines."""

from typing import ClassVar

from rich.style import Style
from textual.widget import Widget


class Inked(Widget):
    """A subclass lists its inks with `inks`; the stylesheet gives each as `.ink--NAME`."""

    ALLOW_SELECT: ClassVar[bool] = False

    def ink(self, name: str) -> Style:
        own = self.get_component_rich_style(f"ink--{name}", partial=True) if name else None
        return self.rich_style + own


def inks(*names: str) -> set[str]:
    return {f"ink--{name}" for name in names}
