"""Progress: totals, personal bests and charts, and every past round."""

from collections.abc import Iterable
from datetime import date
from typing import ClassVar

from rich.text import Text
from textual import on
from textual.binding import BindingType
from textual.containers import HorizontalGroup, VerticalScroll
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Static

from wordgame.play.lobby import Lobby
from wordgame.screens.common.base import ENTER, HELP, key
from wordgame.screens.common.paged_screen import PagedScreen
from wordgame.store.summaries import Stats, Summary
from wordgame.widgets.charts import ParChart, RankChart
from wordgame.widgets.lines import aside, stacked, strong
from wordgame.widgets.table import Table
from wordgame.widgets.top_bar import TopBar

_PAGE = 60
_ROUNDS_TAB = 1
_HEADINGS = ("Date", "Mode", "Rank", "Score", "Standing", "Letters")


class ProgressScreen(PagedScreen):
    DEFAULT_CSS = """
    ProgressScreen {
        #overview { padding: 0 1 0 2; }
        #facts { width: 1fr; margin-right: 2; }
        RankChart { width: 34; height: 8; }
        ParChart { height: 10; margin-top: 1; }

        &.-narrow HorizontalGroup { layout: vertical; }
        &.-narrow #overview { padding: 0 0 0 1; }
        &.-narrow #facts { margin: 0 0 1 0; }
        &.-narrow Table { margin: 0; }
        &.-large TabStrip { display: none; }
        &.-large #pages { layout: horizontal; padding: 2 2 1 2; }
        &.-large #pages > * { display: block; width: 1fr; }
        &.-large HorizontalGroup { layout: vertical; }
        &.-large #facts { margin-bottom: 2; }
        &.-large RankChart { width: 1fr; margin-right: 4; }
        &.-large ParChart { height: 16; margin: 2 4 0 0; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        key("tab", "turn_page(1)", "Overview or rounds", "Tab"),
        key(ENTER, "open", "Open", "Enter"),
        key("escape", "app.home", "Home", "Esc"),
        HELP,
        key("end", "last"),
        key("home", "first"),
    ]

    def __init__(self, lobby: Lobby, *, at_rounds: bool) -> None:
        stats = lobby.profile.rounds.stats()
        figures = HorizontalGroup(Static(_facts(stats), id="facts"), RankChart(stats.ranks))
        overview = VerticalScroll(figures, ParChart(stats.par_shares), id="overview")
        self._rounds = Table()
        self._names: list[str] = []
        super().__init__(
            lobby, {"Overview": overview, "Rounds": self._rounds}, _ROUNDS_TAB if at_rounds else 0
        )

    def parts(self) -> Iterable[Widget]:
        return TopBar("Progress"), *super().parts()

    def on_mount(self) -> None:
        self._rounds.add_columns(*_HEADINGS)
        self._load_older()
        if self.has_class("-large"):
            self.page = _ROUNDS_TAB

    @on(Table.RowHighlighted)
    def _load_older(self) -> None:
        if self._rounds.cursor_row >= len(self._names) - 1:
            older = self.profile.rounds.latest(_PAGE, skip=len(self._names))
            self._names += [summary.name for summary in older]
            self._rounds.add_rows(_cells(summary, self.profile.today) for summary in older)

    def action_first(self) -> None:
        self.action_show_page(_ROUNDS_TAB)
        self._rounds.move_cursor(row=0)

    def action_last(self) -> None:
        self.action_show_page(_ROUNDS_TAB)
        self._load_older()
        self._rounds.move_cursor(row=len(self._names) - 1)

    @on(Table.RowSelected)
    def _clicked(self) -> None:
        if self.is_active:
            self.action_show_page(_ROUNDS_TAB)
            self.action_open()

    def action_open(self) -> None:
        if self.page != _ROUNDS_TAB:
            self.action_show_page(_ROUNDS_TAB)
        elif self._names:
            name = self._names[self._rounds.cursor_row]
            self.attempt(lambda: self.navigator.review(self.lobby.reopen(name)))


def _facts(stats: Stats) -> Content:
    facts = [aside(f"{label:<14}") + value for label, value in stats.facts()]
    bests = [
        strong(f"{best.as_a_best:>4}") + f"  {best.category_title}" for best in stats.bests.values()
    ]
    return stacked(*facts, Content(), strong("Personal bests"), *bests or [aside("None yet.")])


def _cells(summary: Summary, today: date) -> list[Text]:
    day = summary.day or summary.played.date()
    return [
        Text(f"{day.day:>2} {day:%b}" + ("" if day.year == today.year else f" {day:%y}")),
        Text(summary.title),
        Text(summary.starred_rank if summary.finished else "unfinished"),
        Text(str(summary.score), justify="right"),
        Text(summary.progress),
        Text(summary.letters),
    ]
