"""A screen on which words are made from tiles, by keyboard, mouse or paste."""

import unicodedata
from typing import ClassVar

from textual import events
from textual.binding import BindingType
from textual.content import Content

from wordgame.play.lobby import Lobby
from wordgame.screens.common.base import ENTER, GameScreen, key
from wordgame.text import capitals
from wordgame.widgets.board.view import BoardView
from wordgame.widgets.guess_field import GuessField, Typed
from wordgame.widgets.lines import bad
from wordgame.widgets.message_area import MessageArea
from wordgame.words.folding import fold

MOST_LETTERS = 30
MOST_PASTED_LINES = 500
MOST_PASTED_CHARACTERS = 20_000


class TypingScreen(GameScreen):
    DEFAULT_CSS = """
    TypingScreen {
        &.-narrow MessageArea { padding: 0 1; }
        &.-narrow.-tall MessageArea { height: 3; }
        &.-narrow GuessField { margin: 0; }
        &.-large GuessField { height: 3; padding: 1 1 1 2; margin-bottom: 1; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        key(ENTER, "submit"),
        key("backspace,shift+backspace,delete", "backspace"),
        key("ctrl+u,ctrl+w", "clear"),
    ]

    def __init__(self, lobby: Lobby, view: BoardView) -> None:
        super().__init__(lobby)
        self.view = view
        self.field = GuessField()
        self.message = MessageArea()
        self.guess = ""
        self._clicked_cells: list[int] = []

    def submit(self, guesses: list[str]) -> None:
        raise NotImplementedError

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        self.view.big_letters = self.profile.settings.big_letters
        self.view.ring_as_rows = self.profile.settings.grid

    def say(self, message: Content) -> None:
        self.message.show(message)

    def edit(self, guess: str) -> None:
        self.guess = unicodedata.normalize("NFC", guess)[:MOST_LETTERS]
        if not guess:
            self._clicked_cells.clear()
        letters = fold(self.guess, self.view.keep)
        cells = self.view.board.cells_for(letters, self._clicked_cells)
        self.view.in_use = tuple(
            (n, c) for n, c in zip(cells, letters, strict=True) if n is not None
        )
        impossible = frozenset(place for place, cell in enumerate(cells) if cell is None)
        self.field.typed = Typed(capitals(letters, self.view.keep), impossible)

    def type_character(self, char: str) -> None:
        if char.isalpha() or (self.guess and unicodedata.combining(char)):
            self.edit(self.guess + char)

    def paste(self, text: str) -> None:
        lines = [line for line in text[:MOST_PASTED_CHARACTERS].splitlines() if line.strip()]
        if len(text) > MOST_PASTED_CHARACTERS or len(lines) > MOST_PASTED_LINES:
            limit = f"{MOST_PASTED_LINES} lines, {MOST_PASTED_CHARACTERS:,} characters"
            self.say(bad(f"That paste is too long. The limit is {limit}."))
        elif self.guess and text.isalpha():
            self.edit(self.guess + text)  # the rest of a word that is half typed
        elif lines:
            self.submit(lines)

    def action_type(self, letter: str) -> None:
        self.type_character(letter)

    def action_backspace(self) -> None:
        self.edit(self.guess[:-1])

    def action_clear(self) -> None:
        self.edit("")

    def action_submit(self) -> None:
        if guess := self.guess:
            self.edit("")
            self.submit([guess])

    def action_click_tile(self, cell: int) -> None:
        board, in_use = self.view.board, self.view.in_use
        if cell < len(board.letters):
            letters = dict(enumerate(board.letters)) | dict(in_use)  # a joker keeps its letter
            self._clicked_cells = board.after_click(cell, [n for n, _ in in_use])
            self.edit("".join(letters[n] for n in self._clicked_cells))
