"""Personal bests, the ranks reached, and totals."""

from itertools import zip_longest

from textual.content import Content

from wordgame.screens.common.base import Navigator
from wordgame.screens.progress.page import Page
from wordgame.widgets.charts import rank_chart
from wordgame.widgets.lines import aside, spread, strong

_CHART_WIDTH, _WIDE = 32, 70


class BestsPage(Page):
    def load(self) -> None:
        self._stats = self.profile.rounds.stats()
        self._bests = list(self._stats.bests.values())
        self._facts = self._stats.facts() + self.profile.practice_facts()

    def row_count(self, wanted: int) -> int:
        return len(self._bests)

    def open(self, navigator: Navigator) -> None:
        for best in self._bests[self.cursor : self.cursor + 1]:
            navigator.review(self.lobby.reopen(best.name))

    def lines(self) -> list[Content]:
        width, height = self.size
        facts = [aside(f" {label:<14}") + value for label, value in self._facts]
        if width >= _WIDE:
            chart = rank_chart(self._stats.ranks, max(_CHART_WIDTH, width // 2 - 8))
            pairs = zip_longest(facts, chart, fillvalue=Content())
            facts = [left.truncate(width // 2 + 6, pad=True) + right for left, right in pairs]
        rows = []
        for number in self.in_view(height - len(facts) - 2):
            best = self._bests[number]
            figure = strong(f"{best.as_a_best:>5}") + f"  {best.category_title}"
            rows.append(
                self.row(number, spread(figure, aside(f"{best.played:%d %b %Y} "), width - 1))
            )
        return [*facts, Content(), strong(" Personal bests"), *(rows or [aside(" None yet.")])]
