"""A screen of pages under tabs."""

from collections.abc import Iterable
from typing import ClassVar

from textual.binding import BindingType
from textual.containers import Container
from textual.widget import Widget

from wordgame.play.lobby import Lobby
from wordgame.screens.common.base import GameScreen, key
from wordgame.widgets.tab_strip import TabStrip


class PagedScreen(GameScreen):
    DEFAULT_CSS = """
    PagedScreen {
        TabStrip { margin: 1 1; }
        #pages { width: 100%; height: 1fr; }
        #pages > * { display: none; height: 1fr; }
        #pages > .-current { display: block; }
        &.-short TabStrip { margin: 0; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        key("tab,right", "turn_page(1)"),
        key("shift+tab,left", "turn_page(-1)"),
    ]

    def __init__(self, lobby: Lobby, pages: dict[str, Widget], first: int = 0) -> None:
        super().__init__(lobby)
        self.pages, self.page = list(pages.values()), first
        self._tabs = TabStrip(pages, first)

    def parts(self) -> Iterable[Widget]:
        return self._tabs, Container(*self.pages, id="pages")

    def on_mount(self) -> None:
        self.action_show_page(self.page)

    def action_show_page(self, page: int) -> None:
        self.page = page
        self._tabs.show_page(page)
        for number, widget in enumerate(self.pages):
            widget.set_class(number == page, "-current")
        self.set_focus(self.pages[page])

    def action_turn_page(self, pages: int) -> None:
        self.action_show_page((self.page + pages) % len(self.pages))
