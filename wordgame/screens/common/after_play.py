"""A screen that may appear while the player is still typing a word."""

from textual import events

from wordgame.play.lobby import Lobby
from wordgame.screens.common.base import GameScreen, PlayerInput

_QUIET_SECONDS = 1.0
_TYPING_KEYS = ("enter", "backspace", "up")


class AfterPlayScreen(GameScreen):
    def __init__(self, lobby: Lobby, *, was_interrupted: bool) -> None:
        super().__init__(lobby)
        quiet = _QUIET_SECONDS if was_interrupted else 0
        self._deaf_until = self.profile.clock.seconds() + quiet

    def is_listening(self, event: PlayerInput) -> bool:
        """After an interruption, input is ignored until the typing has stopped."""
        now = self.profile.clock.seconds()
        if now >= self._deaf_until:
            return True
        if isinstance(event, events.Key) and (event.is_printable or event.key in _TYPING_KEYS):
            self._deaf_until = now + _QUIET_SECONDS
        return False
