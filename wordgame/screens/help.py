"""Help: the rules, the keys and the credits."""

from collections.abc import Iterable
from importlib.resources import files
from typing import ClassVar

from textual.binding import BindingType
from textual.containers import VerticalScroll
from textual.widget import Widget
from textual.widgets import Markdown

from wordgame.screens.base import GameScreen, key
from wordgame.widgets.top_bar import TopBar
from wordgame.words import bundled


class HelpScreen(GameScreen):
    AUTO_FOCUS = "VerticalScroll"
    STYLES = ("help",)
    BINDINGS: ClassVar[list[BindingType]] = [
        key("escape,f2", "back", "Back", "Esc"),
        key("pagedown,space", "page", "More", "↓ PgDn"),
        key("end", "credits", "Credits", "End"),
    ]

    def parts(self) -> Iterable[Widget]:
        guide = files("wordgame.screens").joinpath("help.md").read_text("utf-8")
        credits_ = bundled.path("CREDITS.md").read_text("utf-8")
        yield TopBar("Help")
        yield VerticalScroll(
            Markdown(guide, open_links=False), Markdown(credits_, open_links=False, id="credits")
        )

    def action_back(self) -> None:
        if self.is_active:
            self.app.pop_screen()

    def action_page(self) -> None:
        self.query_one(VerticalScroll).scroll_page_down(animate=False)

    def action_credits(self) -> None:
        self.query_one("#credits").scroll_visible(top=True, animate=False)
