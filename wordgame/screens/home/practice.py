"""Practice: one anagram card at a time, turned over when it is answered, and then a summary."""

from collections.abc import Iterable
from typing import ClassVar

from textual import events
from textual.binding import BindingType
from textual.containers import Center
from textual.content import Content
from textual.geometry import Size
from textual.widget import Widget

from wordgame.game.boards.board import Board
from wordgame.play.attempt import NO_CLUE
from wordgame.play.lobby import Lobby
from wordgame.play.practice import Practice
from wordgame.play.review import Review
from wordgame.screens.common.base import ENTER, key
from wordgame.screens.common.typing_screen import TypingScreen
from wordgame.screens.home import practice_panel as panel
from wordgame.screens.home.practice_help import PracticeHelpScreen
from wordgame.widgets.big_word import BigWord
from wordgame.widgets.board.view import BoardView
from wordgame.widgets.fitted import Fitted
from wordgame.widgets.fraction_bar import FractionBar
from wordgame.widgets.key_bar import KeyBar
from wordgame.widgets.lines import aside, bad, good, stacked
from wordgame.widgets.top_bar import TopBar
from wordgame.words.folding import fold

_WELCOME = "Each time that you solve a card, it waits longer before it comes back."
_LEAST_WIDTH = 10
_NEXT_DECK = key("tab", "next_deck", "Deck", "Tab")
_STOP = key("escape", "stop", "Stop", "Esc")
_HELP = key("f2", "help", "Help", "F2")
_UNDO = key("ctrl+z", "undo", "Undo", "^Z")


class PracticeScreen(TypingScreen):
    """A letter typed at a card's back begins the next card's word, so no key is lost."""

    DEFAULT_CSS = """
    PracticeScreen {
        BoardView { width: 100%; height: 8; margin-bottom: 1; }
        BigWord { display: none; }
        #table { height: 1fr; }
        #card { width: 100%; max-width: 110; height: 100%; padding: 0 2; }
        KeyBar.back, KeyBar.summary { display: none; }
        &.-back KeyBar, &.-summary KeyBar { display: none; }
        &.-back KeyBar.back, &.-summary KeyBar.summary { display: block; }
        &.-back .entry, &.-summary .entry { display: none; }
        &.-tall BoardView { height: 30%; margin: 2 0; }
        &.-large BoardView { height: 40%; margin: 0; }
        &.-large.-front BigWord { display: block; margin-bottom: 1; }
        &.-large.-front #table { max-height: 6; }
        &.-large GuessField, &.-large MessageArea { width: 110; }
        &.-large MessageArea { padding: 0 3; }
        &.-short BoardView { height: 3; margin: 0; }
        &.-short.-back BoardView, &.-short.-summary BoardView { display: none; }
        &.-narrow #card { padding: 0 1; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        key("question_mark", "hint", "Hint", "?"),
        key("ctrl+t", "clue", "Clue", "^T"),
        key("space", "shuffle", "Shuffle", "Space"),
        key("ctrl+s", "sort", "Sort", "^S"),
        key("ctrl+r", "give_up", "Show", "^R"),
        _NEXT_DECK,
        _STOP,
        _HELP,
        key("ctrl+z", "undo"),
        key("down", "scroll(1)"),
        key("up", "scroll(-1)"),
        key("pagedown", "page(1)"),
        key("pageup", "page(-1)"),
    ]

    def __init__(self, lobby: Lobby, practice: Practice) -> None:
        super().__init__(lobby, BoardView(Board("")))
        self._practice = practice
        self._review: Review | None = None
        """The card whose back is on show."""
        self._has_stopped = False
        self._top_line = 0
        self._top_bar, self._done_bar = TopBar("Practice"), FractionBar()
        self._big_word = BigWord()
        self._card = Fitted(self._draw_card, "card")
        self.field.prompt = "Type the word"

    def parts(self) -> Iterable[Widget]:
        back = KeyBar([key(ENTER, "submit", "Next", "Enter"), _UNDO, _STOP, _HELP])
        undo = [_UNDO] if self._practice.total else []
        summary = KeyBar([key(ENTER, "submit", "Home", "Enter"), *undo, _HELP])
        yield from (self._top_bar, self._done_bar, self.view, self._big_word)
        yield Center(self._card, id="table")
        yield from (Center(part, classes="entry") for part in (self.message, self.field))
        yield from (back.add_class("back"), summary.add_class("summary"))

    def shown_keys(self) -> Iterable[object]:
        return (k for k in self.BINDINGS if k != _NEXT_DECK or self._practice.has_other_decks)

    def on_mount(self) -> None:
        self._show()

    @property
    def _is_over(self) -> bool:
        return not self._review and (self._has_stopped or not self._practice.left)

    @property
    def _is_asking(self) -> bool:
        return not (self._review or self._is_over)

    # Answering

    def edit(self, guess: str) -> None:
        super().edit(guess)
        self._big_word.typed = self.field.typed

    def type_character(self, char: str) -> None:
        if char.isalpha() and self._review and self._practice.left:
            self._show()
        if self._is_asking:
            super().type_character(char)

    def action_click_tile(self, cell: int) -> None:
        if self._is_asking:
            super().action_click_tile(cell)

    def action_submit(self) -> None:
        if self._is_over:
            self.navigator.action_home()
        elif self._review:
            self._show()
        else:
            super().action_submit()

    def submit(self, guesses: list[str]) -> None:
        for guess in guesses:
            if self._has_stopped or not self._practice.left:
                return
            if self._review:
                self._show()
            place, said = self._practice.place, self._practice.answer(guess)
            if isinstance(said, Review):
                self._show_back(said, place)
            else:
                self._tell((good if said.is_right else bad)(said.text))

    def action_give_up(self) -> None:
        if self._is_asking:
            place = self._practice.place
            self._show_back(self._practice.give_up(), place)

    def action_hint(self) -> None:
        if self._is_asking:
            attempt = self._practice.attempt
            self._tell(Content(attempt.hint()) + aside(f" {attempt.cost_of_hints}"))

    def action_clue(self) -> None:
        if self._is_asking:
            attempt = self._practice.attempt
            self._tell(aside(attempt.cost_of_hints if attempt.clue() else NO_CLUE))

    def action_shuffle(self) -> None:
        if self._is_asking:
            self._practice.shuffle()
            self._show_rack()
        elif self._review:
            self._show()

    def action_sort(self) -> None:
        if self._is_asking:
            self._practice.sort()
            self._show_rack()
            self.say(aside("Every card comes sorted, until you shuffle."))

    # The sitting

    def action_undo(self) -> None:
        if self._practice.undo():
            self._has_stopped = False
            self._show()
            self.say(aside("The last rating is undone."))
        else:
            self.say(aside("There is nothing to undo."))

    def action_next_deck(self) -> None:
        if self._is_asking and self._practice.has_other_decks:
            self._practice.next_deck()
            self._show()

    def action_stop(self) -> None:
        if self._is_over or not self._practice.reviews:
            self.navigator.action_home()
        else:
            self._has_stopped = True
            self._show()

    def action_help(self) -> None:
        self.app.push_screen(PracticeHelpScreen(self.lobby))

    def action_scroll(self, lines: int) -> None:
        self._top_line = max(0, self._top_line + lines)
        self._card.redraw()

    def action_page(self, pages: int) -> None:
        self.action_scroll(pages * max(1, self._card.size.height - 1))

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self.action_scroll(1)

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self.action_scroll(-1)

    # Drawing

    def _show(self) -> None:
        """The front of the card in hand or, after the last, the summary."""
        self._turn(None)
        is_first = self._is_asking and not self._practice.reviews
        self.say(aside((self._practice.caveat or _WELCOME) if is_first else ""))
        self._top_bar.figures = Content(self._practice.place if self._is_asking else "")
        if self._is_asking:
            self._show_rack()
        else:
            self._show_tiles("done", "", "", is_gold=True)

    def _show_back(self, review: Review, place: str) -> None:
        card = review.attempt.card
        self._turn(review)
        self._top_bar.figures = Content(place)
        word = fold(review.word, card.keep)
        self._show_tiles(word, card.keep, card.deck_name, is_gold=review.solved)

    def _turn(self, review: Review | None) -> None:
        self._review, self._top_line = review, 0
        done = len(self._practice.reviews)
        self._done_bar.fraction = done / max(1, done + self._practice.left)
        self.update_classes(
            {"-front": self._is_asking, "-back": review is not None, "-summary": self._is_over}
        )
        self.edit("")
        self._card.refresh()

    def _show_rack(self) -> None:
        practice = self._practice
        self._show_tiles(practice.board.letters, practice.keep, practice.deck, is_gold=False)
        self._top_bar.details += (aside(practice.board.written(practice.keep)),)
        self.edit(self.guess)

    def _show_tiles(self, letters: str, keep: str, deck: str, *, is_gold: bool) -> None:
        self.view.board, self.view.keep, self.view.is_gold = Board(letters), keep, is_gold
        self._top_bar.details = (Content(deck),)

    def _tell(self, message: Content) -> None:
        self.say(message)
        self._card.redraw()

    def _draw_card(self, size: Size) -> Content:
        practice, width = self._practice, max(size.width, _LEAST_WIDTH)
        if self._review:
            lines = panel.back(self._review, width)
        elif self._is_over:
            lines = panel.summary(practice, width)
        else:
            lines = panel.front(practice.attempt, width)
        if len(lines) > size.height:
            lines = list(filter(None, lines))
        self._top_line = min(self._top_line, max(0, len(lines) - size.height))
        return stacked(*panel.window(lines, self._top_line, size.height))
