"""Screens that ask for a line of text: a challenge, the player's own letters, or their name."""

from collections.abc import Iterable
from typing import ClassVar

from textual.binding import BindingType
from textual.containers import Container, Vertical
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Input, Static

from wordgame.game import codes
from wordgame.game.modes import MODES
from wordgame.game.rivals import challenges
from wordgame.game.rivals.rival import MOST_NAME, clean_name
from wordgame.play.friends import UNNAMED
from wordgame.play.lobby import Lobby, is_shared
from wordgame.play.own_seat import OwnSeat
from wordgame.screens.common.base import BACK, ENTER, GameScreen, key
from wordgame.text import capitals
from wordgame.widgets.lines import aside, bad
from wordgame.widgets.tab_strip import TabStrip
from wordgame.widgets.top_bar import TopBar

_MOST_LETTERS_TYPED = 60
_MOST_SHOWN = 2000
"""A longer paste, such as a whole chat, is taken without being put in the field."""


class EntryScreen(GameScreen):
    AUTO_FOCUS = "Input"
    DEFAULT_CSS = """
    EntryScreen {
        #middle { align: center middle; }
        #panel {
            width: 62; max-width: 100%; height: auto; padding: 1 2;
            background: $panel; border: inner $panel;
        }
        Input { margin-bottom: 1; padding: 0 1; background: $background; }
        Input:focus { background-tint: transparent; }
        Input > .input--placeholder { color: $muted; }
        TabStrip { margin-bottom: 1; }
        #note { height: auto; min-height: 2; }
        &.-narrow #panel, &.-short #panel { padding: 0 1; border: none; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        key(ENTER, "accept", "Play", "Enter"),
        BACK,
        key("down", "app.focus_next"),
        key("up", "app.focus_previous"),
    ]

    def __init__(self, lobby: Lobby, title: str, note: str) -> None:
        super().__init__(lobby)
        self._title, self._note = title, Static(aside(note), id="note")

    def fields(self) -> Iterable[Widget]:
        raise NotImplementedError

    def parts(self) -> Iterable[Widget]:
        yield TopBar(self._title)
        yield Container(Vertical(*self.fields(), self._note, id="panel"), id="middle")

    def type_character(self, char: str) -> None:
        self.paste(char)

    def paste(self, text: str) -> None:
        if isinstance(field := self.focused, Input):
            room = (field.max_length or 0) - len(field.value)
            one_line = text[:room].replace("\r", " ").replace("\n", " ")
            field.replace("".join(filter(str.isprintable, one_line)), *field.selection)

    def complain(self, text: str) -> None:
        self._note.update(bad(text))


def _field(placeholder: str, longest: int, value: str = "") -> Input:
    field = Input(value, placeholder, max_length=longest, select_on_focus=False, compact=True)
    field.cursor_blink = False
    return field


class ChallengeScreen(EntryScreen):
    def __init__(self, lobby: Lobby) -> None:
        note = (
            "Paste a friend's whole message, or type a puzzle code. "
            "To send a challenge, finish a round and press Ctrl+S."
        )
        super().__init__(lobby, "Challenge", note)
        self._typed = _field(f"WG1… or {codes.EXAMPLE}", _MOST_SHOWN)

    def fields(self) -> Iterable[Widget]:
        return Static("A challenge or a code"), self._typed

    def paste(self, text: str) -> None:
        if challenges.is_in(text) and len(text) > _MOST_SHOWN:
            self.take_shared(text)
        else:
            super().paste(text)

    def action_accept(self) -> None:
        self.take_shared(self._typed.value)


class LettersScreen(EntryScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        key(ENTER, "accept", "Play", "Enter"),
        key("tab", "turn_page(1)", "Mode", "Tab"),
        key("down", "app.focus_next", "Centre", "↓"),
        BACK,
        key("shift+tab", "turn_page(-1)"),
    ]

    def __init__(self, lobby: Lobby, typed: str = "") -> None:
        super().__init__(lobby, "My letters", "The other rules are those in Options.")
        self._modes = list(MODES.values())
        self._mode = lobby.profile.settings.last_mode
        self._tabs = TabStrip([name.capitalize() for name in MODES], self._modes.index(self._mode))
        self._letters = _field("from the paper, row by row", _MOST_LETTERS_TYPED)
        self._centre = _field("the middle one", _MOST_LETTERS_TYPED)
        self._centre_label = Static("Centre")
        self._pasted = typed

    def fields(self) -> Iterable[Widget]:
        return self._tabs, Static("Letters"), self._letters, self._centre_label, self._centre

    def on_mount(self) -> None:
        self.action_turn_page(0)
        self.paste(self._pasted)

    def paste(self, text: str) -> None:
        if is_shared(text):
            self.take_shared(text)
        else:
            super().paste(text)

    def on_input_changed(self) -> None:
        letters = [char for char in self._letters.value if char.isalpha()]
        middle = (
            f": {capitals(letters[len(letters) // 2])}" if len(letters) == self._mode.size else ""
        )
        self._centre.placeholder = f"the middle one{middle}"

    def action_show_page(self, page: int) -> None:
        self._mode = self._modes[page]
        self._tabs.show_page(page)
        self._centre.visible = self._centre_label.visible = self._mode.takes_a_centre
        self.set_focus(self._letters)

    def action_turn_page(self, pages: int) -> None:
        self.action_show_page((self._modes.index(self._mode) + pages) % len(self._modes))

    def action_accept(self) -> None:
        self.start(self._new_round)

    def _new_round(self) -> OwnSeat:
        lobby, mode, letters = self.lobby, self._mode, self._letters.value
        if is_shared(letters):
            return lobby.from_shared(letters)
        lobby.profile.remember(mode=mode.name)
        centre = self._centre.value.strip() if mode.takes_a_centre else ""
        # The letters settle the size and the joker themselves.
        asked = lobby.remembered_rules(mode)._replace(size=None, joker=False)
        return lobby.given(asked, letters, centre or None, lobby.profile.settings.rival)


class NameScreen(EntryScreen):
    BINDINGS: ClassVar[list[BindingType]] = [key(ENTER, "accept", "Save", "Enter"), BACK]

    def __init__(self, lobby: Lobby, following: GameScreen | None = None) -> None:
        note = "It goes in the challenges that you share, so that friends know whose they are."
        super().__init__(lobby, "Your name", note)
        self._name_field = _field("none", MOST_NAME, self.profile.settings.name)
        self._following = following

    def fields(self) -> Iterable[Widget]:
        return Static("What do your friends call you?"), self._name_field

    def action_accept(self) -> None:
        self.profile.set_name(clean_name(self._name_field.value))
        if self._following:
            self.app.switch_screen(self._following)
        else:
            self.app.pop_screen()


class RenameScreen(EntryScreen):
    BINDINGS: ClassVar[list[BindingType]] = [key(ENTER, "accept", "Save", "Enter"), BACK]

    def __init__(self, lobby: Lobby, friend: str) -> None:
        super().__init__(lobby, "Rename", "To merge two friends, give one the other's name.")
        self._friend, self._name_field = friend, _field(friend or UNNAMED, MOST_NAME)
        self._asked_about = ""

    def fields(self) -> Iterable[Widget]:
        return Static(Content(f"A new name for {self._friend or UNNAMED}")), self._name_field

    def action_accept(self) -> None:
        friends, typed = self.lobby.friends, self._name_field.value

        def rename() -> None:
            friends.rename(self._friend, typed)
            self.app.pop_screen()

        if (other := friends.other_named(self._friend, typed)) is None:
            self.attempt(rename)
        elif other == self._asked_about:
            friends.merge(self._friend, other)
            self.app.pop_screen()
        else:
            self._asked_about = other
            self.complain(f"{other} is another friend. Enter again merges the two.")
