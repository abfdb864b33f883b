"""The first page of Progress: totals, a mode's trend, the month, and the coach."""

from calendar import Calendar, day_abbr
from itertools import zip_longest
from statistics import fmean

from textual.content import Content

from wordgame.game.daily import every_daily
from wordgame.game.modes import MODES
from wordgame.game.ranks import RANKS, height
from wordgame.play.practice.sitting import Practice
from wordgame.screens.common.base import Navigator
from wordgame.screens.progress.page import Page
from wordgame.text import counted
from wordgame.widgets.charts import trend_chart
from wordgame.widgets.clicks import clickable
from wordgame.widgets.lines import accented, aside, spread, strong

_MONTH_ROWS = 9
_WIDTH_FOR_THE_MONTH, _WIDTH_FOR_BARS = 64, 70
_KIND_WIDTH, _BAR_WIDTH = 31, 10
_MOST_WEAKNESSES, _LATELY = 3, 6
_NOTHING_YET = "Nothing stands out yet. It takes a few rounds to be sure."


class YouPage(Page):
    def load(self) -> None:
        today, rounds = self.profile.today, self.profile.rounds
        lately = [summary.puzzle.rules.mode for summary in rounds.latest(_LATELY)]
        self._mode = next(
            (m for m in (self.profile.settings.last_mode, *lately) if m in lately),
            self.profile.settings.last_mode,
        )
        self._trend = self.progress.trend(self._mode)
        self._words, self._full_words = self.progress.word_counts()
        self._streak = rounds.streak().current
        self._dailies = rounds.dailies(today.replace(day=1), today)
        self._weaknesses = self.progress.weaknesses()[:_MOST_WEAKNESSES]

    def row_count(self, wanted: int) -> int:
        return len(self._weaknesses)

    def step(self, places: int) -> None:
        modes = list(MODES.values())
        self._mode = modes[(modes.index(self._mode) + places) % len(modes)]
        self._trend = self.progress.trend(self._mode)
        self.refresh()

    def open(self, navigator: Navigator) -> None:
        for weakness in self._weaknesses[self.cursor : self.cursor + 1]:
            navigator.action_practice(Practice(self.lobby, self.progress.cards_for(weakness)))

    def lines(self) -> list[Content]:
        width, rows = self.size
        is_roomy = rows >= 18
        gap = [Content()] if is_roomy else []
        totals, coach = self._totals(width), self._coach(width, is_roomy)
        room = min(rows - len(totals) - len(coach) - 2 * len(gap), 4 * _MONTH_ROWS)
        has_month = width >= _WIDTH_FOR_THE_MONTH and room >= _MONTH_ROWS - 1
        month = self._month(max(1, min(room, width // 4) // _MONTH_ROWS)) if has_month else []
        chart_width = width - (max(line.cell_length for line in month) + 3 if month else 0)
        title = Content.assemble(
            clickable(accented("‹ "), "step(-1)"),
            strong(self._mode.title),
            clickable(accented(" › "), "step(1)"),
            aside(self._mode.measure.share_name),
        )
        chart = [title, *trend_chart(self._trend.latest, self.profile.today, chart_width, room - 1)]
        middle = [
            left.truncate(chart_width, ellipsis=True, pad=True) + ("   " + right if right else "")
            for left, right in zip_longest(chart, month[:room], fillvalue=Content())
        ]
        return [*totals, *gap, *middle, *gap, *coach]

    def _totals(self, width: int) -> list[Content]:
        verdict, basis = self._trend.describe()
        change = self._trend.change or 0
        sign = "▲ " if change > 0 else "▼ " if change < 0 else ""
        cards = [
            (strong(f"{self._words:,}"), "words found"),
            (strong(f"{self._full_words:,}"), "use every letter"),
            (strong(counted(self._streak, "day")), "streak"),
            (Content.styled(sign + verdict, "bold $success" if change > 0 else "bold"), basis),
        ]
        if width < _WIDTH_FOR_THE_MONTH:
            cards = [cards[0], cards[-1]]
        pitch = (width + 1) // len(cards)
        return [
            Content(" ").join(
                (" " + part).truncate(pitch - 1, pad=True).stylize_before("on $panel")
                for part in row
            )
            for row in ([figure for figure, _ in cards], [aside(label) for _, label in cards])
        ]

    def _month(self, scale: int) -> list[Content]:
        """Each day has the colour, and the mark, of its middling rank."""
        today, across = self.profile.today, 2 + 2 * scale
        lines = [
            strong(f"{today:%B}"),
            aside("".join(name[:2].center(across) for name in day_abbr)),
        ]
        for week in Calendar().monthdatescalendar(today.year, today.month):
            cells = []
            for day in week:
                played = (self._dailies.get(daily) for daily in every_daily(day))
                level = round(
                    fmean([height(e.rank) for e in played if e and height(e.rank)] or [0])
                )
                mark = "★" if level == len(RANKS) else "·" if level else " "
                text = f"{day.day:>2}{mark}" if day.month == today.month else ""
                style = f"auto on $heat-{level}"
                if not level:
                    style = "$muted on $panel" if text and day <= today else "$line"
                cells.append(
                    (text.center(across + 1)[:across] if scale > 1 else f" {text:<3}", style)
                )
            lines.append(Content.assemble(*cells))
            lines += [Content.assemble(*((" " * across, s) for _, s in cells))] * (scale - 1)
        heat = ((" ", f"on $heat-{level}") for level in range(1, len(RANKS)))
        return [
            *lines,
            Content.assemble(
                aside("low "), *heat, aside(" high  "), accented("★"), aside(" Perfect")
            ),
        ]

    def _coach(self, width: int, is_roomy: bool) -> list[Content]:
        heading = strong(" Where your missed words are")
        if not self._weaknesses:
            return [heading, aside(f" {_NOTHING_YET}")]
        most = max(len(weakness.misses) for weakness in self._weaknesses)
        rows = []
        for number, weakness in enumerate(self._weaknesses):
            count = len(weakness.misses)
            if width < _WIDTH_FOR_BARS:
                row = spread(Content(weakness.kind), aside(str(count)), width - 1)
            else:
                bar = ("━" * max(1, round(_BAR_WIDTH * count / most))).ljust(_BAR_WIDTH)
                figures = aside(f" {count:>3} missed  {weakness.examples}")
                row = Content.assemble(weakness.kind.ljust(_KIND_WIDTH), (bar, "$accent"), figures)
            rows.append(self.row(number, row))
        offer = accented("Enter") + aside(" practises them" if width >= _WIDTH_FOR_BARS else "")
        evidence = [aside(f" {self._weaknesses[self.cursor].evidence}")] if is_roomy else []
        return [spread(heading, offer, width), *rows, *evidence]
