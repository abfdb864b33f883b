"""A round of a match. Nothing here tells how long a word there is, or what the opponent has."""

from collections.abc import Iterable
from typing import ClassVar

from textual.binding import BindingType
from textual.content import Content
from textual.geometry import Size
from textual.widget import Widget

from wordgame.game import wording
from wordgame.game.answers import Answer
from wordgame.play.lobby import Lobby
from wordgame.play.match import Match
from wordgame.play.own_seat import OwnSeat
from wordgame.screens.common.base import HELP, key
from wordgame.screens.match.scoreboard import running_score, scoreboard
from wordgame.screens.round import messages
from wordgame.screens.round.pause import LastResort, PauseScreen
from wordgame.screens.round.seated import SeatedScreen
from wordgame.text import counted
from wordgame.widgets.fitted import Fitted
from wordgame.widgets.lines import accented, aside, bad, centred, stacked


class DeclaringScreen(SeatedScreen):
    DEFAULT_CSS = """
    DeclaringScreen {
        BoardView { height: 8; }
        #standing { height: 1fr; padding: 0 2; content-align: left middle; text-wrap: nowrap; }
        &.-short BoardView { height: 3; }
        &.-tall BoardView { height: 40%; }
        &.-narrow #standing { padding: 0 1; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        key("space", "shuffle", "Shuffle", "Space"),
        key("ctrl+s", "sort", "Sort", "^S"),
        key("ctrl+r", "declare", "Declare now", "^R"),
        key("escape", "pause", "Pause", "Esc"),
        HELP,
        key("up", "recall"),
    ]

    def __init__(self, lobby: Lobby, match: Match, seat: OwnSeat) -> None:
        super().__init__(lobby, seat, "Match")
        self.give_a_beat()
        self._match, self._record = match, seat.record
        self._standing = Fitted(self._draw_standing, "standing")

    def parts(self) -> Iterable[Widget]:
        return self.top_bar, self.clock_bar, self.view, self._standing, self.message, self.field

    def on_mount(self) -> None:
        match = self._match
        self.top_bar.details = Content(f"You {match.against}"), aside(match.place)
        first = f" Be quicker than {match.opponent.title}." if match.is_conundrum else ""
        self.say(aside(wording.instruction(self.round.deal) + first))

    def figures(self) -> Content:
        return messages.clock(self.seat) + running_score(self._match)

    def redraw(self) -> None:
        super().redraw()
        self._standing.refresh()

    def _draw_standing(self, size: Size) -> Content:
        said = aside("No word yet")
        for answer in self.round.scoring:
            length = aside(f"  {counted(len(answer.key), 'letter')}")
            said = (
                aside("Your word  ")
                + accented(" ".join(self.round.deal.capitals(answer.word)))
                + length
            )
        board = scoreboard(self._match, size.width) if size.height >= 6 else []
        return stacked(centred(said, size.width), Content(), *board)

    def submit(self, guesses: list[str]) -> None:
        self.last_guess = guesses[-1]
        for verdict in self.seat.guess_all(guesses)[-1:]:
            if isinstance(verdict, Answer):
                self.say(messages.accepted(verdict, self.seat, promoted=False))
            else:
                self.say(bad(wording.refusal(verdict, self.round.deal)))

    def action_declare(self) -> None:
        self.action_submit()
        self.seat.end()

    def action_pause(self) -> None:
        def resign() -> None:
            self._match.resign()
            self.navigator.show_match(self._match)

        self.seat.pause()
        resigning = LastResort("Resign", "the match is lost", resign)
        self.app.push_screen(PauseScreen(self.lobby, self.seat, "Match", self.leave, resigning))

    def leave(self) -> None:
        self._match.catch_up(self._record)
        self.navigator.show_match(self._match, was_interrupted=bool(self.seat.interruption))
