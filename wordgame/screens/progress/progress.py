"""Progress: how the player is doing, their words, their bests, and every past round."""

from collections.abc import Iterable
from typing import ClassVar

from textual.binding import BindingType
from textual.content import Content
from textual.widget import Widget

from wordgame.play.lobby import Lobby
from wordgame.play.progress import Progress
from wordgame.screens.common.base import ENTER, HELP, key
from wordgame.screens.common.paged_screen import PagedScreen
from wordgame.screens.progress.bests import BestsPage
from wordgame.screens.progress.collection import CollectionPage
from wordgame.screens.progress.page import Page
from wordgame.screens.progress.rounds import RoundsPage
from wordgame.screens.progress.you import YouPage
from wordgame.text import counted
from wordgame.widgets.top_bar import TopBar


class ProgressScreen(PagedScreen):
    """Keys go to the page on show, which reads its figures only when it is first shown."""

    BINDINGS: ClassVar[list[BindingType]] = [
        key("tab", "turn_page(1)", "Next page", "Tab"),
        key("down", "move(1)", "Choose", "↑↓"),
        key(ENTER, "open", "Open", "Enter"),
        key("escape", "app.home", "Home", "Esc"),
        HELP,
        key("up", "move(-1)"),
        key("pageup", "move(-15)"),
        key("pagedown", "move(15)"),
        key("home", "move(-999999)"),
        key("end", "move(999999)"),
        key("left", "step(-1)"),
        key("right", "step(1)"),
        key("backspace", "erase"),
    ]

    def __init__(self, lobby: Lobby, *, at_rounds: bool) -> None:
        self._progress = progress = Progress(lobby)
        self._pages: dict[str, Page] = {
            "You": YouPage(lobby, progress),
            "Words": CollectionPage(lobby, progress),
            "Bests": BestsPage(lobby, progress),
            "Rounds": RoundsPage(lobby, progress),
        }
        first = list(self._pages).index("Rounds") if at_rounds else 0
        super().__init__(lobby, dict(self._pages), first)

    def parts(self) -> Iterable[Widget]:
        rounds, since = counted(self.profile.rounds.count(), "round"), self._progress.since()
        year = f" {since.year}" if since and since.year != self.profile.today.year else ""
        detail = f"{rounds} since {since.day} {since:%B}{year}" if since else "no rounds yet"
        return TopBar("Progress", Content(detail)), *super().parts()

    @property
    def _shown(self) -> Page:
        return list(self._pages.values())[self.page]

    def action_show_page(self, page: int) -> None:
        super().action_show_page(page)
        self._shown.come_into_view()

    def action_move(self, rows: int) -> None:
        self._shown.move(rows)

    def action_step(self, places: int) -> None:
        self._shown.step(places)

    def action_open(self, row: int | None = None) -> None:
        if row is not None:
            self._shown.point_at(row)
        self.attempt(lambda: self._shown.open(self.navigator))

    def action_point_at(self, row: int) -> None:
        self._shown.point_at(row)

    def type_character(self, char: str) -> None:
        self._shown.edit(char)

    def action_erase(self) -> None:
        self._shown.edit("")
