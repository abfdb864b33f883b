"""A screen that is a menu, with the settings of the game's look among its rows."""

from collections.abc import Sequence
from functools import partial
from typing import Any, ClassVar

from textual import on
from textual.binding import BindingType

from wordgame.play.lobby import Lobby
from wordgame.screens.common.base import GameScreen, key
from wordgame.screens.common.themes import THEMES, theme_name
from wordgame.widgets.menu import Item, Menu, Row, Setting

CLOCKS = 0, 30, 60, 120, 180, 300, 600, 1200
"""The time limits that a menu offers, in seconds."""


class MenuScreen(GameScreen):
    AUTO_FOCUS = "Menu"
    DEFAULT_CSS = """
    MenuScreen {
        #middle { align: center middle; }
        #panel {
            width: 56; max-width: 100%; height: auto; max-height: 100%; padding: 1 2;
            background: $panel; border: inner $panel;
        }
        &.-large #panel { width: 76; padding: 2 4; }
        &.-short #panel, &.-narrow #panel { padding: 0; border: none; }
        &.-short #panel { height: 1fr; }
        &.-short Menu { height: 1fr; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        key("left", "step(-1)"),
        key("right", "step(1)"),
        key("space", "choose"),
        key("tab", "move(1)"),
        key("shift+tab", "move(-1)"),
    ]

    def __init__(self, lobby: Lobby) -> None:
        super().__init__(lobby)
        self.menu = Menu(self.rows)

    def rows(self) -> Sequence[Row]:
        raise NotImplementedError

    def setting(self, label: str, name: str, options: dict[Any, str], about: str = "") -> Setting:
        value = getattr(self.profile.settings, name)
        return Setting(label, options, value, partial(self._remember, name), about)

    def look_rows(self) -> list[Setting]:
        themes = {name: name.replace("-", " ").capitalize() for name in THEMES}
        return [
            self.setting("Theme", "theme", themes, "The colours."),
            self.setting(
                "Letters",
                "big_letters",
                {True: "Big", False: "Text"},
                "Choose text if your terminal leaves gaps between rows.",
            ),
            self.setting(
                "Motion",
                "motion",
                {True: "On", False: "Off"},
                "Whether tiles turn over and ripple.",
            ),
            self.setting(
                "Ring",
                "grid",
                {False: "Round", True: "3x3 grid"},
                "How nine letters with a centre are drawn.",
            ),
        ]

    def _remember(self, name: str, value: object) -> None:
        self.profile.remember(**{name: value})
        self.app.theme = theme_name(self.profile.settings.theme)

    def action_move(self, rows: int) -> None:
        self.menu.highlighted = ((self.menu.highlighted or 0) + rows) % self.menu.option_count

    def action_step(self, places: int) -> None:
        self.menu.step(places)

    def action_step_row(self, row: int, places: int) -> None:
        self.menu.highlighted = row
        self.menu.step(places)

    @on(Menu.OptionSelected)
    async def action_choose(self) -> None:
        if isinstance(row := self.menu.row, Item) and self.is_active:
            await self.run_action(row.action)
        else:
            self.menu.step(1)
