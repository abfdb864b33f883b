"""What every screen shares, and the one route by which a key, a paste or a click reaches it."""

import asyncio
from collections.abc import Callable, Iterable
from contextlib import AsyncExitStack
from datetime import date
from typing import TYPE_CHECKING, Protocol, cast

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.errors import NoWidget
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import Static

from wordgame.errors import WordgameError
from wordgame.game.rivals import challenges
from wordgame.play.lexicons import NotIndexedError
from wordgame.play.lobby import Lobby
from wordgame.play.own_seat import OwnSeat
from wordgame.widgets.clicks import ACTION, ClickTarget
from wordgame.widgets.key_bar import KeyBar
from wordgame.widgets.top_bar import TopBar
from wordgame.words.sources import Source

if TYPE_CHECKING:
    from wordgame.play.match import Match
    from wordgame.play.practice.sitting import Practice

SMALLEST_WIDTH, SMALLEST_HEIGHT = 40, 14

PlayerInput = events.Key | events.Paste | events.MouseUp
"""A click is made when its button comes up."""


class Navigator(Protocol):
    """The app, as screens see it. It opens the screens of other folders for them."""

    shared_text: str
    at_table: AsyncExitStack

    def show(self, screen: "GameScreen") -> None: ...
    def open_round(self, seat: OwnSeat) -> None: ...
    def review(self, seat: OwnSeat) -> None: ...
    def show_results(self, seat: OwnSeat) -> None: ...
    def share(self, heading: str, make_text: Callable[[], str], code: str = "") -> None: ...
    def share_day(self, day: date) -> None: ...
    def show_match(self, match: "Match", *, was_interrupted: bool = False) -> None: ...
    def rename_friend(self, name: str) -> None: ...
    def action_home(self) -> None: ...
    def action_match(self) -> None: ...
    def action_friends(self, notice: str = "") -> None: ...
    def action_practice(self, practice: "Practice | None" = None) -> None: ...
    def action_options(self) -> None: ...
    def action_letters(self, typed: str = "") -> None: ...


def key(keys: str, action: str, label: str = "", shown_as: str = "") -> Binding:
    """With priority, a screen's binding outranks that of the widget with the focus."""
    return Binding(keys, action, label, show=bool(label), key_display=shown_as, priority=True)


ENTER = "enter,shift+enter,ctrl+j"  # it arrives as Ctrl+J if typed before the first frame
HELP = key("f2", "app.help", "Help", "F2")
BACK = key("escape", "app.back", "Back", "Esc")


class GameScreen(Screen[None]):
    AUTO_FOCUS = ""
    DEFAULT_CSS = """
    GameScreen {
        background: $background; color: $foreground; layers: base cover; overflow: hidden;
        #too-small {
            display: none; layer: cover; dock: top; width: 100vw; height: 100vh;
            content-align: center middle; text-align: center; background: $background;
        }
        &.-cramped #too-small { display: block; }
        VerticalScroll { scrollbar-size: 0 1; }
        /* A notice lies over the word list, never over the letters. */
        ToastRack { margin: 0 0 3 0; }
        Toast { width: 38; max-width: 100%; margin: 0; padding: 0 1; background: $raised; }
    }
    """

    def __init__(self, lobby: Lobby) -> None:
        super().__init__()
        self.lobby, self.profile = lobby, lobby.profile
        self.ready = asyncio.Event()
        """Input waits for this, so that none is lost while the screen is being built."""
        self.update_classes(self.size_classes(), update=False)

    @property
    def navigator(self) -> Navigator:
        return cast(Navigator, self.app)

    @property
    def is_too_small(self) -> bool:
        return self.app.size.width < SMALLEST_WIDTH or self.app.size.height < SMALLEST_HEIGHT

    def parts(self) -> Iterable[Widget]:
        """The screen's own widgets."""
        return ()

    def shown_keys(self) -> Iterable[object]:
        return self.BINDINGS

    def compose(self) -> ComposeResult:
        yield from self.parts()
        yield KeyBar(self.shown_keys())
        room = f"{SMALLEST_WIDTH}x{SMALLEST_HEIGHT}"
        yield Static(f"More room, please: at least {room}. Nothing is lost.", id="too-small")

    async def receive(self, event: PlayerInput) -> bool:
        """Act on the input at once. False leaves a click to the widget under it."""
        if not self.is_listening(event):
            return True
        if isinstance(event, events.Paste):
            self.paste(event.text)
        elif isinstance(event, events.MouseUp):
            return await self._click(event)
        elif bound := self.active_bindings.get(event.key):
            await self.app.run_action(bound.binding.action, bound.node)
        elif event.is_printable and event.character:
            self.type_character(event.character)
        return True

    def is_listening(self, event: PlayerInput) -> bool:
        return True

    def type_character(self, char: str) -> None:
        """A key that is bound to nothing."""

    def paste(self, text: str) -> None:
        """Most screens have no use for one."""

    async def _click(self, event: events.MouseUp) -> bool:
        try:
            widget, region = self.get_widget_at(event.x, event.y)
        except NoWidget:
            return False
        action = self.get_style_at(event.x, event.y).meta.get(ACTION)
        for target in widget.ancestors_with_self:
            if not action and isinstance(target, ClickTarget):
                action = target.clicked_at(event.offset - region.offset)
        if self.app.mouse_captured or not action:
            return False
        await self.run_action(action)
        return True

    def on_mount(self) -> None:
        self.call_after_refresh(self.ready.set)
        self.call_after_refresh(self.shown)

    def shown(self) -> None:
        """The first frame has been drawn."""

    def on_unmount(self) -> None:
        self.ready.set()

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        # On a first showing the styles have only just been applied.
        event.refresh_styles = self.stack_updates > 0

    def on_resize(self) -> None:
        self.update_classes(self.size_classes())

    def size_classes(self) -> dict[str, bool]:
        """Textual's breakpoints are set only after a first layout, which is then done again."""
        width, height = self.app.size
        return {
            "-cramped": self.is_too_small,
            "-narrow": width < 72,
            "-short": height < 22,
            "-tall": height >= 32,
            "-large": width >= 130 and height >= 32,
        }

    def attempt(self, action: Callable[[], object]) -> None:
        """An error that is meant for the player is shown to them.

        If a word list must be indexed first, input waits, and the action is then run again.
        """
        try:
            action()
        except WordgameError as error:
            self.complain(str(error))
        except NotIndexedError as needed:
            self.ready.clear()
            self.run_worker(self._index_and_retry(needed.source, action))

    async def _index_and_retry(self, source: Source, action: Callable[[], object]) -> None:
        from wordgame.screens.common.indexing import index_with_progress

        await index_with_progress(self.lobby.lexicons, source, self.query_one(TopBar))
        self.ready.set()
        self.attempt(action)

    def start(self, take_seat: Callable[[], OwnSeat]) -> None:
        self.attempt(lambda: self.navigator.open_round(take_seat()))

    def take_shared(self, text: str) -> None:
        """A code, or challenges on one puzzle, open it. A chat with more opens the league."""

        def take() -> None:
            taken = self.lobby.friends.take(text) if challenges.is_in(text) else None
            if taken is None:
                self.navigator.open_round(self.lobby.from_shared(text))
            elif len({challenge.code for challenge in taken.friends}) > 1:
                self.navigator.action_friends(taken.describe())
            else:
                self.navigator.open_round(self.lobby.from_challenges(taken))

        self.attempt(take)

    def discard(self, seat: OwnSeat) -> None:
        seat.discard()
        self.navigator.action_home()

    def complain(self, text: str) -> None:
        self.notify(text, severity="error", markup=False)
