"""The round being played: its keys, its hints and its questions."""

from collections.abc import Callable, Iterable
from typing import ClassVar

from textual.binding import BindingType
from textual.content import Content

from wordgame.game import wording
from wordgame.game.answers import Answer
from wordgame.game.round import Refused
from wordgame.play.lobby import Lobby
from wordgame.play.own_seat import OwnSeat
from wordgame.screens.common.base import HELP, key
from wordgame.screens.round import messages
from wordgame.screens.round.pause import LastResort, PauseScreen
from wordgame.screens.round.view import RoundView
from wordgame.text import counted
from wordgame.widgets.lines import accented, aside, bad
from wordgame.widgets.rank_meter import RankMeter
from wordgame.words.rack import JOKER

_CLUE_SECONDS = 8
_SHUFFLE = key("space", "shuffle", "Shuffle", "Space")


class RoundScreen(RoundView):
    BINDINGS: ClassVar[list[BindingType]] = [
        key("question_mark", "hint", "Hint", "?"),
        key("ctrl+t", "clue", "Clue", "^T"),
        key("ctrl+l", "letter", "Letter", "^L"),
        _SHUFFLE,
        key("ctrl+s", "sort", "Sort", "^S"),
        key("ctrl+r", "end", "End", "^R"),
        key("escape", "pause", "Pause", "Esc"),
        HELP,
        key("up", "recall"),
        key("tab", "toggle_hints"),
        key("left", "pick(-1)"),
        key("right", "pick(1)"),
        key("pageup", "scroll_list(-1)"),
        key("pagedown", "scroll_list(1)"),
        key("asterisk,underscore,multiply", "choose_joker"),
    ]

    def __init__(self, lobby: Lobby, seat: OwnSeat) -> None:
        super().__init__(lobby, seat, seat.record.day)
        self.give_a_beat()
        self._own_seat = seat
        self._to_confirm: Callable[[], None] | None = None
        self._is_asking = False

    def shown_keys(self) -> Iterable[object]:
        shuffle = key("space", "shuffle", self.round.board.shuffle_verb, "Space")
        return (shuffle if binding == _SHUFFLE else binding for binding in self.BINDINGS)

    def on_mount(self) -> None:
        self.say(self._nudge() or aside(wording.instruction(self.round.deal)))

    # Guesses

    def edit(self, guess: str) -> None:
        if guess != self.guess:
            self._withdraw_question()
            if guess and (nudge := self._nudge()):
                self.say(nudge)
        super().edit(guess)

    def action_submit(self) -> None:
        confirmed = self._to_confirm
        self._withdraw_question()
        # A good word in the field is not thrown away.
        if not confirmed or isinstance(self.round.judge(self.guess), Answer):
            super().action_submit()
        if confirmed:
            confirmed()

    def submit(self, guesses: list[str]) -> None:
        self._withdraw_question()
        rank = self.round.standing.rank
        verdicts = self.seat.guess_all(guesses)
        accepted = [verdict for verdict in verdicts if isinstance(verdict, Answer)]
        promoted = bool(accepted) and self.round.standing.rank != rank
        self.last_guess = guesses[0] if len(guesses) == 1 else ""
        if len(verdicts) > 1:
            self.say(aside(f"Pasted {counted(len(guesses), 'line')}: {len(accepted)} accepted."))
        elif accepted:
            self.say(messages.accepted(accepted[0], self.seat, promoted=promoted))
        elif verdicts and isinstance(verdicts[0], Refused):
            self.say(bad(wording.refusal(verdicts[0], self.round.deal)))
        if accepted:
            is_perfect = promoted and self.round.standing.is_complete
            self.celebrate(accepted[-1], promoted=promoted)
            self.word_list.latest = accepted[-1].key
            self.redraw(self.word_list.latest)
            if is_perfect:
                self._offer_results(accepted[-1])

    def action_click_tile(self, cell: int) -> None:
        if self.round.board.letters[cell] == JOKER and cell not in dict(self.view.in_use):
            self.action_choose_joker()
        else:
            super().action_click_tile(cell)

    def action_choose_joker(self) -> None:
        if self.round.deal.rules.jokers:
            self._ask(messages.alphabet(self.round.deal), None)

    # Hints

    def action_hint(self) -> None:
        if self.round.standing.is_complete:
            self._offer_results()
        elif not self.round.deal.mode.hint_steps:
            (self.action_clue if self.nudges.has_a_clue_to_give else self.action_letter)()
        elif self.round.hint and not self.word_list.shows_hints:
            self.action_toggle_hints()
        elif self.seat.next_hint_reveals:
            self._confirm(wording.REVEAL_QUESTION, self._give_hint)
        else:
            self._give_hint()

    def _give_hint(self) -> None:
        if not self.round.standing.is_complete:
            self.seat.hint()
            self._show_hints(messages.hint_given(self.round.hint))
            self.word_list.scroll_home(animate=False, immediate=True)

    def action_toggle_hints(self) -> None:
        self._withdraw_question()
        if not self.round.hints_used:
            self.say(aside("There are no hints to show yet: ? gives one."))
        elif self.word_list.shows_hints:
            self.word_list.shows_hints = False
            self.redraw()
            self.say(aside("Tab shows the hints again."))
        else:
            self._show_hints()

    def action_pick(self, places: int) -> None:
        if self.round.hints_used:
            self.nudges.step(places)
            self._show_hints()

    def action_clue(self, picked: str = "") -> None:
        if self.round.standing.is_complete:
            self._offer_results()
            return
        if picked:
            self.nudges.ask_about(picked)
        else:
            self.nudges.ask()
        no_clue = self.nudges.why_no_clue() + (" ^L gives a letter." if self.nudges.picked else "")
        self._show_hints(None if self.nudges.clue else aside(no_clue))
        self.app.clear_notifications()
        if self.nudges.clue and self.message.is_cut:
            self.notify(self.nudges.clue, timeout=_CLUE_SECONDS, markup=False)

    def action_letter(self) -> None:
        def uncover() -> None:
            # The word may have been in the field, and found, when Enter confirmed.
            if self.round.hidden == hidden and (word := self.nudges.uncover()):
                missed = bad(f"{self.round.deal.capitals(word.word)} counts as missed")
                self._show_hints(missed if self.round.is_revealed(word) else None)

        hidden = self.round.hidden
        if self.nudges.next_letter_spells_out:
            self._confirm(wording.SPELL_OUT_QUESTION, uncover)
        else:
            uncover()

    def _show_hints(self, message: Content | None = None) -> None:
        self._withdraw_question()
        self.word_list.shows_hints = bool(self.round.hints_used)
        picked = self.nudges.picked
        self.redraw(picked.key if picked else "")
        self.say(message or self._nudge())

    def _nudge(self) -> Content:
        return messages.nudge(self.round, self.nudges) if self.word_list.shows_hints else Content()

    def action_scroll_list(self, pages: int) -> None:
        self.word_list.scroll_relative(
            y=pages * max(1, self.word_list.size.height - 1), animate=False
        )

    # Questions, and leaving

    def action_end(self) -> None:
        self._confirm(wording.END_QUESTION, self.seat.end)

    def action_pause(self) -> None:
        if self._is_asking:
            self._withdraw_question()
        else:
            self.seat.pause()
            seat, meter = self._own_seat, RankMeter(self.round)
            title = wording.title(self.round.deal, seat.record.day)
            discarding = LastResort("Discard", "as if never played", lambda: self.discard(seat))
            self.app.push_screen(
                PauseScreen(self.lobby, seat, title, self.leave, discarding, meter)
            )

    def _offer_results(self, last: Answer | None = None) -> None:
        said = f"{wording.acceptance(last, self.round)[0]}  " if last else ""
        self._ask(accented(f"★ Perfect! {said}Enter for the results, or type on."), self.seat.end)

    def _confirm(self, question: str, action: Callable[[], None]) -> None:
        self._ask(messages.confirmation(question), action)

    def _ask(self, question: Content, on_enter: Callable[[], None] | None) -> None:
        self._is_asking, self._to_confirm = True, on_enter
        self.say(question)

    def _withdraw_question(self) -> None:
        if self._is_asking:
            self._is_asking, self._to_confirm = False, None
            self.say(self._nudge())

    def leave(self) -> None:
        self.navigator.open_round(self._own_seat)
