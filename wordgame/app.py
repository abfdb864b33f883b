"""Wires the screens together."""

import asyncio
import os
import signal
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from typing import TYPE_CHECKING, ClassVar

from textual import events
from textual.app import App
from textual.binding import BindingType
from textual.driver import Driver

from wordgame.play.clock import awake_time
from wordgame.play.lobby import Lobby
from wordgame.play.own_seat import OwnSeat
from wordgame.screens.common.base import GameScreen, PlayerInput, key
from wordgame.screens.common.themes import THEMES, theme_name

if TYPE_CHECKING:
    from wordgame.play.match import Match
    from wordgame.play.practice import Practice

_QUIT_KEYS = ("ctrl+c", "ctrl+q")
_NOTICE_SECONDS = 12
_RETRY_SECONDS = 1

Opening = Callable[["WordgameApp"], None]
"""Shows the first screen."""


class WordgameApp(App[None]):
    """Each screen is imported when it is first opened, for a quick start."""

    TITLE = "wordgame"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [key(",".join(_QUIT_KEYS), "quit")]

    def __init__(self, lobby: Lobby, opening: Opening | None = None) -> None:
        super().__init__()
        self.lobby, self.profile = lobby, lobby.profile
        self.failure: Exception | None = None
        self.shared_text = ""
        self._opening = opening or WordgameApp.action_home
        self._will_retry = False
        self.animation_level = "none"
        for theme in THEMES.values():
            self.register_theme(theme)
        # Assigning to `theme` would have the stylesheet parsed and applied twice over.
        self.set_reactive(App.theme, theme_name(self.profile.settings.theme))
        self.stylesheet.set_variables(self.get_css_variables())

    def get_driver_class(self) -> type[Driver]:
        if os.name != "posix":
            return super().get_driver_class()
        from wordgame.screens.common.terminal_driver import TerminalDriver

        return TerminalDriver

    def on_mount(self) -> None:
        # Left to their defaults, these would leave the terminal in the alternate screen.
        for name in "SIGTERM", "SIGHUP", "SIGINT":
            with suppress(AttributeError, NotImplementedError):  # Windows has no such handlers
                asyncio.get_running_loop().add_signal_handler(getattr(signal, name), self.exit)
        awake_time.notice_suspensions()
        self.lobby.lexicons.may_wait = False
        self.profile.watch(self._tell, self._retry_soon)
        self._opening(self)

    def on_unmount(self) -> None:
        self.lobby.lexicons.may_wait = True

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

    def show(self, screen: GameScreen) -> None:
        """Make it the only screen."""
        while len(self.screen_stack) > 2:
            self.pop_screen()
        if len(self.screen_stack) == 1:
            self.push_screen(screen)
        else:
            self.switch_screen(screen)

    # Rounds

    def open_round(self, seat: OwnSeat) -> None:
        if seat.record.is_discarded:
            self.action_home()
            self._tell(f"{seat.interruption}.")
        elif seat.record.match and self._open_match(seat.record.match):
            return
        elif seat.is_over:
            self.show(self._results(seat, goes_back=False))
        else:
            from wordgame.screens.round.playing import RoundScreen

            self.show(RoundScreen(self.lobby, seat))

    def review(self, seat: OwnSeat) -> None:
        if seat.is_over and not seat.record.match:
            self.show_results(seat)
        else:
            self.open_round(seat)

    def show_results(self, seat: OwnSeat) -> None:
        self.push_screen(self._results(seat, goes_back=True))

    def _results(self, seat: OwnSeat, *, goes_back: bool) -> GameScreen:
        from wordgame.screens.round.results import ResultsScreen

        return ResultsScreen(self.lobby, seat, goes_back=goes_back)

    def share(self, heading: str, make_text: Callable[[], str], code: str = "") -> None:
        """The first time, a name is asked for first."""
        from wordgame.screens.home.entry import NameScreen
        from wordgame.screens.round.share import ShareScreen

        screen = ShareScreen(self.lobby, heading, make_text, code)
        self.push_screen(NameScreen(self.lobby, screen) if self.profile.wants_a_name else screen)

    def share_day(self, day: date) -> None:
        from wordgame.play.outcome import day_text

        day_text(self.profile, day)  # it says if there is nothing to share
        self.share("The day's puzzles, for your friends", lambda: day_text(self.profile, day))

    # Matches

    def action_match(self) -> None:
        from wordgame.play.match import unfinished_match
        from wordgame.screens.match.ladder import LadderScreen

        if (record := unfinished_match(self.profile)) and isinstance(self.screen, GameScreen):
            self.screen.attempt(lambda: self._open_match(record.name))
        else:
            self.show(LadderScreen(self.lobby))

    def _open_match(self, name: str) -> bool:
        from wordgame.play.match import Match, stored_match

        if record := stored_match(self.profile, name):
            self.show_match(Match(self.lobby, record))
        return record is not None

    def show_match(self, match: "Match", *, was_interrupted: bool = False) -> None:
        from wordgame.screens.match.between_rounds import MatchScreen

        self.show(MatchScreen(self.lobby, match, was_interrupted=was_interrupted))

    # Home, and what opens from it

    def action_home(self) -> None:
        from wordgame.screens.home.home import HomeScreen

        self.lobby.put_aside()
        self.show(HomeScreen(self.lobby))

    def action_options(self) -> None:
        from wordgame.screens.home.options import OptionsScreen

        self.show(OptionsScreen(self.lobby))

    def action_calendar(self) -> None:
        from wordgame.screens.home.calendar import CalendarScreen

        self.show(CalendarScreen(self.lobby))

    def action_friends(self, notice: str = "") -> None:
        from wordgame.screens.home.friends import FriendsScreen

        self.show(FriendsScreen(self.lobby, notice))

    def rename_friend(self, name: str) -> None:
        from wordgame.screens.home.entry import RenameScreen

        self.push_screen(RenameScreen(self.lobby, name))

    def action_challenge(self) -> None:
        from wordgame.screens.home.entry import ChallengeScreen

        self.push_screen(ChallengeScreen(self.lobby))

    def action_letters(self, typed: str = "") -> None:
        from wordgame.screens.home.entry import LettersScreen

        self.push_screen(LettersScreen(self.lobby, typed))

    def action_name(self) -> None:
        from wordgame.screens.home.entry import NameScreen

        self.push_screen(NameScreen(self.lobby))

    def action_progress(self, at_rounds: bool = False) -> None:
        from wordgame.screens.progress.progress import ProgressScreen

        self.show(ProgressScreen(self.lobby, at_rounds=at_rounds))

    def action_practice(self, practice: "Practice | None" = None) -> None:
        from wordgame.play.decks import due_cards
        from wordgame.play.practice import Practice
        from wordgame.screens.home.practice import PracticeScreen

        def begin() -> None:
            sitting = practice or Practice(self.lobby, due_cards(self.lobby))
            self.show(PracticeScreen(self.lobby, sitting))

        if isinstance(self.screen, GameScreen):
            self.screen.attempt(begin)  # a list that has been edited is indexed first
        else:
            begin()

    def action_help(self) -> None:
        from wordgame.screens.home.help import HelpScreen

        self.push_screen(HelpScreen(self.lobby))

    # Trouble

    def _tell(self, notice: str) -> None:
        self.notify(notice, severity="warning", timeout=_NOTICE_SECONDS, markup=False)

    def _retry_soon(self) -> None:
        def retry() -> None:
            self._will_retry = False
            self.profile.catch_up()

        if self.is_running and not self._will_retry:
            self._will_retry = True
            self.set_timer(_RETRY_SECONDS, retry)

    def _handle_exception(self, error: Exception) -> None:
        """The command reports a fault, in place of Textual's traceback.

        Textual has no public hook for this, so a test fails if this private one changes.
        """
        self.failure = self.failure or error
        self.panic()
