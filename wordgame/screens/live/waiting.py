"""A table with no letters to show: before a round, as it counts down, or after a goodbye."""

from collections.abc import Iterable
from typing import ClassVar

from textual.binding import BindingType
from textual.containers import Vertical
from textual.content import Content
from textual.geometry import Size
from textual.widget import Widget

from wordgame.game.boards.board import Board
from wordgame.live.place import DAILY_NOTE
from wordgame.live.requests import VOWELS
from wordgame.screens.common.base import GameScreen, key
from wordgame.screens.live.base import Sitting, connection_trouble, who_is_here
from wordgame.widgets.board.view import BoardView
from wordgame.widgets.fitted import Fitted
from wordgame.widgets.lines import accented, aside, stacked, strong
from wordgame.widgets.top_bar import TopBar


class BetweenRounds(GameScreen):
    """No letter and no Enter does anything here, so a late guess can do no harm."""

    BINDINGS: ClassVar[list[BindingType]] = [key(str(n), f"pick({n})") for n in VOWELS]

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting.lobby)
        self.sitting, self.place = sitting, sitting.place

    def what_is_next(self) -> Content:
        place, coming = self.place, self.place.roster.coming
        if place.goodbye:
            return accented(place.goodbye.text)
        said = [aside(f"Next: {coming.title}."), accented(DAILY_NOTE if coming.is_daily else "")]
        if coming.picker == place.you.id:
            said.append(accented(f"Your pick: {coming.vowels} vowels. Press 3, 4 or 5."))
        elif coming.picker:
            said.append(aside(f"{place.name_of(coming.picker)} picks {coming.vowels} vowels."))
        if ready := sum(person.is_ready for person in place.roster.people):
            said.append(aside(f"{ready} ready."))
        return Content(" ").join(filter(None, said))

    def action_pick(self, vowels: int) -> None:
        self.place.pick(vowels)

    def action_go_on(self) -> None:
        seen = self.place.round
        if seen and seen.is_withheld:
            self.place.agree_to_the_daily()
        elif not self.sitting.host:
            self.place.be_ready()
        elif not self.place.countdown:
            self.attempt(self.sitting.host.start)

    async def action_menu(self) -> None:
        if self.place.goodbye:
            await self.sitting.leave()
        else:
            self.sitting.open_menu()


class WaitingScreen(BetweenRounds):
    DEFAULT_CSS = """
    WaitingScreen {
        Vertical { align: center middle; }
        BoardView { width: 100%; height: 6; }
        #text { width: 100%; height: 13; padding: 1 4 0 4; text-align: center; }
        &.-short BoardView { height: 1; }
        &.-short #text, &.-narrow #text { padding: 0; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        key("ctrl+n", "go_on", "Ready", "^N"),
        key("escape", "menu", "Menu", "Esc"),
    ]

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting)
        self._bar = TopBar("Together", aside(f"{self.place.roster.host}'s table"))
        self._tiles, self._text = BoardView(Board(""), clickable=False), Fitted(self._say, "text")
        self._tiles.big_letters = self.profile.settings.big_letters

    def parts(self) -> Iterable[Widget]:
        yield from (self._bar, Vertical(self._tiles, self._text))

    def redraw(self) -> None:
        place = self.place
        word = "ready" if place.countdown else place.roster.coming.format
        self._tiles.board = Board("".join(filter(str.isalpha, word))[:8])
        self._bar.figures = connection_trouble(place)
        self._text.redraw()

    def _say(self, size: Size) -> Content:
        place, coming = self.place, self.place.roster.coming
        if place.goodbye:
            return self.what_is_next()
        if place.countdown:
            return stacked(strong(coming.title), Content(), accented(str(place.countdown)))
        if place.round:
            choice = aside("^N joins in. Or wait for the next round.")
            return stacked(strong("This round is a daily."), accented(DAILY_NOTE), choice)
        waiting = aside(f"Waiting for {place.roster.host} to start.")
        about = strong(coming.heading), aside(coming.rules), Content(), self.what_is_next(), waiting
        return stacked(*about, Content(), who_is_here(self.sitting, size.width))
