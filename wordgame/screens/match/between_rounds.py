"""A match between its rounds: the words just declared, the scoreboard, and the next letters."""

from collections.abc import Iterable
from functools import partial
from typing import ClassVar

from textual.binding import BindingType
from textual.containers import Horizontal
from textual.content import Content
from textual.geometry import Size
from textual.widget import Widget

from wordgame.game.boards.board import Board
from wordgame.game.modes import LONGEST
from wordgame.game.rivals.match_rules import CONSONANT, RULES, VOWEL
from wordgame.game.rivals.race import YOU
from wordgame.play.lobby import Lobby
from wordgame.play.match import Match
from wordgame.screens.common.after_play import AfterPlayScreen
from wordgame.screens.common.base import ENTER, HELP, key
from wordgame.screens.match.declaring import DeclaringScreen
from wordgame.screens.match.scoreboard import running_score, scoreboard
from wordgame.widgets.board.view import BoardView
from wordgame.widgets.clicks import clickable
from wordgame.widgets.fitted import Fitted
from wordgame.widgets.lines import accented, aside, bad, spread, stacked, strong
from wordgame.widgets.top_bar import TopBar
from wordgame.words.rack import shortfall

_BLANK = " "
_EVERY_WORD = key("tab", "every_word", "Every word", "Tab")


class MatchScreen(AfterPlayScreen):
    DEFAULT_CSS = """
    MatchScreen {
        BoardView { height: 7; }
        #words { height: 4; margin: 1 2 0 3; }
        #words Fitted { width: 1fr; height: 4; margin-right: 1; padding: 0 2; background: $panel; }
        #sheet { height: 1fr; padding: 1 3 0 3; }
        &.-tall BoardView { height: 35%; }
        &.-large #words { margin: 1 19 1 20; }
        &.-large #sheet { padding: 1 20; }
        &.-short BoardView { height: 2; }
        &.-short #words { height: 2; margin: 0; }
        &.-short #words Fitted { height: 2; text-wrap: nowrap; text-overflow: ellipsis; }
        &.-narrow #words { margin: 0; }
        &.-narrow #words Fitted { padding: 0 1; }
        &.-narrow #sheet, &.-short #sheet { padding: 0 1; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        key(ENTER, "go_on", "Go on", "Enter"),
        _EVERY_WORD,
        key("escape", "app.home", "Home", "Esc"),
        HELP,
        key("v,V", f"pick({VOWEL!r})"),
        key("c,C", f"pick({CONSONANT!r})"),
    ]

    def __init__(self, lobby: Lobby, match: Match, *, was_interrupted: bool) -> None:
        super().__init__(lobby, was_interrupted=was_interrupted)
        self._match, self._complaint = match, ""
        self._view = BoardView(Board(""), clickable=False)
        self._view.big_letters = self.profile.settings.big_letters
        self._sheet = Fitted(self._draw_sheet, "sheet")

    def parts(self) -> Iterable[Widget]:
        match = self._match
        place = "final score" if match.result else f"next: {match.place}"
        against = Content(f"You {match.against}")
        yield TopBar("Match", against, aside(place), figures=running_score(match))
        yield self._view
        yield Horizontal(*(Fitted(partial(self._draw_word, side)) for side in (0, 1)), id="words")
        yield self._sheet

    def shown_keys(self) -> Iterable[object]:
        return (each for each in self.BINDINGS if each != _EVERY_WORD or self._match.played)

    def on_mount(self) -> None:
        self._show_letters()

    def _show_letters(self) -> None:
        """The letters as they are picked or, before that, the last round's best word."""
        match, view = self._match, self._view
        view.keep = match.keep
        if match.record.picks or not match.played:
            spelled, rest = "", _BLANK * (LONGEST.size - len(match.letters))
            view.board = Board(match.letters + rest)
        else:
            deal = match.played[-1].round.deal
            words = [word.key for word in match.declared[-1] if word]
            spelled = max(words, key=len, default=deal.prize.key)
            rest = shortfall(deal.board.letters, spelled)
            view.board = Board(spelled + rest)
        view.in_use = tuple(enumerate(spelled))
        view.dimmed = frozenset(range(len(view.board.letters) - len(rest), len(view.board.letters)))

    def _draw_word(self, side: int, size: Size) -> Content:
        match = self._match
        name = aside(match.opponent.title if side else YOU)
        if not match.played:
            return stacked(
                name, Content(match.opponent.style.capitalize() if side else "Good luck!")
            )
        declared, deal = match.declared[-1], match.played[-1].round.deal
        word, points = declared[side], declared.points[side]
        if word is None:
            return stacked(name, aside("no word"))
        earned = (
            Content.styled(f"+{points}", "bold $success")
            if points
            else aside(f"{len(word.key)}, beaten")
        )
        letters = deal.capitals(word.word)
        if size.height <= 2:
            return stacked(spread(name, earned, size.width), strong(letters))
        spaced = " ".join(letters) if size.width >= 3 * len(letters) else letters
        senses = deal.glossary.meanings(word.word)
        meaning = aside(senses[0].gloss if senses else "").wrap(size.width)[:2]
        return stacked(
            name, spread((strong if points else aside)(spaced), earned, size.width), *meaning
        )

    def _draw_sheet(self, size: Size) -> Content:
        match = self._match
        remark = Content.styled(match.remark, "$success") if match.played else aside(RULES)
        parts = [stacked(*scoreboard(match, size.width)), self._prompt()]
        if size.height >= 8:
            return Content("\n\n").join([remark, *parts])
        return stacked(*([remark] if match.played else []), *parts)

    def _prompt(self) -> Content:
        match = self._match
        if self._complaint:
            return bad(self._complaint)
        if match.result:
            return accented(match.verdict)
        if not match.choices:
            return clickable(
                Content(f"{match.announcement} ") + accented("Enter") + " starts.", "go_on"
            )
        vowel = clickable(accented(VOWEL) + " for a vowel", f"pick({VOWEL!r})")
        consonant = clickable(accented(CONSONANT) + " for a consonant", f"pick({CONSONANT!r})")
        rest = clickable(accented("Enter") + " for any", "go_on")
        return Content.assemble("Your pick: ", vowel, ", ", consonant, ", ", rest, ".")

    def complain(self, text: str) -> None:
        self._complaint = text
        self._sheet.refresh()

    def action_pick(self, kind: str) -> None:
        def pick() -> None:
            self._match.pick(kind)
            self.complain("")
            self._show_letters()
            if not self._match.choices:
                self._play()

        if self._match.choices and not self._match.result:
            self.attempt(pick)

    def action_go_on(self) -> None:
        if self._match.result:
            self.navigator.action_match()
        else:
            self._match.pick_the_rest()
            self.attempt(self._play)

    def _play(self) -> None:
        self.navigator.show(DeclaringScreen(self.lobby, self._match, self._match.seat()))

    def action_every_word(self) -> None:
        for record in self._match.played[-1:]:
            self.navigator.show_results(self.lobby.open(record))
