"""Help: the keys, the rules, the ranks and the credits."""

from collections.abc import Iterable
from typing import ClassVar

from textual.binding import BindingType
from textual.containers import HorizontalGroup, VerticalGroup, VerticalScroll
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Markdown, Static

from wordgame.game.modes import MODES
from wordgame.game.ranks import PERFECT, RANKS
from wordgame.game.rivals.match_rules import RULES
from wordgame.play.lobby import Lobby
from wordgame.screens.common.base import key
from wordgame.screens.common.paged_screen import PagedScreen
from wordgame.widgets.lines import accented, aside, stacked, strong
from wordgame.widgets.top_bar import TopBar
from wordgame.words import bundled

_KEYS = {
    "In a round": {
        "Enter": "submit the word",
        "Space": "shuffle them, or turn a grid",
        "Ctrl+S": "sort them, A to Z",
        "Up": "bring back the last guess",
        "Ctrl+U": "clear the word",
        "?": "hint: one more step a press",
        "Tab": "hide or show the hints",
        "← →": "pick a hinted word",
        "Ctrl+T": "get a word's clue",
        "Ctrl+L": "uncover one of its letters",
        "PgUp/Dn": "scroll the list",
        "Ctrl+R": "end the round",
        "Esc": "pause, look, discard",
        "Ctrl+C": "quit; the round is kept",
    },
    "On the results": {
        "Arrows": "choose a word to look up",
        "Tab": "the next list",
        "?": "more about the word",
        "-": "never ask me this word",
        "+": "allow a refused guess",
        "Ctrl+S": "share, or challenge a friend",
        "Ctrl+N": "play again",
        "Ctrl+R": "replay, against yourself",
        "Esc": "go home",
    },
    "At home": {
        "V": "play it against the computer",
        "Y, F, C": "yesterday, friends, calendar",
        "Ctrl+S": "share the day",
        "O": "options, rival and look",
        "L": "the next language",
        "Del": "discard an unfinished round",
        "Paste": "a challenge, a code or a chat",
    },
}
_WORDS = {
    "Match": RULES,
    "Bonus words": "Only familiar words are asked for. Any other real word is a bonus: it counts, "
    "and is never missing.",
    "Hints": "The steps show where the remaining words stand, their first letters, their first "
    "two letters, and last the words. A word that a hint spells out counts as missed.",
}
_KEY_WIDTH, _RANK_WIDTH = 8, 10


class HelpScreen(PagedScreen):
    DEFAULT_CSS = """
    HelpScreen {
        VerticalScroll { padding: 0 1 0 2; }
        .part { margin: 0 1 1 0; }
        Markdown { padding: 0 1 0 0; }
        MarkdownHeader { margin: 0 0 1 0; }
        #keys > * { width: 1fr; text-wrap: nowrap; }
        &.-narrow #keys { layout: vertical; }
        &.-narrow VerticalScroll { padding: 0 0 0 1; }
        &.-large TabStrip { margin: 1 3; }
        &.-large #pages { layout: horizontal; padding: 0 2; }
        &.-large #keys { layout: vertical; }
        &.-large VerticalScroll { width: 1fr; max-width: 100; }
        &.-large.-guide #pages > .guide { display: block; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        key("tab", "turn_page(1)", "Next page", "Tab"),
        key("pagedown,space", "more", "More", "PgDn"),
        key("escape,f2", "app.back", "Back", "Esc"),
        key("end", "credits"),
    ]

    def __init__(self, lobby: Lobby) -> None:
        first, *others = (
            Static(_key_table(title, keys), classes="part") for title, keys in _KEYS.items()
        )
        clicks = Static(
            aside("Tiles, words, cards and the keys in the bottom bar can all be clicked.")
        )
        rules = {mode.title: mode.help for mode in MODES.values()} | _WORDS
        credits_ = bundled.path("CREDITS.md").read_text("utf-8")
        pages: dict[str, Widget] = {
            "Keys": VerticalScroll(
                HorizontalGroup(first, VerticalGroup(*others), id="keys"), clicks
            ),
            "Rules": VerticalScroll(*_paragraphs(rules)),
            "Ranks": VerticalScroll(
                Static(_rank_table(), classes="part"), *_paragraphs(_scoring())
            ),
            "Credits": VerticalScroll(Markdown(credits_, open_links=False)),
        }
        super().__init__(lobby, pages)
        for page in self.pages[:-1]:
            page.add_class("guide")

    def parts(self) -> Iterable[Widget]:
        return TopBar("Help"), *super().parts()

    def action_show_page(self, page: int) -> None:
        """In a large window, all the pages but the credits stand side by side."""
        super().action_show_page(page)
        self.set_class(self.pages[page].has_class("guide"), "-guide")

    def action_more(self) -> None:
        page = self.pages[self.page]
        if page.is_vertical_scroll_end:
            self.action_turn_page(1)
        else:
            page.scroll_page_down(animate=False)

    def action_credits(self) -> None:
        self.action_show_page(len(self.pages) - 1)


def _key_table(title: str, keys: dict[str, str]) -> Content:
    return stacked(strong(title), *(accented(k.ljust(_KEY_WIDTH)) + job for k, job in keys.items()))


def _paragraphs(texts: dict[str, str]) -> list[Static]:
    return [
        Static(stacked(accented(title), Content(text)), classes="part")
        for title, text in texts.items()
    ]


def _scoring() -> dict[str, str]:
    """Modes that score alike share a paragraph."""
    titles: dict[str, list[str]] = {}
    for mode in MODES.values():
        titles.setdefault(mode.scoring_help, []).append(mode.title)
    return {", ".join(names): text for text, names in titles.items()}


def _rank_table() -> Content:
    """A column for each measure."""
    columns = {mode.measure.name: mode.measure.rank_help for mode in MODES.values()}
    rows = [
        accented(rank.ljust(_RANK_WIDTH))
        + "".join(needs.get(rank, "-").rjust(9) for needs in columns.values())
        for rank in RANKS
        if rank != PERFECT
    ]
    heading = strong("Counting".ljust(_RANK_WIDTH) + "".join(unit.rjust(9) for unit in columns))
    return stacked(
        heading, *rows, accented(PERFECT.ljust(_RANK_WIDTH)) + "    nothing left to find"
    )
