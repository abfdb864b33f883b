"""Every word that the player has found, to search through."""

from textual.content import Content

from wordgame.game.wording import short_date
from wordgame.play.progress import Shelf
from wordgame.screens.progress.page import Page
from wordgame.store.summaries import FoundWord
from wordgame.widgets.clicks import clickable
from wordgame.widgets.lines import accented, aside, spread, strong

_SHELVES: dict[Shelf, str] = {"all": "Latest", "full": "Every letter", "rare": "Rarest"}
_PAGE = 100
_WORD_WIDTH, _MOST_TYPED = 14, 30
_WIDE = 60


class CollectionPage(Page):
    def load(self) -> None:
        self._shelf: Shelf = "all"
        self._typed = ""
        self._search()

    def _search(self) -> None:
        self._finds: list[FoundWord] = []
        self._asked_for = 0
        self.point_at(0)

    def row_count(self, wanted: int) -> int:
        if self._asked_for == len(self._finds) <= wanted:
            self._asked_for = max(wanted, self._asked_for) + _PAGE
            self._finds = self.progress.words(self._shelf, self._typed, self._asked_for)
        return len(self._finds)

    def step(self, places: int) -> None:
        shelves = list(_SHELVES)
        self._shelf = shelves[(shelves.index(self._shelf) + places) % len(shelves)]
        self._search()

    def edit(self, char: str) -> None:
        if not char or char.isalpha():
            self._typed = (self._typed + char)[:_MOST_TYPED] if char else self._typed[:-1]
            self._search()

    def lines(self) -> list[Content]:
        width, height = self.size
        field = accented(" › ") + (strong(self._typed) + accented("█"))
        field += aside("" if self._typed else " Type to search")
        shelf = Content.assemble(
            clickable(accented("‹ "), "step(-1)"),
            _SHELVES[self._shelf],
            clickable(accented(" › "), "step(1)"),
        )
        heading = [spread(field, shelf, width).stylize_before("on $panel")]
        heading += [Content()] if height > 12 else []
        if not self._finds:
            said = "No word of yours has those letters." if self._typed else "None yet."
            return [*heading, aside(f" {said}")]
        foot = self._meaning(self._finds[self.cursor], width, 4 if height > 12 else 2)
        shown = self.in_view(height - len(heading) - len(foot))
        rows = [self.row(n, self._cells(self._finds[n], width), "point_at") for n in shown]
        return [*heading, *rows, *[Content()] * (height - len(heading + rows + foot)), *foot]

    def _cells(self, find: FoundWord, width: int) -> Content:
        word = strong(find.word) + accented(" ★" if find.is_full else "")
        day = aside(f"{short_date(find.day)[4:]} ")
        if width < _WIDE:
            return spread(word, day, width - 1)
        gloss = next((meaning.gloss for meaning in find.glossary.meanings(find.word)), "")
        padding = " " * max(1, _WORD_WIDTH - word.cell_length)
        return spread(word + padding + aside(gloss), day, width - 1)

    def _meaning(self, find: FoundWord, width: int, height: int) -> list[Content]:
        senses = "  ".join(m.describe(find.word) for m in find.glossary.meanings(find.word))
        lines = Content.assemble(strong(find.word), "  ", senses or aside("No definition.")).wrap(
            width - 2
        )
        lines = [*lines, *[Content()] * height][:height]
        return [
            (" " + line).truncate(width, pad=True).stylize_before("on $panel") for line in lines
        ]
