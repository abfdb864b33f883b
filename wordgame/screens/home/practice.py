"""Practice: one anagram card at a time."""

from collections.abc import Iterable
from typing import ClassVar

from textual.binding import BindingType
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Static

from wordgame.game.boards.board import Board
from wordgame.play.attempt import Review
from wordgame.play.lobby import Lobby
from wordgame.play.practice import Practice
from wordgame.screens.common.base import HELP, key
from wordgame.screens.common.typing_screen import TypingScreen
from wordgame.widgets.board.view import BoardView
from wordgame.widgets.fraction_bar import FractionBar
from wordgame.widgets.lines import aside, bad, good, stacked, strong
from wordgame.widgets.top_bar import TopBar

_WELCOME = "Each time that you solve a card, it waits longer before it comes back."
_NEXT_DECK = key("tab", "next_deck", "Next deck", "Tab")


class PracticeScreen(TypingScreen):
    """An answer's definition stays on show while the next card is played."""

    DEFAULT_CSS = """
    PracticeScreen {
        BoardView { width: 100%; height: 1fr; }
        #last-card {
            height: 7; margin: 0 1; padding: 0 1; background: $panel; border: inner $panel;
        }
        &.-large #last-card { height: 12; margin: 0 24 1 24; padding: 1 3; }
        &.-short BoardView { height: 3; }
        &.-short #last-card { height: 1fr; margin: 0; border: none; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        key("question_mark", "hint", "Hint", "?"),
        key("space", "shuffle", "Shuffle", "Space"),
        key("ctrl+s", "sort", "Sort", "^S"),
        key("ctrl+r", "give_up", "Show", "^R"),
        _NEXT_DECK,
        key("escape", "app.home", "Home", "Esc"),
        HELP,
    ]

    def __init__(self, lobby: Lobby, practice: Practice) -> None:
        super().__init__(lobby, BoardView(Board("")))
        self._practice = practice
        self._top_bar, self._done_bar = TopBar("Practice"), FractionBar()
        self._last_card = Static(aside(_WELCOME), id="last-card")

    def parts(self) -> Iterable[Widget]:
        return self._top_bar, self._done_bar, self.view, self._last_card, self.message, self.field

    def shown_keys(self) -> Iterable[object]:
        return (k for k in self.BINDINGS if k != _NEXT_DECK or self._practice.has_other_decks)

    def on_mount(self) -> None:
        self._turn_card()

    def action_submit(self) -> None:
        if self._practice.left:
            super().action_submit()
        else:
            self.navigator.action_home()

    def submit(self, guesses: list[str]) -> None:
        for guess in guesses:
            if self._practice.left:
                said = self._practice.answer(guess)
                if isinstance(said, Review):
                    self._show_review(said)
                else:
                    self.say((good if said.is_right else bad)(said.text))
                    self._show_found()

    def action_hint(self) -> None:
        if self._practice.left:
            self.say(aside(self._practice.attempt.hint()))

    def action_shuffle(self) -> None:
        if self._practice.left:
            self._practice.shuffle()
            self._show_letters()

    def action_sort(self) -> None:
        self._practice.sort()
        self._show_letters()

    def action_next_deck(self) -> None:
        if self._practice.has_other_decks:
            self._practice.next_deck()
            self._turn_card()

    def action_give_up(self) -> None:
        if self._practice.left:
            self._show_review(self._practice.give_up())

    def _show_found(self) -> None:
        attempt = self._practice.attempt
        if attempt.found:
            so_far = stacked(strong(attempt.task), Content(", ".join(attempt.found)))
            self._last_card.update(so_far, layout=False)

    def _show_review(self, review: Review) -> None:
        verdict = (good if review.solved else bad)(review.text)
        self._last_card.update(stacked(verdict, Content(review.details)), layout=False)
        self._turn_card()

    def _turn_card(self) -> None:
        practice = self._practice
        self.field.prompt = "Type the word" if practice.left else "Enter goes home"
        self._done_bar.fraction = 1 - practice.left / max(1, practice.total)
        self._top_bar.figures = Content(practice.place if practice.left else "")
        self.edit("")
        self._show_letters()
        self.say(aside(practice.attempt.task) if practice.left else strong(practice.summary))

    def _show_letters(self) -> None:
        board, self.view.keep = self._practice.board, self._practice.keep
        self.view.board = board if board.letters else Board("done")
        self.view.is_gold = not board.letters
        self._top_bar.details = Content(self._practice.deck), aside(board.written(self.view.keep))
        self.edit(self.guess)
