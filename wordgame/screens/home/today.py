"""The card of one of today's puzzles."""

from textual.app import ComposeResult
from textual.content import Content
from textual.geometry import Size

from wordgame.game.boards.board import Board
from wordgame.game.daily import Daily
from wordgame.game.ranks import UNRANKED
from wordgame.play.dailies import code_of, frozen_goal, schedule
from wordgame.store.summaries import Summary
from wordgame.text import capitals, counted
from wordgame.widgets.board.view import BoardView
from wordgame.widgets.cards import Card
from wordgame.widgets.fitted import Fitted
from wordgame.widgets.lines import accented, aside, centred, spread, stacked, strong

_GENTLE, _BIG = 26, 44
"""Numbers of goal words."""
_NAME_WIDTH = 13


class TodayCard(Card):
    DEFAULT_CSS = """
    TodayCard {
        Fitted { height: 1; text-wrap: nowrap; text-overflow: ellipsis; }
        BoardView, #strip { height: 1fr; }
        #strip { content-align: left middle; }
    }
    """

    def __init__(self, daily: Daily, label: str, played: Summary | None, *, is_best: bool) -> None:
        name = daily.mode.name
        super().__init__(f"daily {name}", f"daily({name!r})", lambda card: Content())
        self._daily, self._label, self._played, self._is_best = daily, label, played, is_best
        self._puzzle = schedule().puzzle(daily)
        self._heading = Fitted(self._draw_heading)

    def compose(self) -> ComposeResult:
        board = self._puzzle.board
        yield self._heading
        if len(board.rows) == 1:
            yield Fitted(self._draw_strip, "strip").add_class("-picture", update=False)
        else:
            yield BoardView(board, clickable=False).add_class("-picture", update=False)
        yield Fitted(self._draw_status).add_class("-picture", update=False)

    def on_focus(self) -> None:
        self._heading.refresh()

    on_blur = on_focus

    @property
    def _is_finished(self) -> bool:
        return self._played is not None and self._played.finished

    @property
    def _shown(self) -> Board:
        """Where time counts, the letters stay hidden until the clock runs."""
        board, rules = self._puzzle
        if not rules.has_a_clock:
            return board
        return Board(schedule().full_word(self._daily) if self._is_finished else "?" * rules.size)

    def _draw_heading(self, size: Size) -> Content:
        title = (accented if self.has_focus else strong)(self._label)
        played, state = self._played, Content()
        if played and played.rank != UNRANKED:
            said = f"✓ {played.as_a_best}" if played.measure.counts_time else played.rank
            state = Content.styled(said, "bold $success")
        elif played:
            state = aside("no rank") if played.finished else accented("◐ begun")
        if self.screen.has_class("-compact"):
            letters = self._shown.written(between="")
            return spread(title.truncate(_NAME_WIDTH, pad=True) + letters, state, size.width)
        if self.has_focus and not self._is_finished:
            state = accented("Enter") + (" to go on" if played else " to play")
            if title.cell_length + 2 + state.cell_length > size.width:
                state = accented("Enter")
        return spread(title, state, size.width)

    def _draw_strip(self, size: Size) -> Content:
        letters = capitals(self._shown.letters)
        is_solved = self._played is not None and self._played.rank != UNRANKED
        role = "used" if is_solved else "tile"
        gap = " " * max(0, min(3, (size.width - 2) // len(letters) - 1))
        face = f" {gap.join(letters)} "
        rows = [
            Content.styled("▄" * len(face), f"${role}"),
            Content.styled(face, f"bold $dark-ink on ${role}"),
            Content.styled("▀" * len(face), f"${role}-lip"),
        ]
        return stacked(*(centred(row, size.width) for row in rows))

    def _draw_status(self, size: Size) -> Content:
        played, rules = self._played, self._puzzle.rules
        if played and played.is_second_try:
            return aside(f"second try, {played.progress}")
        if rules.mode.measure.counts_time:
            if played and played.finished:
                return aside("your fastest yet" if self._is_best else played.describe().lower())
            return aside(f"{rules.size} letters; time counts")
        if played:
            count = played.count
            figures = f" {count.progress - count.bonus} of {count.par}"
            width = size.width - len(figures)
            filled = round(width * (count.progress - count.bonus) / count.par)
            bar = ("━" * filled, "$success"), ("─" * (width - filled), "$line")
            return Content.assemble(*bar, aside(figures))
        words = len(frozen_goal(code_of(self._daily)))
        remark = ", a gentle one" if words <= _GENTLE else ", a big one" if words >= _BIG else ""
        return aside(counted(words, "word") + remark)
