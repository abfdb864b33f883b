"""How a round is laid out and drawn."""

from collections.abc import Iterable
from datetime import date

from textual.containers import Container, Vertical
from textual.content import Content
from textual.widget import Widget

from wordgame.game import wording
from wordgame.game.answers import Answer
from wordgame.play.lobby import Lobby
from wordgame.play.nudges import Nudges
from wordgame.play.room import Seat
from wordgame.screens.common.base import PlayerInput
from wordgame.screens.round import messages
from wordgame.screens.round.seated import SeatedScreen
from wordgame.widgets.big_word import BigWord
from wordgame.widgets.fitted import Fitted
from wordgame.widgets.lines import accented, aside, good
from wordgame.widgets.moment import Moment
from wordgame.widgets.rank_meter import RankMeter
from wordgame.widgets.round_list import RoundList

_RANK_SECONDS, _FULL_WORD_SECONDS, _PERFECT_SECONDS = 1.4, 2.2, 4.0
_RIVALS_SHOWN = 3


class RoundView(SeatedScreen):
    DEFAULT_CSS = """
    RoundView {
        #table { width: 100%; height: 1fr; layers: base over; }
        #side { padding: 0 0 0 2; layers: base over; }
        #letters { width: 100%; height: 8; }
        #letters BoardView { height: 1fr; }
        BigWord, #meanings { display: none; }
        RankMeter, #rivals { margin-right: 2; }
        RoundList { margin-top: 1; }
        #banner { layer: over; dock: top; height: 1fr; padding: 5 0 6 0; }
        #badge { layer: over; dock: top; height: 5; padding-right: 1; }
        &.-short RoundList { margin-top: 0; }
        &.-short #rivals { max-height: 1; }
        &.-short #banner { padding: 2 0 1 0; }
        &.-short #badge { height: 2; }
        &.-tall #banner { padding: 8 0 10 0; }
        &.-large BigWord { display: block; }
        &.-beside.-large #meanings { display: block; height: 35%; margin: 1 2 0 0; }
        #meanings { text-wrap: nowrap; text-overflow: ellipsis; }
        &.-large #badge { height: 7; }
        &.-narrow #side { padding: 0 0 0 1; }
        &.-narrow RankMeter, &.-narrow #rivals { margin-right: 1; }

        &.-beside #table { layout: horizontal; }
        &.-beside #letters { width: 49%; height: 1fr; margin-left: 1; }
        &.-beside #side { padding: 1 0 0 2; }
        &.-beside.-large #side { padding: 2 1 0 4; }
        &.-beside.-tall #letters { margin: 1 0 0 1; }
        &.-beside.-narrow #letters, &.-beside.-short #letters { width: 17; margin: 0; }
        &.-beside.-short #side { padding: 0 0 0 1; }
        &.-beside.-narrow.-tall #table { layout: vertical; }
        &.-beside.-narrow.-tall #letters { width: 1fr; height: 58%; min-height: 19; margin: 0; }
        &.-beside.-narrow Toast { width: 21; padding: 0; }

        &.-above.-short #letters { height: 3; }
        &.-above.-tall #letters { height: 40%; margin-bottom: 1; }
        &.-above.-large #letters { height: 52%; }
        &.-above.-large #side { padding: 0 8; }
    }
    """

    def __init__(self, lobby: Lobby, seat: Seat, day: date | None) -> None:
        title, self._detail = messages.heading(seat.round.deal, day)
        super().__init__(lobby, seat, title)
        self.add_class("-above" if len(self.round.board.rows) == 1 else "-beside", update=False)
        self._meter, self._big_word = RankMeter(self.round), BigWord()
        self._rivals = Fitted(lambda size: messages.rival_lines(seat, size), id="rivals")
        self._meanings = Fitted(lambda size: messages.meanings(seat.round, size), id="meanings")
        seconds = self.profile.clock.seconds
        self.banner, self.badge = Moment(seconds, "banner"), Moment(seconds, "badge")
        gives_tips = not self.profile.settings.has_finished_a_round
        self.word_list = RoundList(self.round, gives_tips=gives_tips)
        self.nudges = Nudges(seat)
        self._rival_rows = -1

    def parts(self) -> Iterable[Widget]:
        yield self.top_bar
        if self.room.time_left is not None:
            yield self.clock_bar
        letters = Vertical(self.view, self._big_word, id="letters")
        side = Vertical(self._meter, self._rivals, self.word_list, self._meanings, id="side")
        yield from (Container(letters, side, id="table"), self.message, self.field)

    def shown(self) -> None:
        """The moments are mounted after the first frame, which they would only delay."""
        super().shown()
        self.query_one("#table").mount(self.banner)
        self.query_one("#side").mount(self.badge)

    async def receive(self, event: PlayerInput) -> bool:
        self.banner.dismiss()
        return await super().receive(event)

    def celebrate(self, answer: Answer, *, promoted: bool) -> None:
        """Perfect or a full word covers the table. A new rank leaves the letters in view."""
        standing, deal, settings = self.round.standing, self.round.deal, self.profile.settings
        moment, gold = self.banner, True
        if promoted and standing.is_complete:
            letters, lasts = standing.rank, _PERFECT_SECONDS
            caption = accented(f"★ {wording.target(self.round).rstrip('!')}! ★")
        elif answer in self.round.full_words:
            letters, lasts = answer.key, _FULL_WORD_SECONDS
            caption = accented(f"★ Every letter! {deal.mode.earned(answer)} ★")
        elif promoted:
            moment, gold, letters, lasts = self.badge, False, standing.rank, _RANK_SECONDS
            caption = good("A new rank")
        else:
            return
        moment.tiles.big_letters, moment.tiles.keep = settings.big_letters, deal.language.keep
        if moment.is_mounted:
            moment.play(letters.lower(), caption, lasts, moves=settings.motion, gold=gold)

    def edit(self, guess: str) -> None:
        super().edit(guess)
        self._big_word.typed = self.field.typed

    def redraw(self, key_in_view: str = "") -> None:
        super().redraw()
        letters = Content() if self.is_getting_ready else messages.letters_as_text(self.round)
        if not self.is_getting_ready:
            self.view.dimmed = self.round.board.spent(answer.key for answer in self.round.hidden)
        rules = aside(self.round.deal.rules.describe(clock=False))
        self.top_bar.details = self._detail, letters, rules
        self._meter.refresh()
        self._meanings.refresh()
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
