"""A round at a table. The host judges each word, so this screen only shows and sends."""

from collections.abc import Iterable
from itertools import accumulate, groupby, pairwise
from typing import ClassVar

from textual.binding import BindingType
from textual.containers import Container, Vertical
from textual.content import Content
from textual.geometry import Size
from textual.widget import Widget

from wordgame.game import wording
from wordgame.live.place import Reply, RoundSeen
from wordgame.live.requests import Shuffle
from wordgame.live.updates import Find, Notice, Verdict
from wordgame.screens.common.base import key
from wordgame.screens.common.typing_screen import TypingScreen
from wordgame.screens.live.base import Sitting, connection_trouble, named, score_lines
from wordgame.text import capitals, minutes
from wordgame.widgets.big_word import BigWord
from wordgame.widgets.board.view import BoardView
from wordgame.widgets.fitted import Fitted
from wordgame.widgets.fraction_bar import FractionBar
from wordgame.widgets.lines import accented, aside, bad, good, spread, stacked, strong
from wordgame.widgets.top_bar import TopBar
from wordgame.widgets.word_list import (
    Cell,
    Group,
    Line,
    WordList,
    beside_headings,
    text_lines,
    under_headings,
)

_ROWS_ABOVE_SCORES = 3
_HINT = key("question_mark", "hint", "Hint", "?")


class _FoundList(WordList):
    """Each word has its finder's colour. The latest finder is also named, above the guess."""

    def __init__(self, sitting: Sitting, seen: RoundSeen) -> None:
        super().__init__()
        self._sitting, self._seen = sitting, seen

    def lines(self, width: int) -> list[Line]:
        """By length while they fit, and then the latest first, so that news stays in view."""
        seen, height = self._seen, max(1, self.size.height)
        hints = [line for hint in seen.meter.hints for line in text_lines(hint, width)]
        cells = [self._cell(find) for find in reversed(seen.finds)]
        if sum(len(cell.text) for cell in cells) < width * height:
            ordered = sorted(cells, key=lambda cell: (-len(cell.text), cell.text))
            groups = [
                Group(str(n), list(each)) for n, each in groupby(ordered, lambda c: len(c.text))
            ]
            if len(lines := hints + beside_headings(groups, width)) <= height:
                return lines
        lines = hints + under_headings([Group("Latest first", cells)], width)
        # It grows by pages, as each change of its height lays out the whole screen.
        return lines + [Line(())] * (-len(lines) % (2 * height))

    def _cell(self, find: Find) -> Cell:
        colour = self._sitting.colour(find.by) if self._seen.dealt.is_pooled else ""
        return Cell(find.word, f"bold {colour}" if find.is_full else colour)


class LiveRoundScreen(TypingScreen):
    DEFAULT_CSS = """
    LiveRoundScreen {
        #table { height: 1fr; layout: horizontal; }
        #letters { width: 49%; height: 1fr; margin-left: 1; }
        BoardView { height: 1fr; }
        BigWord { display: none; }
        #side { padding: 1 2 0 2; }
        #meter { height: 2; }
        #scores, _FoundList { margin-top: 1; }
        #latest { height: 1; margin: 0 2; text-wrap: nowrap; text-overflow: ellipsis; }
        &.-pooled MessageArea { height: 1; }
        &.-pooled.-narrow MessageArea, &.-pooled.-tall MessageArea { height: 2; }
        &.-large BigWord { display: block; }
        &.-large #side { padding: 2 4; }
        &.-narrow #letters, &.-short #letters { width: 17; margin: 0; }
        &.-narrow #side, &.-short #side { padding: 0 1; }
        &.-narrow #latest { margin: 0 1; }
        &.-short #scores, &.-short _FoundList { margin: 0; }
        &.-above #table { layout: vertical; }
        &.-above #letters { width: 100%; height: 8; margin: 0; }
        &.-above #side { padding: 0 2; }
        &.-above #scores { margin: 0; }
        &.-above.-short #letters { height: 3; }
        &.-above.-short #meter { height: 1; }
        &.-above.-tall #letters { height: 45%; }
        &.-watching GuessField, &.-watching BigWord { display: none; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        key("space", "shuffle", "Shuffle", "Space"),
        _HINT,
        key("ctrl+r", "menu(True)", "End", "^R"),
        key("escape", "menu", "Menu", "Esc"),
        key("up", "recall"),
        key("pageup", "scroll(-1)"),
        key("pagedown", "scroll(1)"),
    ]

    def __init__(self, sitting: Sitting, seen: RoundSeen) -> None:
        super().__init__(sitting.lobby, BoardView(seen.board, values=seen.dealt.values))
        self._sitting, self._place, self._seen = sitting, sitting.place, seen
        self.view.keep = seen.dealt.keep
        self.set_class(len(seen.board.rows) == 1, "-above")
        self.set_class(seen.dealt.is_pooled, "-pooled")
        self.set_class(not self._place.me, "-watching")
        self._bar, self._clock_bar = TopBar(seen.dealt.title), FractionBar()
        self._big_word, self._words = BigWord(), _FoundList(sitting, seen)
        self._scores = Fitted(lambda size: score_lines(sitting, seen.rows, size), "scores")
        self._texts = Fitted(self._meter, "meter"), self._scores, Fitted(self._latest, "latest")
        self._side = Vertical(*self._texts[:2], self._words, id="side")
        self._last_guess = ""
        self._listed = -1, 0
        self._score_rows = 0

    def shown_keys(self) -> Iterable[object]:
        mode, is_pooled = self._seen.puzzle.rules.mode, self._seen.dealt.is_pooled
        gives_hints = self._sitting.host and is_pooled and mode.hint_steps
        shuffle = key("space", "shuffle", self._seen.board.shuffle_verb, "Space")
        keys = (each for each in self.BINDINGS[1:] if each != _HINT or gives_hints)
        return [shuffle, *keys] if self._place.me else keys

    def parts(self) -> Iterable[Widget]:
        yield self._bar
        if self._seen.dealt.seconds:
            yield self._clock_bar
        letters = Vertical(self.view, self._big_word, id="letters")
        yield Container(letters, self._side, id="table")
        if self._seen.dealt.is_pooled:
            yield self._texts[-1]
        yield from (self.message, self.field)

    def on_mount(self) -> None:
        self.field.prompt = "Type a word"
        self.say(aside(self._seen.dealt.instruction))
        self.redraw()

    def shown(self) -> None:
        self.redraw()

    def redraw(self) -> None:
        seen, place = self._seen, self._place
        if self.view.board != seen.board:
            self.view.board = seen.board
            self.edit(self.guess)
        self.view.dimmed = seen.dimmed
        self._bar.details = aside(seen.board.written(seen.dealt.keep)), self._link()
        self._bar.figures = connection_trouble(place) + self._clock()
        rows = min(len(seen.rows), self._room_for_scores)
        if rows != self._score_rows:
            self._score_rows = self._scores.styles.height = rows
        for text in self._texts:
            text.redraw()
        if self._listed != (listed := (len(seen.finds), seen.meter.hint_step)):
            self._listed = listed
            self._words.rearrange()
        while place.replies:
            self._show(place.replies.popleft())
        place.set_typed(self.guess)

    @property
    def _room_for_scores(self) -> int:
        """A host who watches a race has no words to list."""
        height = self._side.size.height
        has_words = self._place.me or self._seen.dealt.is_pooled
        return max(1, (height - _ROWS_ABOVE_SCORES) // (2 if has_words else 1))

    def _link(self) -> Content:
        host = self._sitting.host
        return aside(host.server.link.partition("://")[2] if host else "")

    def _clock(self) -> Content:
        if (left := self._place.seconds_left) is None:
            return Content()
        is_late = wording.is_late(left, self._seen.puzzle.rules)
        self._clock_bar.fraction = left / self._seen.dealt.seconds
        self._clock_bar.is_urgent = is_late
        late = Content.styled(f" {minutes(left)}! ", "bold reverse $error")
        return late if is_late else strong(minutes(left))

    def _meter(self, size: Size) -> Content:
        seen, meter = self._seen, self._seen.meter
        heading = spread(
            Content.styled(meter.rank, "bold $success"), Content(meter.standing), size.width
        )
        if meter.filled is None:
            return strong(meter.target)
        rows = [r for r in seen.rows if seen.dealt.is_pooled or r.player == self._place.you.id]
        scale = meter.filled * size.width / (sum(row.progress for row in rows) or 1)
        edges = [round(scale * n) for n in accumulate((row.progress for row in rows), initial=0)]
        parts = [
            ("━" * (end - start), self._sitting.colour(row.player))
            for row, (start, end) in zip(rows, pairwise(edges), strict=True)
            if end > start
        ]
        return stacked(heading, Content.assemble(*parts, ("─" * (size.width - edges[-1]), "$line")))

    def _latest(self, size: Size) -> Content:
        others = (find for find in reversed(self._seen.finds) if find.by != self._place.you.id)
        if (find := next(others, None)) is None:
            return Content()
        word = (accented if find.is_full else strong)(capitals(find.word, self.view.keep))
        finder = named(self._sitting, find.by)
        return Content.assemble(finder, " found ", word, aside(f"  {find.gloss}"))

    def _show(self, reply: Reply) -> None:
        if isinstance(reply, Verdict) and reply.word:
            gloss = aside("" if self._seen.dealt.seconds else reply.gloss)
            parts = good(reply.text), Content(reply.remarks), gloss
            self.say(Content("  ").join(filter(None, parts)))
        elif isinstance(reply, Verdict | Notice):
            self.say(bad(reply.text))

    def edit(self, guess: str) -> None:
        if self._place.me:
            super().edit(guess)
            self._big_word.typed = self.field.typed
            self._place.set_typed(self.guess)

    def submit(self, guesses: list[str]) -> None:
        for guess in guesses if self._place.me else ():
            self._last_guess = guess
            self._place.guess(guess)
        if not self._place.is_connected:
            self.say(aside("Your words are kept, and go to the host when it is back."))

    def action_recall(self) -> None:
        self.edit(self._last_guess or self.guess)

    def action_shuffle(self) -> None:
        self._place.send(Shuffle())

    def action_scroll(self, pages: int) -> None:
        self._words.scroll_relative(y=pages * self._words.size.height, animate=False)

    def action_hint(self) -> None:
        if host := self._sitting.host:
            self.attempt(host.table.hint)

    def action_menu(self, at_end: bool = False) -> None:
        self._sitting.open_menu(at_end=at_end)

    def complain(self, text: str) -> None:
        self.say(bad(text))
