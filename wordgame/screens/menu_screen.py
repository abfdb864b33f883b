"""A screen of rows to move through, among them the choices of look."""

from typing import ClassVar

from textual import on
from textual.binding import BindingType

from wordgame.screens.base import GameScreen, key
from wordgame.screens.themes import THEMES, theme_name
from wordgame.widgets.rows import Chooser


class MenuScreen(GameScreen):
    AUTO_FOCUS = "MenuItem"
    STYLES = ("menus",)
    BINDINGS: ClassVar[list[BindingType]] = [
        key("up,shift+tab", "app.focus_previous"),
        key("down,tab", "app.focus_next"),
    ]

    def look_choosers(self) -> list[Chooser]:
        settings = self.session.settings
        themes = {name: name.replace("-", " ").capitalize() for name in THEMES}
        shapes = {False: "Round", True: "3x3 grid"}
        return [
            Chooser("Theme", themes, settings.theme, about="The colours.", id="theme"),
            Chooser("Wheel", shapes, settings.grid, about="How a wheel is drawn.", id="grid"),
        ]

    @on(Chooser.Changed)
    def _look_changed(self, event: Chooser.Changed) -> None:
        if event.chooser.id in ("theme", "grid"):
            self.session.remember(**{event.chooser.id: event.chooser.value})
            self.app.theme = theme_name(self.session.settings.theme)
