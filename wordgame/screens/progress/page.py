"""What a page of Progress is."""

from textual.content import Content
from textual.widget import Widget

from wordgame.play.lobby import Lobby
from wordgame.play.progress import Progress
from wordgame.screens.common.base import Navigator
from wordgame.widgets.clicks import clickable
from wordgame.widgets.lines import stacked


class Page(Widget):
    """A page draws itself for its size, and may have rows with a cursor among them."""

    DEFAULT_CSS = """
    Page { padding: 0 1; text-wrap: nowrap; text-overflow: ellipsis; }
    .-large Page { padding: 0 4; }
    """

    def __init__(self, lobby: Lobby, progress: Progress) -> None:
        super().__init__()
        self.lobby, self.profile, self.progress = lobby, lobby.profile, progress
        self.cursor = self._top = 0
        self._is_loaded = False

    def load(self) -> None:
        """Read the page's figures."""

    def lines(self) -> list[Content]:
        raise NotImplementedError

    def row_count(self, wanted: int) -> int:
        """How many rows there are, after reading on as far as the wanted one."""
        return 0

    def step(self, places: int) -> None:
        """Left and right."""

    def open(self, navigator: Navigator) -> None:
        """Enter."""

    def edit(self, char: str) -> None:
        """A typed character or, if it is empty, Backspace."""

    def come_into_view(self) -> None:
        if not self._is_loaded:
            self._is_loaded = True
            self.load()

    def render(self) -> Content:
        return stacked(*self.lines()) if self._is_loaded else Content()

    def move(self, rows: int) -> None:
        self.point_at(self.cursor + rows)

    def point_at(self, row: int) -> None:
        self.cursor = max(0, min(row, self.row_count(row) - 1))
        self.refresh()

    def on_mouse_scroll_down(self) -> None:
        self.move(3)

    def on_mouse_scroll_up(self) -> None:
        self.move(-3)

    def in_view(self, height: int) -> range:
        """The rows that fit, with the cursor among them."""
        height = max(1, height)
        self._top = max(0, min(self._top, self.cursor), self.cursor - height + 1)
        return range(self._top, min(self._top + height, self.row_count(self._top + height)))

    def row(self, number: int, content: Content, action: str = "open") -> Content:
        """The row under the cursor has a bar at its side."""
        is_chosen = number == self.cursor
        line = Content.styled("▌" if is_chosen else " ", "$accent") + content
        line = line.truncate(self.size.width, ellipsis=True, pad=True)
        return clickable(
            line.stylize_before("on $raised" if is_chosen else ""), f"{action}({number})"
        )
