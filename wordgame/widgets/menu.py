"""A menu of actions and of settings, which step through their values."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from textual.content import Content
from textual.widgets import OptionList

from wordgame.widgets.clicks import clickable

_LABEL_WIDTH = 13


class Item(NamedTuple):
    label: str
    action: str
    note: str = ""
    about: str = ""


class Setting(NamedTuple):
    label: str
    options: Mapping[Any, str]
    value: Any
    change: Callable[[Any], None]
    about: str = ""

    @property
    def chosen(self) -> Any:
        """A remembered value that is not on offer gives way to the usual one, or the first."""
        return next(value for value in (self.value, None, *self.options) if value in self.options)


Row = Item | Setting


class Menu(OptionList):
    """`rows` is asked again after each change, since one setting may alter the others."""

    DEFAULT_CSS = """
    Menu, Menu:focus {
        height: auto; max-height: 100%; border: none; padding: 0; text-wrap: nowrap;
        background: transparent; background-tint: transparent; scrollbar-size: 0 1;
    }
    Menu > .option-list--option { padding: 0 1; }
    Menu > .option-list--option-hover { background: $raised; }
    Menu > .option-list--option-highlighted { color: $foreground; background: transparent; }
    Menu:focus > .option-list--option-highlighted {
        color: $background; background: $accent; text-style: bold;
    }
    """

    def __init__(self, rows: Callable[[], Sequence[Row]]) -> None:
        self._make_rows, self._rows = rows, rows()
        super().__init__(*map(self._prompt, range(len(self._rows))), markup=False)

    @property
    def row(self) -> Row:
        return self._rows[self.highlighted or 0]

    def step(self, places: int) -> None:
        if isinstance(row := self.row, Setting):
            values = list(row.options)
            row.change(values[(values.index(row.chosen) + places) % len(values)])
            self.reload()

    # A menu is short, and Textual's own paging fails in a window with no room for a row.
    action_page_up, action_page_down = OptionList.action_first, OptionList.action_last

    def reload(self) -> None:
        place, self._rows = self.highlighted or 0, self._make_rows()
        self.set_options(map(self._prompt, range(len(self._rows))))
        self.highlighted = min(place, len(self._rows) - 1)

    def _prompt(self, number: int) -> Content:
        row = self._rows[number]
        if isinstance(row, Item):
            return Content(f"{row.label:<{_LABEL_WIDTH + 2}}{row.note}")
        return Content.assemble(
            row.label.ljust(_LABEL_WIDTH - 1),
            clickable(" ‹ ", f"step_row({number}, -1)"),
            row.options[row.chosen],
            " ›",
        )
