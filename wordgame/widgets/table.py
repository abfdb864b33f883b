"""Textual's table, in the game's colours, with a row for its cursor."""

from rich.text import Text
from textual.widgets import DataTable


class Table(DataTable[Text]):
    DEFAULT_CSS = """
    Table, Table:focus {
        margin: 0 1; background: $background; background-tint: transparent; scrollbar-size: 0 1;
        & > .datatable--header { background: $panel; color: $muted; background-tint: transparent; }
        & > .datatable--hover { background: $panel; }
    }
    Table > .datatable--cursor { background: $raised; color: $foreground; }
    Table:focus > .datatable--cursor { background: $accent; color: $background; }
    """

    def __init__(self) -> None:
        super().__init__(cursor_type="row")
