"""Wires the screens together."""

import asyncio
import os
import signal
from contextlib import suppress
from typing import TYPE_CHECKING, ClassVar

from textual import events
from textual.app import App
from textual.binding import BindingType
from textual.driver import Driver

from wordgame.play.clock import awake_time
from wordgame.play.live_round import LiveRound
from wordgame.play.session import Session
from wordgame.screens.base import GameScreen, PlayerInput, key
from wordgame.screens.themes import THEMES, theme_name

if TYPE_CHECKING:
    from wordgame.play.practice import Practice

_QUIT_KEYS = ("ctrl+c", "ctrl+q")
_NOTICE_SECONDS = 12
_RETRY_SECONDS = 1


class WordgameApp(App[None]):
    """Each screen is imported when it is first opened, for a quick start."""

    TITLE = "wordgame"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [key(",".join(_QUIT_KEYS), "quit")]

    def __init__(
        self, session: Session, live: LiveRound | None = None, *, practice: "Practice | None" = None
    ) -> None:
        super().__init__()
        self.session = session
        self.failure: Exception | None = None
        self.shared_text = ""
        self._first_round, self._practice_first = live, practice
        self._will_retry = False
        self.animation_level = "none"
        for theme in THEMES.values():
            self.register_theme(theme)
        # Assigning to `theme` would have the stylesheet parsed and applied twice over.
        self.set_reactive(App.theme, theme_name(session.settings.theme))
        self.stylesheet.set_variables(self.get_css_variables())

    def get_driver_class(self) -> type[Driver]:
        if os.name != "posix":
            return super().get_driver_class()
        from wordgame.screens.terminal_driver import TerminalDriver

        return TerminalDriver

    def on_mount(self) -> None:
        # Left to their defaults, these would leave the terminal in the alternate screen.
        for name in "SIGTERM", "SIGHUP", "SIGINT":
            with suppress(AttributeError, NotImplementedError):  # Windows has no such handlers
                asyncio.get_running_loop().add_signal_handler(getattr(signal, name), self.exit)
        awake_time.notice_suspensions()
        self.session.database.tell_with(self._tell)
        self.session.database.on_falling_behind = self._retry_soon
        if self._first_round:
            self.open_round(self._first_round)
        elif self._practice_first:
            self.action_practice(self._practice_first)
        else:
            self.action_home()
        self._first_round = self._practice_first = None

    async def on_event(self, event: events.Event) -> None:
        """Hand each input to its screen here, before the next is looked at, so none overtakes."""
        if not (isinstance(event, PlayerInput) and await self._received(event)):
            await super().on_event(event)

    async def _received(self, event: PlayerInput) -> bool:
        if event.is_forwarded or getattr(event, "key", "") in _QUIT_KEYS or not self.screen_stack:
            return False
        while isinstance(screen := self.screen, GameScreen) and not screen.ready.is_set():
            await screen.ready.wait()
        return isinstance(screen, GameScreen) and await screen.receive(event)

    def open_round(self, live: LiveRound) -> None:
        if live.record.is_discarded:
            self.action_home()
            self._tell(f"{live.unasked_ending}.")
        elif live.is_over:
            self._show(self._results(live, goes_back=False))
        else:
            from wordgame.screens.round import RoundScreen

            self._show(RoundScreen(self.session, live))

    def review(self, live: LiveRound) -> None:
        if live.is_over:
            self.push_screen(self._results(live, goes_back=True))
        else:
            self.open_round(live)

    def _results(self, live: LiveRound, *, goes_back: bool) -> GameScreen:
        from wordgame.screens.results import ResultsScreen

        return ResultsScreen(self.session, live, goes_back=goes_back)

    def pause(self, live: LiveRound) -> None:
        from wordgame.screens.pause import PauseScreen

        live.pause()
        self.push_screen(PauseScreen(self.session, live))

    def share(self, live: LiveRound) -> None:
        from wordgame.screens.share import ShareScreen

        self.push_screen(ShareScreen(self.session, live))

    def action_home(self) -> None:
        from wordgame.screens.home import HomeScreen

        self._show(HomeScreen(self.session))

    def action_options(self) -> None:
        from wordgame.screens.options import OptionsScreen

        self._show(OptionsScreen(self.session))

    def action_calendar(self) -> None:
        from wordgame.screens.calendar import CalendarScreen

        self._show(CalendarScreen(self.session))

    def action_challenge(self) -> None:
        from wordgame.screens.entry import ChallengeScreen

        self.push_screen(ChallengeScreen(self.session))

    def action_letters(self, typed: str = "") -> None:
        from wordgame.screens.entry import LettersScreen

        self.push_screen(LettersScreen(self.session, typed))

    def action_name(self) -> None:
        from wordgame.screens.entry import NameScreen

        self.push_screen(NameScreen(self.session))

    def action_progress(self, at_rounds: bool = False) -> None:
        from wordgame.screens.progress import ProgressScreen

        self._show(ProgressScreen(self.session, at_rounds=at_rounds))

    def action_practice(self, practice: "Practice | None" = None) -> None:
        from wordgame.play.decks import due_cards
        from wordgame.play.practice import Practice
        from wordgame.screens.practice import PracticeScreen

        practice = practice or Practice(self.session, due_cards(self.session))
        self._show(PracticeScreen(self.session, practice))

    def action_help(self) -> None:
        from wordgame.screens.help import HelpScreen

        self.push_screen(HelpScreen(self.session))

    def _show(self, screen: GameScreen) -> None:
        """Make it the only screen."""
        while len(self.screen_stack) > 2:
            self.pop_screen()
        if len(self.screen_stack) == 1:
            self.push_screen(screen)
        else:
            self.switch_screen(screen)

    def _tell(self, notice: str) -> None:
        self.notify(notice, severity="warning", timeout=_NOTICE_SECONDS, markup=False)

    def _retry_soon(self) -> None:
        def retry() -> None:
            self._will_retry = False
            self.session.database.catch_up()

        if self.is_running and not self._will_retry:
            self._will_retry = True
            self.set_timer(_RETRY_SECONDS, retry)

    def _handle_exception(self, error: Exception) -> None:
        """The command reports a fault, in place of Textual's traceback.

        Textual has no public hook for this, so a test fails if this private one changes.
        """
        self.failure = self.failure or error
        self.panic()
