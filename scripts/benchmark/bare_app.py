"""The least that a Textual app with a text field can be."""

from textual.app import App, ComposeResult
from textual.widgets import Input


class Bare(App[None]):
    def compose(self) -> ComposeResult:
        field = Input(placeholder="Type a word")
        field.cursor_blink = False
        yield field


Bare().run()
