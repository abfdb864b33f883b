"""The text to share, which is shown as well as copied: some terminals cannot copy."""

from collections.abc import Callable, Iterable
from typing import ClassVar

from textual import events
from textual.binding import BindingType
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Static

from wordgame.play.lobby import Lobby
from wordgame.screens.common import clipboard
from wordgame.screens.common.base import BACK, GameScreen, key
from wordgame.widgets.lines import aside, good, stacked
from wordgame.widgets.top_bar import TopBar

_NOT_SURE = "If pasting gives nothing, hold Shift and select this text."


class ShareScreen(GameScreen):
    AUTO_FOCUS = "VerticalScroll"
    DEFAULT_CSS = """
    ShareScreen {
        VerticalScroll { padding: 1 2; }
        #text { padding: 0 1; margin: 1 0; background: $panel; border: inner $panel; }
        &.-large VerticalScroll { padding: 4 30; }
        &.-short VerticalScroll { padding: 0; }
        &.-short #text { margin: 0; padding: 0; border: none; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        key("ctrl+s", "copy", "Copy again", "^S"),
        key("n,N", "app.name", "Your name", "N"),
        BACK,
    ]

    def __init__(self, lobby: Lobby, heading: str, make_text: Callable[[], str], code: str) -> None:
        """The text is made afresh each time, as it holds the player's name."""
        super().__init__(lobby)
        self._heading, self._make_text, self._code = heading, make_text, code
        self._status, self._text, self._notes = Static(), Static(id="text"), Static()

    def parts(self) -> Iterable[Widget]:
        yield TopBar("Share", aside(self._heading))
        yield VerticalScroll(self._status, self._text, self._notes)

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        self.action_copy()

    def action_copy(self) -> None:
        text = self.navigator.shared_text = self._make_text()
        self.app.copy_to_clipboard(text)  # this asks the terminal, which never says if it did
        self._status.update(good("Copied.") if clipboard.copy(text) else Content(_NOT_SURE))
        self._text.update(Content(text))
        name = self.profile.settings.name
        notes = [
            "It is also printed when you quit, where it is easy to select.",
            f"The challenge is from {name}." if name else "N puts your name in the challenge.",
            f"The puzzle alone: {self._code}" if self._code else "",
        ]
        self._notes.update(stacked(*map(aside, notes)))
