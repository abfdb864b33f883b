"""A screen that plays from a seat. It tells the room when the letters can be seen."""

import asyncio

from textual import events
from textual.content import Content
from textual.timer import Timer

from wordgame.game import wording
from wordgame.play.lobby import Lobby
from wordgame.play.room import Seat
from wordgame.screens.common.base import PlayerInput
from wordgame.screens.common.typing_screen import TypingScreen
from wordgame.screens.round import messages
from wordgame.widgets.board.view import BoardView
from wordgame.widgets.fraction_bar import FractionBar
from wordgame.widgets.top_bar import TopBar

_TICK_SECONDS = 0.2
_BEATS, _SECONDS_A_BEAT = 3, 0.6


class SeatedScreen(TypingScreen):
    def __init__(self, lobby: Lobby, seat: Seat, title: str) -> None:
        self.seat, self.room, self.round = seat, seat.room, seat.round
        deal = self.round.deal
        super().__init__(lobby, BoardView(deal.board, values=deal.mode.tile_values(deal.language)))
        self.view.keep = deal.language.keep
        self.top_bar, self.clock_bar = TopBar(title), FractionBar()
        self.last_guess = ""
        self._moves_drawn = self._beats_left = 0
        self._ticker: Timer | None = None

    def leave(self) -> None:
        """The round is over."""
        raise NotImplementedError

    def give_a_beat(self) -> None:
        """Where a clock is about to start, count down to it, with the letters hidden."""
        if self.round.deal.rules.has_a_clock and not self.room.elapsed and not self.round.moves:
            self._beats_left = _BEATS

    @property
    def is_getting_ready(self) -> bool:
        return self._beats_left > 0

    def count_down(self, beats: int = 1) -> None:
        if self.is_getting_ready:
            self._beats_left = max(0, self._beats_left - beats)
            self.view.dimmed = frozenset()
            self.redraw()
            self._look()
        if self.is_getting_ready:
            self.set_timer(_SECONDS_A_BEAT, self.count_down)

    def on_mount(self) -> None:
        self._ticker = self.set_interval(_TICK_SECONDS, self.tick, pause=True)
        self.room.listen(self._room_changed)
        self.redraw()

    def on_unmount(self) -> None:
        self.room.stop_listening(self._room_changed)

    def redraw(self) -> None:
        self._moves_drawn = len(self.round.moves)
        board = self.view.board = self.round.board
        self.field.prompt = "Type a word"
        if self.is_getting_ready:
            middle, blank = len(board.letters) // 2, " " * len(board.letters)
            self.view.board = type(board)(
                f"{blank[:middle]}{self._beats_left}{blank[middle + 1 :]}"
            )
            self.view.dimmed = frozenset(range(len(blank))) - {middle}
            self.field.prompt = "Get ready. Any key starts now"
        self.edit(self.guess)
        self.show_figures()

    def figures(self) -> Content:
        return messages.figures(self.seat)

    def show_figures(self) -> None:
        self.top_bar.figures = self.figures()
        if (left := self.room.time_left) is not None:
            rules = self.round.deal.rules
            self.clock_bar.fraction = left / rules.seconds
            self.clock_bar.is_urgent = wording.is_late(left, rules)

    def _room_changed(self) -> None:
        # Woken at once, the screen would paint half of a guess, and the rest a frame later.
        asyncio.get_running_loop().call_soon(self.call_later, self._catch_up)

    def _catch_up(self) -> None:
        """Moves may be this screen's, another seat's, or another game's on the same round."""
        if len(self.round.moves) != self._moves_drawn:
            self.redraw()
        self.show_figures()
        if self.seat.is_over and self.is_active:
            self.leave()

    # Whether the letters can be seen

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        self._look()
        self._catch_up()

    def shown(self) -> None:
        self.count_down(0)
        self._look()
        self._catch_up()

    def on_screen_suspend(self) -> None:
        self._look()

    def on_resize(self) -> None:
        self._look()

    def _look(self) -> None:
        is_looking = self.ready.is_set() and self.is_active and not self.is_too_small
        is_looking = is_looking and not self.is_getting_ready
        (self.seat.resume if is_looking else self.seat.pause)()
        if self._ticker and self.round.deal.rules.has_a_clock:
            (self._ticker.resume if is_looking else self._ticker.pause)()

    def tick(self) -> None:
        self.room.tick()
        self._catch_up()

    # Input

    def is_listening(self, event: PlayerInput) -> bool:
        """A key ends the beat, and then acts as usual. A click or a space only ends it."""
        key = event.key if isinstance(event, events.Key) else ""
        only_skips = self.is_getting_ready and (isinstance(event, events.MouseUp) or key == "space")
        if key not in ("escape", "f2"):
            self.count_down(_BEATS)
        self._look()
        self.room.tick()
        return not (self.seat.is_over or only_skips)

    async def receive(self, event: PlayerInput) -> bool:
        is_taken = await super().receive(event)
        if self.seat.is_over or len(self.round.moves) != self._moves_drawn:
            self._catch_up()
        return is_taken

    def edit(self, guess: str) -> None:
        super().edit(guess)
        self.seat.typed = self.guess

    def action_recall(self) -> None:
        self.edit(self.last_guess or self.guess)

    def action_shuffle(self) -> None:
        self.seat.shuffle()

    def action_sort(self) -> None:
        self.seat.sort()
