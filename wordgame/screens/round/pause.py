"""The pause menu. It covers the letters, and the clock stops beneath it."""

from collections.abc import Callable, Iterable, Sequence
from typing import ClassVar, NamedTuple

from textual.binding import BindingType
from textual.containers import Container, Vertical
from textual.widget import Widget

from wordgame.game.boards.board import Board
from wordgame.play.lobby import Lobby
from wordgame.play.room import Seat
from wordgame.screens.common.base import ENTER, HELP, PlayerInput, key
from wordgame.screens.common.menu_screen import MenuScreen
from wordgame.screens.round import messages
from wordgame.widgets.board.view import BoardView
from wordgame.widgets.lines import aside
from wordgame.widgets.menu import Item, Row
from wordgame.widgets.top_bar import TopBar


class LastResort(NamedTuple):
    """The menu's last row, which must be chosen twice."""

    label: str
    note: str
    act: Callable[[], None]


class PauseScreen(MenuScreen):
    DEFAULT_CSS = """
    PauseScreen {
        BoardView { width: 100%; height: 7; }
        RankMeter { margin: 0 1 1 1; }
        #middle { align: center top; }
        &.-tall BoardView { height: 35%; margin-bottom: 1; }
        &.-short BoardView { display: none; }
        &.-short RankMeter { margin: 0 1; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        key(ENTER, "choose", "Choose", "Enter"),
        key("escape", "app.back", "Resume", "Esc"),
        HELP,
    ]

    def __init__(
        self,
        lobby: Lobby,
        seat: Seat,
        title: str,
        leave: Callable[[], None],
        last_resort: LastResort,
        *above: Widget,
    ) -> None:
        """`leave` shows what follows the round, and `above` stands over the menu."""
        self._seat, self._title, self._leave, self._above = seat, title, leave, above
        self._last_resort, self._is_confirming, self._shows_look = last_resort, False, False
        super().__init__(lobby)

    def parts(self) -> Iterable[Widget]:
        yield TopBar("Paused", aside(self._title), figures=messages.figures(self._seat))
        tiles = BoardView(Board("paused"), clickable=False)
        tiles.big_letters = self.profile.settings.big_letters
        yield tiles
        yield Container(Vertical(*self._above, self.menu, id="panel"), id="middle")

    def rows(self) -> Sequence[Row]:
        if self._shows_look:
            return [*self.look_rows(), Item("Back", "look")]
        kept, (label, note, _) = "the round is kept", self._last_resort
        last = Item(label, "ask_first", note)
        if self._is_confirming:
            last = Item("For good?", "last_resort", f"choose again to {label.lower()}")
        return [
            Item("Resume", "app.back"),
            Item("End the round", "end", "see every word"),
            Item("Home", "app.home", kept),
            Item("Quit", "app.quit", kept if self._seat.is_saved else "it is not saved yet"),
            Item("Look", "look", "theme, letters, motion"),
            last,
        ]

    async def receive(self, event: PlayerInput) -> bool:
        is_taken = await super().receive(event)
        if self._is_confirming and self.menu.highlighted != self.menu.option_count - 1:
            self._is_confirming = False
            self.menu.reload()
        return is_taken

    def action_look(self) -> None:
        self._shows_look = not self._shows_look
        self.menu.highlighted = 0
        self.menu.reload()

    def action_end(self) -> None:
        self._seat.end()
        self._leave()

    def action_ask_first(self) -> None:
        self._is_confirming = True
        self.menu.reload()

    def action_last_resort(self) -> None:
        self.attempt(self._last_resort.act)
