"""Every past round, the latest first."""

from textual.content import Content

from wordgame.screens.common.base import Navigator
from wordgame.screens.progress.page import Page
from wordgame.store.summaries import Summary
from wordgame.widgets.lines import aside

_PAGE = 60
_COLUMNS = {"Date": 10, "Mode": 17, "Rank": 13, "Score": 7, "Standing": 31, "Letters": 20}


class RoundsPage(Page):
    def load(self) -> None:
        self._rounds: list[Summary] = []
        self._has_more = True
        self.point_at(0)

    def row_count(self, wanted: int) -> int:
        if self._has_more and wanted >= len(self._rounds):
            older = self.profile.rounds.latest(_PAGE, skip=len(self._rounds))
            self._rounds += older
            self._has_more = len(older) == _PAGE
        return len(self._rounds)

    def open(self, navigator: Navigator) -> None:
        for summary in self._rounds[self.cursor : self.cursor + 1]:
            navigator.review(self.lobby.reopen(summary.name))

    def lines(self) -> list[Content]:
        heading = aside(" " + self._laid_out(list(_COLUMNS)))
        shown = self.in_view(self.size.height - 1)
        rows = [self.row(n, Content(self._laid_out(self._cells(self._rounds[n])))) for n in shown]
        return [heading, *(rows or [aside(" None yet.")])]

    def _laid_out(self, cells: list[str]) -> str:
        """A column is left out, and not cut, where less than half of it would show."""
        line = ""
        for cell, width in zip(cells, _COLUMNS.values(), strict=True):
            if len(line) + width // 2 < self.size.width:
                line += cell.ljust(width - 1) + " "
        return line.rstrip()

    def _cells(self, summary: Summary) -> list[str]:
        day = summary.day or summary.played.date()
        year = "" if day.year == self.profile.today.year else f" {day:%y}"
        return [
            f"{day.day:>2} {day:%b}{year}",
            summary.title,
            summary.starred_rank if summary.finished else "unfinished",
            f"{summary.score:>5}",
            summary.progress,
            summary.letters,
        ]
