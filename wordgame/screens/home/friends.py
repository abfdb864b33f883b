"""Friends: the day's table, the month's league, and the record against each."""

from collections.abc import Iterable
from datetime import timedelta
from typing import ClassVar

from rich.cells import cell_len
from rich.text import Text
from textual import events
from textual.binding import BindingType
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Static

from wordgame.game.daily import FIRST_DAY
from wordgame.game.rivals.race import YOU
from wordgame.play import news
from wordgame.play.friends import UNNAMED
from wordgame.play.lobby import Lobby
from wordgame.screens.common.base import HELP, key
from wordgame.screens.common.paged_screen import PagedScreen
from wordgame.widgets.lines import accented, aside, bad, good, stacked
from wordgame.widgets.table import Table
from wordgame.widgets.top_bar import TopBar

_DAY, _MONTH, _HEAD_TO_HEAD = range(3)
_HOW_IT_SCORES = "In each puzzle, first is worth 3 points, second 2, and any other rank 1."
_HOW_TO_ADD = "Paste your group chat here: every challenge in it is taken, once."
_HOW_TO_EDIT = "R renames a friend, or merges two under one name. Del removes one."


class FriendsScreen(PagedScreen):
    DEFAULT_CSS = """
    FriendsScreen {
        #note { height: auto; max-height: 3; margin: 0 2 1 2; }
        &.-short #note { max-height: 2; margin: 0 1; }
        &.-large #pages { padding: 1 4; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        key("tab", "turn_page(1)", "Table", "Tab"),
        key("pageup", "earlier(1)", "Earlier", "PgUp"),
        key("pagedown", "earlier(-1)", "Later", "PgDn"),
        key("ctrl+s", "share", "Share the day", "^S"),
        key("escape", "app.home", "Home", "Esc"),
        HELP,
        key("r,R", "rename"),
        key("delete,backspace", "remove"),
    ]

    def __init__(self, lobby: Lobby, notice: str = "") -> None:
        self._tables = [Table(), Table(), Table()]
        titles = "Day", "Month", "Head to head"
        super().__init__(lobby, dict(zip(titles, self._tables, strict=True)))
        self._day, self._notice = self.profile.today, good(notice) if notice else Content()
        self._top_bar, self._note = TopBar("Friends"), Static(id="note")
        self._just_removed: str | None = None

    def parts(self) -> Iterable[Widget]:
        return self._top_bar, *super().parts(), self._note

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        self.attempt(self._fill)

    def action_show_page(self, page: int) -> None:
        super().action_show_page(page)
        self.attempt(self._fill)

    def _fill(self) -> None:
        if self.page == _HEAD_TO_HEAD:
            title, headings, rows = news.head_to_head_table(self.lobby)
        else:
            make = news.day_table if self.page == _DAY else news.month_table
            title, headings, rows = make(self.lobby, self._day)
        table = self._tables[self.page].clear(columns=True)
        for column in zip(headings, *rows, strict=True):
            table.add_column(column[0], width=max(map(cell_len, column)))
        table.add_rows([Text(cell, "bold" if YOU in row else "") for cell in row] for row in rows)
        table.show_cursor = self.page == _HEAD_TO_HEAD
        self._top_bar.details = (Content(title),)
        about = _HOW_TO_EDIT if self.page == _HEAD_TO_HEAD else _HOW_IT_SCORES
        self._note.update(stacked(self._notice or aside(_HOW_TO_ADD), aside(about)))

    def _tell(self, notice: Content) -> None:
        self._notice = notice
        self._fill()

    def complain(self, text: str) -> None:
        self._note.update(bad(text))

    def paste(self, text: str) -> None:
        self.attempt(lambda: self._tell(good(self.lobby.friends.take(text).describe())))

    def action_earlier(self, steps: int) -> None:
        if self.page == _MONTH:
            day = (self._day.replace(day=15) - timedelta(30 * steps)).replace(day=28)
        else:
            day = self._day - timedelta(steps)
        self._day = min(max(FIRST_DAY, day), self.profile.today)
        self.attempt(self._fill)

    def action_share(self) -> None:
        self.attempt(lambda: self.navigator.share_day(self._day))

    def _chosen(self) -> str | None:
        """The friend under the cursor. On another page, this turns to theirs."""
        if self.page != _HEAD_TO_HEAD:
            self.action_show_page(_HEAD_TO_HEAD)
            return None
        row = self._tables[_HEAD_TO_HEAD].cursor_row
        return next(iter(self.lobby.friends.names()[row:]), None)

    def action_rename(self) -> None:
        if (name := self._chosen()) is not None:
            self.navigator.rename_friend(name)

    def type_character(self, char: str) -> None:
        if char in "uU" and self._just_removed is not None:
            self.lobby.friends.restore(self._just_removed)
            self._just_removed = None
            self.attempt(lambda: self._tell(Content()))

    def action_remove(self) -> None:
        if (name := self._chosen()) is not None:
            self.lobby.friends.remove(name)
            self._just_removed = name
            self.attempt(
                lambda: self._tell(accented(f"{name or UNNAMED} is removed. U undoes that."))
            )
