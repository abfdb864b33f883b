"""The results: the full word, the standing, and every solution."""

from collections.abc import Iterable
from typing import ClassVar

from textual.binding import BindingType
from textual.containers import Container, Horizontal, Vertical
from textual.content import Content
from textual.geometry import Size
from textual.widget import Widget
from textual.widgets import Static

from wordgame.errors import WordgameError
from wordgame.game import wording
from wordgame.game.boards.board import Board
from wordgame.game.ranks import PERFECT
from wordgame.game.results import sections, showpiece
from wordgame.game.rivals import sharing, verdicts
from wordgame.play.lobby import Lobby
from wordgame.play.outcome import Outcome
from wordgame.play.own_seat import OwnSeat
from wordgame.screens.common.after_play import AfterPlayScreen
from wordgame.screens.common.base import BACK, HELP, key
from wordgame.screens.round import messages
from wordgame.screens.round.word_details import details
from wordgame.store.word_files import Change
from wordgame.text import listed
from wordgame.widgets.board.view import BoardView
from wordgame.widgets.fitted import Fitted
from wordgame.widgets.lines import accented, aside, bad, good, stacked, strong
from wordgame.widgets.rank_meter import RankMeter
from wordgame.widgets.result_list import ResultList
from wordgame.widgets.tab_strip import TabStrip
from wordgame.widgets.top_bar import TopBar
from wordgame.words.player_words import NO_PLAYER_WORDS, spellings_of

_WAVE_STEP_SECONDS = 0.09
_WAVES = 2
_AGAIN = key("ctrl+n", "again", "Play again", "^N")
_HOME = key("escape", "leave", "Home", "Esc")


class ResultsScreen(AfterPlayScreen):
    """No letter and no Enter does anything here, so a late guess can do no harm."""

    DEFAULT_CSS = """
    ResultsScreen {
        BoardView { width: 100%; height: 6; margin-bottom: 1; }
        RankMeter, #news { margin: 0 2; }
        #news { height: auto; max-height: 5; }
        TabStrip { margin: 1 1 0 1; }
        #words { layout: horizontal; width: 100%; height: 1fr; padding: 0 1; }
        #lists { height: 1fr; padding-top: 1; }
        .column { display: none; padding-left: 1; }
        .column.-current { display: block; }
        .title { display: none; height: 2; color: $muted; }
        .-current .title { color: $accent; text-style: bold; }
        #details { width: 32; height: 1fr; padding: 0 1; background: $panel; border: inner $panel; }

        &.-busy BoardView { margin-bottom: 0; }
        &.-busy #lists { padding-top: 0; }
        &.-tall BoardView { height: 9; margin-bottom: 1; }
        &.-large BoardView { height: 11; }
        &.-large RankMeter, &.-large #news { margin: 0 4; }
        &.-large #words { padding: 1 3; }
        &.-large TabStrip { display: none; }
        &.-large .column, &.-large .title { display: block; }
        &.-large #details { width: 36; padding: 1 2; }
        &.-narrow #words { layout: vertical; padding: 0; }
        &.-narrow #details { width: 1fr; height: 5; border: none; }
        &.-narrow RankMeter, &.-narrow #news { margin: 0 1; }
        &.-narrow BoardView { height: 4; }
        &.-short BoardView { height: 1; margin: 0; }
        &.-short #news { max-height: 2; }
        &.-short TabStrip { margin: 0; }
        &.-short #lists { padding: 0; }
        &.-short.-narrow #details { height: 2; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        _AGAIN,
        key("ctrl+r", "replay", "Replay", "^R"),
        key("ctrl+s", "share", "Share", "^S"),
        key("tab", "turn_page(1)", "Next list", "Tab"),
        _HOME,
        HELP,
        key("shift+tab", "turn_page(-1)"),
        key("question_mark", "more"),
        key("minus,subtract", "block"),
        key("plus,equals_sign,add", "allow"),
        key("left", "move(-1)"),
        key("right", "move(1)"),
        key("up", "move_lines(-1)"),
        key("down", "move_lines(1)"),
        key("pageup", "move_pages(-1)"),
        key("pagedown", "move_pages(1)"),
        key("home", "move(-999999)"),
        key("end", "move(999999)"),
    ]

    def __init__(self, lobby: Lobby, seat: OwnSeat, *, goes_back: bool) -> None:
        super().__init__(lobby, was_interrupted=bool(seat.interruption))
        self._seat, self._round, self._goes_back = seat, seat.round, goes_back
        deal = self._round.deal
        bonus = [answer.key for answer in deal.bonus]
        defined = {a.key for a in deal.bonus if deal.glossary.meanings(a.word)} or set(bonus)
        self._outcome = Outcome(lobby, seat)
        self._next_daily = lobby.next_daily(seat.record)
        every = sections(self._round, self._outcome.race, defined, self._outcome.worth_learning)
        self._lists = [ResultList(self._round, section, n) for n, section in enumerate(every)]
        self._list = self._lists[0]
        self._titles = [section.heading for section in every]
        self._tabs = TabStrip(self._titles)
        self._notice, self._tells_more = Content(), False
        self._player_words = NO_PLAYER_WORDS
        self._details = Fitted(lambda size: self._notice or self._describe(size), "details")
        word = showpiece(self._round).key
        centre = word.find(deal.board.centre) if deal.board.centre else None
        self._board = BoardView(Board(word), clickable=False, marked=centre)
        self._board.is_gold = self._round.standing.is_complete
        self._board.keep = deal.language.keep
        self._board.big_letters = lobby.profile.settings.big_letters

    def shown_keys(self) -> Iterable[object]:
        changed: dict[object, object] = {}
        if self._goes_back:
            changed[_HOME] = key("escape", "leave", BACK.description, "Esc")
        if self._next_daily:
            changed[_AGAIN] = key("ctrl+n", "again", f"The {self._next_daily.mode.name}", "^N")
        return (changed.get(binding, binding) for binding in self.BINDINGS)

    def parts(self) -> Iterable[Widget]:
        seat, outcome = self._seat, self._outcome
        title, detail = messages.heading(self._round.deal, seat.record.day)
        yield TopBar(
            seat.interruption or "Results",
            aside(f"{title} {detail.plain}".strip()),
            messages.letters_as_text(self._round),
            figures=messages.figures(seat),
        )
        yield self._board
        best = accented("★ Personal best  " if outcome.is_personal_best else "")
        yield RankMeter(self._round, best + aside(outcome.help_taken))
        if news := self._news():
            self.set_class(len(news) > 1, "-busy", update=False)
            yield Static(stacked(*news), id="news")
        columns = [
            Vertical(Static(Content(title), classes="title"), words, classes="column")
            for title, words in zip(self._titles, self._lists, strict=True)
        ]
        for column, words in zip(columns, self._lists, strict=True):
            column.styles.width = f"{min(3, 1 + len(words.section.keys) / 40):.2f}fr"
        yield self._tabs
        yield Container(Horizontal(*columns, id="lists"), self._details, id="words")

    def _news(self) -> list[Content]:
        outcome, is_perfect = self._outcome, self._round.standing.rank == PERFECT
        praise = f"★ ★ ★  {wording.target(self._round).rstrip('!')}!  ★ ★ ★" if is_perfect else ""
        verdict, *tally = map(accented, outcome.race_lines or [""])
        race = Content("   ").join(filter(None, [verdict, self._placings()]))
        lines = (
            accented(praise),
            race,
            *tally,
            Content(outcome.daily_line),
            aside(outcome.coach_line),
        )
        return list(filter(None, lines))

    def _placings(self) -> Content:
        rows = verdicts.table_rows(self._outcome.race) if self._outcome.race else []
        return Content("   ").join(
            Content.assemble(
                aside(f"{place} "), strong(name), f" {count}", " ★" if rank == PERFECT else ""
            )
            for place, name, rank, count, _ in rows
        )

    def on_mount(self) -> None:
        self.profile.remember(has_finished_a_round=True)
        self._mark_changed_words()
        self.action_show_page(0)
        if self._round.standing.is_complete and self.profile.settings.motion:
            self._wave(self.profile.clock.seconds())

    def _describe(self, size: Size) -> Content:
        key, race, more = self._list.cursor, self._outcome.race, None
        if self._tells_more and key:
            more = self._outcome.related(key, self._player_words)
            more |= {"Found by": listed(names)} if race and (names := race.finders(key)) else {}
        return details(self._round, self._list, more, size)

    def action_more(self) -> None:
        self._tells_more = not self._tells_more
        self._tell(Content())

    def _wave(self, began: float) -> None:
        letters = self._board.board.letters
        wave, place = divmod(
            int((self.profile.clock.seconds() - began) / _WAVE_STEP_SECONDS), len(letters)
        )
        self._board.in_use = ((place, letters[place]),) if wave < _WAVES else ()
        if wave < _WAVES:
            self.set_timer(_WAVE_STEP_SECONDS, lambda: self._wave(began))

    def action_point_at(self, page: int, word: str) -> None:
        self._list = self._lists[page]
        self._tabs.show_page(page)
        for words in self._lists:
            if words.parent:
                words.parent.set_class(words is self._list, "-current")
            words.point_at(word if words is self._list else "")
        self._tell(Content())

    def action_show_page(self, page: int) -> None:
        self.action_point_at(page, self._lists[page].section.keys[0])

    def action_turn_page(self, pages: int) -> None:
        self.action_show_page((self._lists.index(self._list) + pages) % len(self._lists))

    def action_move(self, words: int) -> None:
        keys = self._list.section.keys
        self._point_at(keys[max(0, min(keys.index(self._list.cursor) + words, len(keys) - 1))])

    def action_move_lines(self, lines: int) -> None:
        self._point_at(self._list.key_lines_away(lines))

    def action_move_pages(self, pages: int) -> None:
        self.action_move_lines(pages * max(1, self._list.size.height - 1))

    def _point_at(self, word: str) -> None:
        self.action_point_at(self._lists.index(self._list), word)

    def action_again(self) -> None:
        lobby, daily = self.lobby, self._next_daily
        self.start(lambda: lobby.daily(daily) if daily else lobby.again(self._seat))

    def action_replay(self) -> None:
        self.start(lambda: self.lobby.replay(self._seat))

    def action_share(self) -> None:
        outcome = self._outcome
        heading = sharing.heading(outcome.race)
        self.navigator.share(heading, lambda: outcome.share_text, self._seat.record.code)

    def action_leave(self) -> None:
        if self._goes_back:
            self.app.pop_screen()
        else:
            self.navigator.action_home()

    def action_block(self) -> None:
        if self._list.section.holds_refused:
            self._tell(aside("This guess is refused already. + allows it."))
        else:
            word = self._round.deal.by_key[self._list.cursor].word
            self._change("block", word, "is blocked from now on. - undoes.")

    def action_allow(self) -> None:
        if self._list.section.holds_refused:
            self._change("allow", self._list.cursor, "is allowed from now on. + undoes.")
        elif self._round.tried:
            self.action_show_page(len(self._lists) - 1)
        else:
            self._tell(aside("No guess was refused as not a word."))

    def _change(self, change: Change, word: str, outcome: str) -> None:
        allowed, blocked = self._outcome.player_words()
        keep = self._round.deal.language.keep
        try:
            if self._list.cursor in self._list.changed:
                listed = allowed if change == "allow" else blocked
                self._outcome.change_words("forget", *spellings_of(word, listed, keep))
                outcome = "is as it was."
            else:
                # A guess that the player blocked may have been typed without its accents.
                answer = self._round.deal.by_key.get(self._round.deal.fold(word))
                self._outcome.change_words(change, answer.word if answer else word)
        except WordgameError as error:
            self.complain(str(error))
        else:
            self._mark_changed_words()
            self._tell(good(f"{self._round.deal.capitals(word)} {outcome}"))

    def _mark_changed_words(self) -> None:
        self._player_words = self._outcome.player_words()
        mine, deal = self._player_words, self._round.deal
        keep = deal.language.keep
        for words in self._lists:
            keys = words.section.keys
            if words.section.holds_refused:
                words.changed = {word for word in keys if spellings_of(word, mine.allowed, keep)}
            else:
                words.changed = {key for key in keys if mine.blocks(deal.by_key[key].word, keep)}
            words.rearrange()

    def complain(self, text: str) -> None:
        self._tell(bad(text))

    def _tell(self, notice: Content) -> None:
        self._notice = notice
        self._details.refresh()
