"""Help in practice: its keys, and how cards are spaced."""

from collections.abc import Iterable
from typing import ClassVar

from textual.binding import BindingType
from textual.containers import Container, VerticalScroll
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Static

from wordgame.screens.common.base import GameScreen, key
from wordgame.widgets.lines import accented, stacked, strong
from wordgame.widgets.top_bar import TopBar

_KEYS = {
    "Enter": "submit; then the next card",
    "?": "hint: one more letter",
    "Ctrl+T": "hint: a word's meaning",
    "Ctrl+R": "give up, and see the answer",
    "Ctrl+Z": "undo the last card's rating",
    "Ctrl+S": "keep the letters sorted",
    "Space": "shuffle them",
    "↑ ↓": "scroll a long card",
    "Tab": "the next deck",
    "Esc": "stop, and see the summary",
}
_RULES = {
    "Solved": "Each time that you solve a card, it waits longer before it comes back. One hint "
    "or a wrong word shortens the wait.",
    "Missed": "A card that you give up, or that takes more than one hint, comes back at the end "
    "of its deck.",
    "Hooks": "On a study card, the small letters beside a word each make another word: "
    "b RAIN y stands for BRAIN and RAINY.",
}
_KEY_WIDTH = 8


class PracticeHelpScreen(GameScreen):
    DEFAULT_CSS = """
    PracticeHelpScreen {
        VerticalScroll { layout: horizontal; max-width: 110; padding: 1 2; }
        #keys { width: 39; }
        #rules { width: 1fr; }
        #pane { width: 100%; align-horizontal: center; }
        &.-large VerticalScroll { padding: 4 2; }
        &.-narrow VerticalScroll { layout: vertical; padding: 0 1; }
        &.-narrow #keys { width: 100%; margin-bottom: 1; }
    }
    """
    AUTO_FOCUS = "VerticalScroll"
    BINDINGS: ClassVar[list[BindingType]] = [
        key("escape,f2", "app.back", "Back", "Esc"),
        key("tab", "app.help", "The game's help", "Tab"),
    ]

    def parts(self) -> Iterable[Widget]:
        keys = (accented(name.ljust(_KEY_WIDTH)) + job for name, job in _KEYS.items())
        rules = (stacked(strong(title), Content(text)) for title, text in _RULES.items())
        page = VerticalScroll(
            Static(stacked(strong("In practice"), *keys), id="keys"),
            Static(Content("\n\n").join(rules), id="rules"),
        )
        return TopBar("Help", Content("Practice")), Container(page, id="pane")
