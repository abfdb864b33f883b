"""Sitting down at a table, and showing the right screen for as long as the player stays."""

from typing import cast

from textual.app import App

from wordgame.errors import WordgameError
from wordgame.live.parties import Doorway, Guest, Host
from wordgame.live.place import Place
from wordgame.live.table.plan import Plan
from wordgame.play.lobby import Lobby
from wordgame.screens.common.base import Navigator
from wordgame.screens.live.base import player_colour
from wordgame.screens.live.playing import LiveRoundScreen
from wordgame.screens.live.results import LiveResultsScreen
from wordgame.screens.live.setup import SetupScreen
from wordgame.screens.live.table_menu import TableMenuScreen
from wordgame.screens.live.waiting import WaitingScreen

_REDRAW_SECONDS = 0.25

TableScreen = SetupScreen | WaitingScreen | LiveRoundScreen | LiveResultsScreen


class _Sitting:
    """Others' news is drawn a few times a second, so a busy table never slows the player's keys."""

    def __init__(self, lobby: Lobby, app: App[None], place: Place, host: Host | None) -> None:
        self.lobby, self.place, self.host = lobby, place, host
        self._app, self._navigator = app, cast(Navigator, app)
        self._is_dark = app.current_theme.dark
        self._stage: object = None
        self._screen: TableScreen | None = None
        self._results_left: object = None
        place.listeners.append(self._follow)
        self._navigator.at_table.callback(place.listeners.remove, self._follow)
        self._navigator.at_table.callback(app.set_interval(_REDRAW_SECONDS, self._redraw).stop)
        self._follow()

    def colour(self, player: int) -> str:
        return player_colour(player, is_dark=self._is_dark)

    def open_menu(self, *, at_end: bool = False) -> None:
        self._app.push_screen(TableMenuScreen(self, at_end=at_end))

    def show_setup(self) -> None:
        if self.host:
            self._results_left = self.place.round
            self._follow()

    async def leave(self) -> None:
        await self._navigator.at_table.aclose()
        if self.host:
            self._navigator.action_home()
        else:
            self._app.exit()

    def _follow(self) -> None:
        place, seen = self.place, self.place.round
        if seen and (seen.is_withheld or (place.goodbye and not seen.results)):
            seen = None
        is_setting_up = not place.countdown and place.round in (None, self._results_left)
        stage = seen, bool(seen and seen.results), is_setting_up
        if stage != self._stage:
            self._stage = stage
            if self.host and is_setting_up:
                self._screen = SetupScreen(self, self.host)
            elif seen and seen.results:
                self._screen = LiveResultsScreen(self, seen, seen.results)
            else:
                self._screen = LiveRoundScreen(self, seen) if seen else WaitingScreen(self)
            self._screen.call_later(self._screen.redraw)
            self._navigator.show(self._screen)
        elif place.replies or (seen and self._is_shuffled()):
            self._redraw()

    def _is_shuffled(self) -> bool:
        screen, seen = self._screen, self.place.round
        return isinstance(screen, LiveRoundScreen) and bool(
            seen and screen.view.board != seen.board
        )

    def _redraw(self) -> None:
        if self._screen and self._screen.ready.is_set() and self._screen.is_attached:
            self._screen.redraw()


async def open_as_host(lobby: Lobby, app: App[None], host: Host) -> None:
    place = await cast(Navigator, app).at_table.enter_async_context(host.opened())
    _Sitting(lobby, app, place, host)


async def open_as_guest(lobby: Lobby, app: App[None], guest: Guest) -> None:
    place = await cast(Navigator, app).at_table.enter_async_context(guest.seated())
    _Sitting(lobby, app, place, None)


async def host_from_home(lobby: Lobby, app: App[None]) -> None:
    settings = lobby.profile.settings
    try:
        plan = Plan(lobby.remembered_rules(settings.last_mode), lobby.source)
        await open_as_host(lobby, app, Host(lobby, plan, settings.name, Doorway()))
    except WordgameError as error:
        app.notify(str(error), severity="error", markup=False)
