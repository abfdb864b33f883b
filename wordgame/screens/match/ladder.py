"""Choosing an opponent from the ladder."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from textual.binding import BindingType
from textual.containers import Container, Vertical
from textual.widget import Widget
from textual.widgets import Static

from wordgame.game.rivals.computer import LADDER
from wordgame.game.rivals.match_rules import RULES
from wordgame.play.match import beaten, new_match, open_opponents
from wordgame.screens.common.base import ENTER, HELP, key
from wordgame.screens.common.menu_screen import MenuScreen
from wordgame.widgets.lines import aside
from wordgame.widgets.menu import Item, Row
from wordgame.widgets.top_bar import TopBar


class LadderScreen(MenuScreen):
    DEFAULT_CSS = """
    LadderScreen #rules { padding: 1 1 0 1; }
    LadderScreen.-short #rules { display: none; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        key(ENTER, "choose", "Play", "Enter"),
        key("escape", "app.home", "Home", "Esc"),
        HELP,
    ]

    def parts(self) -> Iterable[Widget]:
        yield TopBar("Match", aside("Beat one, and the next will play you"))
        panel = Vertical(self.menu, Static(aside(RULES), id="rules"), id="panel")
        yield Container(panel, id="middle")

    def on_mount(self) -> None:
        self.menu.highlighted = len(LADDER) - len(open_opponents(self.profile))

    def rows(self) -> Sequence[Row]:
        """The top of the ladder is at the top."""
        won, climbed = beaten(self.profile), open_opponents(self.profile)
        return [
            Item(
                f"{'✓' if name in won else '›' if name in climbed else '·'} {player.title}",
                f"play({name!r})",
                player.style if name in climbed else "",
            )
            for name, player in reversed(LADDER.items())
        ]

    def action_play(self, name: str) -> None:
        lobby = self.lobby
        level = lobby.profile.settings.known_level if lobby.has_levels else "standard"
        self.attempt(lambda: self.navigator.show_match(new_match(lobby, name, lobby.source, level)))
