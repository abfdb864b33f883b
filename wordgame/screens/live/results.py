"""The results of a round at a table: who did what, the evening's tally, and every solution."""

from collections.abc import Iterable
from typing import ClassVar

from textual.binding import BindingType
from textual.containers import Horizontal
from textual.content import Content
from textual.geometry import Size
from textual.widget import Widget

from wordgame.game.boards.board import Board
from wordgame.live.place import RoundSeen
from wordgame.live.requests import MOST_LETTERS, Ask
from wordgame.live.updates import Meaning, Results, Row, WordGroup
from wordgame.screens.common.base import key
from wordgame.screens.live.base import Sitting, connection_trouble, named, score_line
from wordgame.screens.live.waiting import BetweenRounds
from wordgame.widgets.board.view import BoardView
from wordgame.widgets.fitted import Fitted
from wordgame.widgets.lines import accented, aside, stacked, strong
from wordgame.widgets.tab_strip import TabStrip
from wordgame.widgets.top_bar import TopBar
from wordgame.widgets.word_list import Cell, Group, Line, WordList, beside_headings
from wordgame.words.definitions import NO_DEFINITION
from wordgame.words.folding import fold

_MOST_TILES = 25
_ROWS_SHARE = 0.21


class _GroupList(WordList):
    def __init__(self, sitting: Sitting, group: WordGroup) -> None:
        super().__init__()
        self._sitting, self.group = sitting, group

    def lines(self, width: int) -> list[Line]:
        lengths = dict[int, list[Cell]]()
        for place, each in enumerate(self.group.words):
            colour = self._sitting.colour(each.by[0]) if len(each.by) == 1 else ""
            cell = Cell(each.word, colour, f"point_at({place})", each.word)
            lengths.setdefault(len(each.word), []).append(cell)
        return beside_headings([Group(f"{n:>2}", cells) for n, cells in lengths.items()], width)


class LiveResultsScreen(BetweenRounds):
    DEFAULT_CSS = """
    LiveResultsScreen {
        BoardView { width: 100%; height: 6; }
        #prize { height: 2; padding: 0 2; text-align: center; }
        #prize, #next { text-wrap: nowrap; text-overflow: ellipsis; }
        #tables { padding: 0 2; }
        #tables Fitted { height: 1fr; }
        #places { width: 3fr; }
        #tally { width: 2fr; padding-left: 4; }
        TabStrip { margin: 1 1 0 1; }
        #words { height: 1fr; padding: 0 1 0 2; }
        #meaning { width: 32; height: 1fr; padding: 0 1; background: $panel; }
        #next { height: 1; padding: 0 2; }
        &.-tall BoardView { height: 9; margin: 1 0; }
        &.-tall #words { margin: 1 0; }
        &.-large #meaning { width: 48; padding: 1 2; }
        &.-narrow #tally, &.-short #prize { display: none; }
        &.-narrow #words { layout: vertical; padding: 0; }
        &.-narrow #meaning { width: 1fr; height: 2; }
        &.-narrow #tables, &.-narrow #next { padding: 0 1; }
        &.-short BoardView { height: 1; }
        &.-short TabStrip { margin: 0; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        key("ctrl+n", "go_on"),
        key("ctrl+o", "setup"),
        key("tab", "turn_page(1)", "Next list", "Tab"),
        key("escape", "menu", "Menu", "Esc"),
        key("shift+tab", "turn_page(-1)"),
        key("left", "move(-1)"),
        key("right", "move(1)"),
        key("up", "move_lines(-1)"),
        key("down", "move_lines(1)"),
        key("pageup", "scroll_players(-1)"),
        key("pagedown", "scroll_players(1)"),
    ]

    def __init__(self, sitting: Sitting, seen: RoundSeen, results: Results) -> None:
        super().__init__(sitting)
        self._seen, self._results = seen, results
        self._groups = [g for g in results.groups if g.words] or [WordGroup("", [], True)]
        self._bar = TopBar("Results", aside(seen.dealt.title), aside(seen.meter.rank))
        self._tabs = TabStrip(f"{group.title} {len(group.words):,}" for group in self._groups)
        self._words = _GroupList(sitting, self._groups[0])
        self._page = self._cursor = self._rows_passed = 0
        self._meaning: Meaning | None = None

    def shown_keys(self) -> Iterable[object]:
        if self.sitting.host:
            yield key("ctrl+n", "go_on", "Next round", "^N")
            yield key("ctrl+o", "setup", "Options", "^O")
        else:
            yield key("ctrl+n", "go_on", "Ready", "^N")
        if len(self._results.rows) > self._rows_shown:
            yield key("pagedown", "scroll_players(1)", "More players", "PgDn")
        yield from self.BINDINGS

    @property
    def _rows_shown(self) -> int:
        return max(1, min(len(self._results.rows), int(_ROWS_SHARE * self.app.size.height)))

    def parts(self) -> Iterable[Widget]:
        seen, results = self._seen, self._results
        word = fold(results.prize, seen.dealt.keep)[:_MOST_TILES]
        centre = word.find(seen.board.centre) if seen.board.centre else None
        prize = BoardView(Board(word), clickable=False, marked=centre)
        prize.keep, prize.big_letters = seen.dealt.keep, self.profile.settings.big_letters
        credit = Content(results.prize_note) + aside(f"  {results.prize_gloss}")
        tables = Horizontal(
            Fitted(self._places, "places"), Fitted(self._tally, "tally"), id="tables"
        )
        tables.styles.height = 1 + self._rows_shown
        yield from (self._bar, prize, Fitted(lambda _: credit, "prize"), tables, self._tabs)
        yield Horizontal(self._words, Fitted(self._explain, "meaning"), id="words")
        yield Fitted(lambda _: self.what_is_next(), "next")

    def on_mount(self) -> None:
        self.action_point_at(0)

    def redraw(self) -> None:
        while self.place.replies:
            if isinstance(reply := self.place.replies.popleft(), Meaning):
                self._meaning = reply
        self._bar.figures = connection_trouble(self.place) + Content(self._seen.meter.standing)
        for text in self.query(Fitted):
            text.redraw()

    def _table(self, heading: Content, rows: list[Row], size: Size) -> Content:
        shown = rows[self._rows_passed : self._rows_passed + self._rows_shown]
        lines = stacked(*(score_line(self.sitting, row, size.width) for row in shown))
        return stacked(heading.truncate(size.width, ellipsis=True), lines)

    def _places(self, size: Size) -> Content:
        return self._table(accented(self._results.headline), self._results.rows, size)

    def _tally(self, size: Size) -> Content:
        rows = [Row(each.id, 0, 0, each.tally) for each in self.place.roster.people if each.tally]
        return self._table(aside("This evening" if rows else ""), rows, size)

    def _explain(self, size: Size) -> Content:
        if not (words := self._words.group.words):
            return Content()
        listed, meaning = words[self._cursor], self._meaning
        finders = Content(" ").join(named(self.sitting, player) for player in listed.by[:3])
        lines = [Content.assemble(strong(listed.word), "  ", finders)]
        if meaning and meaning.word == listed.word:
            senses = [aside(f"{kind} ") + gloss for kind, gloss in meaning.senses]
            near_miss = Content.styled(meaning.near_miss, "$success")
            lines += [*(senses[:1] or [aside(NO_DEFINITION)]), near_miss, *senses[1:]]
        return stacked(*filter(None, lines))

    def action_point_at(self, place: int) -> None:
        if words := self._words.group.words:
            self._cursor = max(0, min(place, len(words) - 1))
            self._words.point_at(word := words[self._cursor].word)
            self.place.send(Ask(word[:MOST_LETTERS]))
            self.redraw()

    def action_move(self, words: int) -> None:
        self.action_point_at(self._cursor + words)

    def action_move_lines(self, lines: int) -> None:
        words = [each.word for each in self._words.group.words]
        if (word := self._words.key_lines_away(lines)) in words:
            self.action_point_at(words.index(word))

    def action_show_page(self, page: int) -> None:
        self._page, self._words.group = page, self._groups[page]
        self._tabs.show_page(page)
        self._words.rearrange()
        self.action_point_at(0)

    def action_turn_page(self, pages: int) -> None:
        self.action_show_page((self._page + pages) % len(self._groups))

    def action_scroll_players(self, pages: int) -> None:
        """Past the last of them, it comes round to the first."""
        starts = range(0, max(1, len(self._results.rows)), self._rows_shown)
        self._rows_passed = starts[(self._rows_passed // self._rows_shown + pages) % len(starts)]
        self.redraw()

    def action_setup(self) -> None:
        self.sitting.show_setup()
