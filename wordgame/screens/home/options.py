"""The rules of new rounds, the rival, and the look."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from textual import events, on
from textual.binding import BindingType
from textual.containers import Container, Vertical
from textual.widget import Widget
from textual.widgets import Static

from wordgame.game.boards.board import Board
from wordgame.game.modes import MODES
from wordgame.game.rivals.computer import PLAYERS
from wordgame.play.lobby import Lobby
from wordgame.screens.common.base import ENTER, HELP, key
from wordgame.screens.common.menu_screen import CLOCKS, MenuScreen
from wordgame.text import minutes
from wordgame.widgets.board.view import BoardView
from wordgame.widgets.lines import aside
from wordgame.widgets.menu import Item, Menu, Row, Setting
from wordgame.widgets.top_bar import TopBar
from wordgame.words.languages import BUNDLED_LANGUAGES, list_title
from wordgame.words.rack import JOKER

_SAMPLE = "wordgamesplitchunkbyfevoa"
_SHORTEST = (2, 3, 4, 5)
_LEVELS = {"standard": "Standard", "expert": "Expert", "easy": "Easy"}


class OptionsScreen(MenuScreen):
    DEFAULT_CSS = """
    OptionsScreen {
        #middle { layout: horizontal; align: center middle; padding: 1; }
        #panel { width: 40; padding: 0; }
        #preview { width: 1fr; max-width: 110; height: 100%; max-height: 46; padding: 0 0 0 2; }
        #preview BoardView { height: 1fr; }
        #about { height: 3; text-align: center; }
        &.-large #panel { width: 50; padding: 1 3; }
        &.-narrow #middle, &.-short #middle { layout: vertical; padding: 0; }
        &.-narrow #panel, &.-short #panel { width: 100%; height: 1fr; }
        &.-narrow #preview, &.-short #preview { height: 2; padding: 0 1; }
        &.-narrow BoardView, &.-short BoardView { display: none; }
        &.-narrow #about, &.-short #about { text-align: left; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        key("right", "step(1)", "Change", "←→"),
        key(ENTER, "play", "Play", "Enter"),
        key("escape", "app.home", "Home", "Esc"),
        HELP,
    ]

    def __init__(self, lobby: Lobby) -> None:
        super().__init__(lobby)
        self._about, self._preview = Static(id="about"), BoardView(Board(""), clickable=False)

    def parts(self) -> Iterable[Widget]:
        yield TopBar("Options")
        preview = Vertical(self._preview, self._about, id="preview")
        yield Container(Vertical(self.menu, id="panel"), preview, id="middle")

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        self.menu.reload()

    @on(Menu.OptionHighlighted)
    def _explain(self) -> None:
        self._about.update(aside(self.menu.row.about), layout=False)
        self._show_sample()

    def action_step(self, places: int) -> None:
        super().action_step(places)
        self._explain()

    def _show_sample(self) -> None:
        """The chosen mode's board, in the chosen size and look."""
        settings, view = self.profile.settings, self._preview
        asked = self.lobby.remembered_rules(settings.last_mode)
        letters = _SAMPLE[: asked.size or asked.mode.size]
        view.board = asked.mode.board(letters[:-1] + JOKER if asked.joker else letters)
        view.big_letters, view.ring_as_rows = settings.big_letters, settings.grid

    def rows(self) -> Sequence[Row]:
        settings = self.profile.settings
        mode = settings.last_mode
        modes = {name: each.title for name, each in MODES.items()}
        rows: list[Row] = [self.setting("Mode", "mode", modes, f"{mode.summary.capitalize()}.")]
        if len(mode.dealt_sizes) > 1:
            sizes = {size: str(size) for size in mode.dealt_sizes}
            rows.append(
                self._by_mode("Size", "sizes", sizes, mode.size, "How many letters are dealt.")
            )
        if mode.most_jokers:
            about = "One tile stands for any letter, and scores nothing."
            rows.append(self.setting("Joker", "joker", {False: "No", True: "Yes"}, about))
        size = settings.sizes.get(mode.name) or mode.size
        usual = mode.usual_min_length(size, min(settings.joker, mode.most_jokers))
        clocks = {s: minutes(s) if s else "None" for s in sorted({*CLOCKS, mode.seconds})}
        lengths = {n: f"{n} letters" for n in sorted({*_SHORTEST, usual})}
        rows.append(
            self._by_mode("Clock", "seconds", clocks, mode.seconds, "The time for a round.")
        )
        if len(mode.min_lengths(mode.size)) > 1:
            about = "The shortest word that counts."
            rows.append(self._by_mode("Shortest", "min_length", lengths, usual, about))
        if self.lobby.has_levels:
            plurals = {True: "Accepted", False: "Refused"}
            rows += [
                Setting(
                    "Language",
                    {code: list_title(code) for code in BUNDLED_LANGUAGES},
                    self.lobby.source.language,
                    self.lobby.choose_language,
                    "The language of the words, and of the daily wheel.",
                ),
                self.setting(
                    "Level",
                    "level",
                    _LEVELS,
                    "Which words are asked for. Every real word is accepted at any level.",
                ),
                self.setting(
                    "Plurals",
                    "plurals",
                    plurals,
                    "Plurals, and English verbs in -s. Newspapers refuse them.",
                ),
            ]
        rivals = {"": "None"} | {name: player.title for name, player in PLAYERS.items()}
        return [
            *rows,
            self.setting(
                "Rival", "rival", rivals, "Race the computer in every round that is dealt."
            ),
            Item(
                "Your name",
                "app.name",
                settings.name or "not set",
                "It goes in the challenges that you share.",
            ),
            *self.look_rows(),
        ]

    def _by_mode(
        self, label: str, name: str, options: dict[int, str], usual: int, about: str
    ) -> Setting:
        """The mode's usual value is not stored, so that it can follow the other rules."""
        mode, stored = self.profile.settings.last_mode.name, getattr(self.profile.settings, name)

        def change(value: int | None) -> None:
            others = {each: figure for each, figure in stored.items() if each != mode}
            self.profile.remember(**{name: others if value is None else others | {mode: value}})

        offered = {None if value == usual else value: text for value, text in options.items()}
        return Setting(label, offered, stored.get(mode), change, about)

    async def action_play(self) -> None:
        if isinstance(self.menu.row, Item):
            await self.action_choose()
        else:
            mode = self.profile.settings.last_mode
            self.profile.remember(cursor=mode.name, cursor_day=str(self.profile.today))
            self.start(lambda: self.lobby.deal_as_remembered(mode))
