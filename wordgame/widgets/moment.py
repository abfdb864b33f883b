"""A moment: a word spelled out in tiles, over whatever is there, until a key or a little time."""

from collections.abc import Callable

from textual.app import ComposeResult
from textual.content import Content
from textual.timer import Timer
from textual.widget import Widget
from textual.widgets import Static

from wordgame.game.boards.board import Board
from wordgame.widgets.board.view import BoardView

_SECONDS_A_TILE = 0.06


class Moment(Widget):
    """A moment takes no input, so it can neither delay a key nor drop one."""

    DEFAULT_CSS = """
    Moment {
        display: none; width: 100%; background: $background; align: center middle;
        BoardView { width: 100%; height: 1fr; max-height: 14; margin: 0; }
        Static { height: 1; text-align: center; text-wrap: nowrap; text-overflow: ellipsis; }
    }
    """

    def __init__(self, seconds: Callable[[], float], id: str) -> None:
        super().__init__(id=id)
        self._seconds = seconds
        self.tiles, self._caption = BoardView(Board(""), clickable=False), Static()
        self._began = self._lasts = 0.0
        self._moves = False
        self._timer: Timer | None = None

    def compose(self) -> ComposeResult:
        yield from (self.tiles, self._caption)

    def play(
        self, letters: str, caption: Content, lasts: float, *, moves: bool, gold: bool
    ) -> None:
        """With `moves`, the tiles turn over one after another."""
        self.tiles.board, self.tiles.is_gold = Board(letters), gold
        self._caption.update(caption, layout=False)
        self._began, self._lasts, self._moves = self._seconds(), lasts, moves
        self.display = True
        self.advance()

    def advance(self) -> None:
        self._stop_timer()
        passed, letters = self._seconds() - self._began, self.tiles.board.letters
        if passed >= self._lasts:
            self.display = False
            return
        turned = int(passed / _SECONDS_A_TILE) if self._moves else len(letters)
        self.tiles.dimmed = frozenset(range(turned + 1, len(letters)))
        lit = range(len(letters)) if not self.tiles.is_gold else range(turned, turned + 1)
        self.tiles.in_use = tuple((n, letters[n]) for n in lit if n <= turned and n < len(letters))
        wait = _SECONDS_A_TILE if turned < len(letters) else self._lasts - passed
        self._timer = self.set_timer(wait, self.advance)

    def dismiss(self) -> None:
        if self.display:
            self._stop_timer()
            self.display = False

    def _stop_timer(self) -> None:
        if self._timer:
            self._timer.stop()
