"""How a round is laid out and drawn."""

from collections.abc import Iterable
from datetime import date

from textual.containers import Container, Vertical
from textual.widget import Widget

from wordgame.play.lobby import Lobby
from wordgame.play.nudges import Nudges
from wordgame.play.room import Seat
from wordgame.screens.round import messages
from wordgame.screens.round.seated import SeatedScreen
from wordgame.widgets.fitted import Fitted
from wordgame.widgets.lines import aside
from wordgame.widgets.rank_meter import RankMeter
from wordgame.widgets.round_list import RoundList

_FLASH_SECONDS = 0.9
_RIVALS_SHOWN = 3


class RoundView(SeatedScreen):
    DEFAULT_CSS = """
    RoundView {
        #table { width: 100%; height: 1fr; }
        #side { padding: 0 0 0 2; }
        RankMeter, #rivals { margin-right: 2; }
        RoundList { margin-top: 1; }
        &.-short RoundList { margin-top: 0; }
        &.-short #rivals { max-height: 1; }
        &.-narrow #side { padding: 0 0 0 1; }
        &.-narrow RankMeter, &.-narrow #rivals { margin-right: 1; }

        &.-beside #table { layout: horizontal; }
        &.-beside BoardView { width: 49%; height: 1fr; margin-left: 1; }
        &.-beside #side { padding: 1 0 0 2; }
        &.-beside.-large #side { padding: 2 1 0 4; }
        &.-beside.-tall BoardView { margin: 1 0 0 1; }
        &.-beside.-narrow BoardView, &.-beside.-short BoardView { width: 17; margin: 0; }
        &.-beside.-short #side { padding: 0 0 0 1; }
        &.-beside.-narrow.-tall #table { layout: vertical; }
        &.-beside.-narrow.-tall BoardView { width: 1fr; height: 58%; min-height: 19; margin: 0; }
        &.-beside.-narrow Toast { width: 21; padding: 0; }

        &.-above BoardView { height: 8; }
        &.-above.-short BoardView { height: 3; }
        &.-above.-tall BoardView { height: 40%; margin-bottom: 1; }
        &.-above.-large #side { padding: 0 8; }
    }
    """

    def __init__(self, lobby: Lobby, seat: Seat, day: date | None) -> None:
        title, self._detail = messages.heading(seat.round.deal, day)
        super().__init__(lobby, seat, title)
        self.add_class("-above" if len(self.round.board.rows) == 1 else "-beside")
        self._meter = RankMeter(self.round)
        self._rivals = Fitted(lambda size: messages.rival_lines(seat, size), id="rivals")
        gives_tips = not self.profile.settings.has_finished_a_round
        self.word_list = RoundList(self.round, gives_tips=gives_tips)
        self.nudges = Nudges(seat)
        self._flash_ends = 0.0
        self._rival_rows = -1

    def parts(self) -> Iterable[Widget]:
        yield self.top_bar
        if self.room.time_left is not None:
            yield self.clock_bar
        side = Vertical(self._meter, self._rivals, self.word_list, id="side")
        yield from (Container(self.view, side, id="table"), self.message, self.field)

    def flash(self, *, promoted: bool, gold: bool) -> None:
        self._flash_ends = self.profile.clock.seconds() + _FLASH_SECONDS
        self.view.is_gold, self._meter.is_new_rank = gold, promoted
        if promoted or gold:
            self.set_timer(1.1 * _FLASH_SECONDS, self.fade)

    def fade(self) -> None:
        if self.profile.clock.seconds() >= self._flash_ends:
            self.flash(promoted=False, gold=False)

    def redraw(self, key_in_view: str = "") -> None:
        super().redraw()
        self.view.dimmed = self.round.board.spent(answer.key for answer in self.round.hidden)
        rules = aside(self.round.deal.rules.describe(clock=False))
        self.top_bar.details = self._detail, messages.letters_as_text(self.round), rules
        self._meter.refresh()
        picked = self.nudges.picked
        self.word_list.cursor = picked.key if picked else ""
        self.word_list.rearrange()
        self.word_list.bring_into_view(key_in_view)

    def show_figures(self) -> None:
        super().show_figures()
        rows = min(_RIVALS_SHOWN, len(self.seat.recordings) + len(self.room.seats) - 1)
        if rows != self._rival_rows:
            self._rival_rows = self._rivals.styles.height = rows
        self._rivals.redraw()
