"""The past dailies as a heat map, a month at a time. Any of them can be opened."""

from calendar import Calendar, day_abbr
from collections.abc import Iterable, Mapping
from datetime import date, timedelta
from typing import ClassVar

from textual.binding import BindingType
from textual.content import Content
from textual.geometry import Size
from textual.widget import Widget

from wordgame.game import wording
from wordgame.game.daily import DAILY_MODES, FIRST_DAY, Daily, daily_set
from wordgame.game.ranks import RANKS, height
from wordgame.play.lobby import Lobby
from wordgame.screens.common.base import ENTER, HELP, GameScreen, key
from wordgame.store.summaries import Summary
from wordgame.text import counted
from wordgame.widgets.clicks import clickable
from wordgame.widgets.fitted import Fitted
from wordgame.widgets.lines import accented, aside, centred, stacked, strong
from wordgame.widgets.top_bar import TopBar

_WIDEST_DAY = 16
_BARS = "_▁▂▃▄▅▆█"
"""By rank, from none. Height says what colour does, for those who see none."""


def heat(played: Summary | None, width: int = 1) -> Content:
    if played is None:
        return Content.styled("·".center(width), "$line")
    level = height(played.rank)
    if not level:
        return aside(("○" if played.finished else "◐").center(width))
    return Content.styled(_BARS[level] * width, f"$heat-{level}")


class CalendarScreen(GameScreen):
    DEFAULT_CSS = """
    CalendarScreen #month {
        height: 1fr; content-align: center middle; text-wrap: nowrap; text-overflow: ellipsis;
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        key(ENTER, "open", "Open", "Enter"),
        key("tab", "next_puzzle(1)", "Puzzle", "Tab"),
        key("pageup", "turn(-1)", "Earlier", "PgUp"),
        key("pagedown", "turn(1)", "Later", "PgDn"),
        key("escape", "app.home", "Home", "Esc"),
        HELP,
        key("shift+tab", "next_puzzle(-1)"),
        key("left", "move(-1)"),
        key("right", "move(1)"),
        key("up", "move(-7)"),
        key("down", "move(7)"),
    ]

    def __init__(self, lobby: Lobby) -> None:
        super().__init__(lobby)
        self._day, self._puzzle = self.profile.today, 0
        self._month = Fitted(self._draw, "month")

    def parts(self) -> Iterable[Widget]:
        days, longest = self.profile.rounds.streak()
        streak = aside("streak ") + strong(counted(days, "day")) + aside(f", longest {longest}")
        yield from (TopBar("Calendar", figures=streak), self._month)

    def action_move(self, days: int) -> None:
        today = self.profile.today
        self._day = min(max(FIRST_DAY, self._day + timedelta(days)), today)
        self._month.refresh()

    def action_turn(self, months: int) -> None:
        middle = self._day.replace(day=15) + timedelta(30 * months)
        self.action_move((middle.replace(day=min(self._day.day, 28)) - self._day).days)

    def action_next_puzzle(self, places: int) -> None:
        self._puzzle = (self._puzzle + places) % len(DAILY_MODES)
        self._month.refresh()

    def action_point_at(self, days_on: int) -> None:
        """A first click chooses a day, and a second opens it."""
        if days_on:
            self.action_move(days_on)
        else:
            self.action_open()

    def action_open(self, puzzle: int | None = None) -> None:
        daily = daily_set(self._day)[self._puzzle if puzzle is None else puzzle]
        self.attempt(lambda: self.navigator.review(self.lobby.daily(daily)))

    def _draw(self, size: Size) -> Content:
        weeks = Calendar().monthdatescalendar(self._day.year, self._day.month)
        played = self.profile.rounds.dailies(weeks[0][0], weeks[-1][-1])
        is_short = self.has_class("-short")
        across = min(_WIDEST_DAY, size.width // 7)
        below = self._details(played)
        if is_short:
            below = below[self._puzzle : self._puzzle + 1]
        else:
            scale = (Content.styled(_BARS[n], f"$heat-{n}") for n in range(1, len(RANKS) + 1))
            legend = Content.assemble(aside(f"{RANKS[0]} "), *scale, aside(f" {RANKS[-1]}"))
            below.append(legend + aside("   ◐ begun   ○ no rank"))
        down = max(1, min(4, (size.height - 2 - len(below)) // len(weeks)))
        lines = [
            centred(accented(f"{self._day:%B %Y}"), 7 * across),
            aside("".join(f" {name}".ljust(across) for name in day_abbr)),
        ]
        for week in weeks:
            cells = [self._cell(day, played, Size(across - 1, min(down, 2))) for day in week]
            lines += [Content(" ").join(row) for row in zip(*cells, strict=True)]
            lines += [Content()] * (down - 2)
        return stacked(*lines, *(line.truncate(7 * across, ellipsis=True) for line in below))

    def _details(self, played: Mapping[Daily, Summary]) -> list[Content]:
        lines = []
        for number, daily in enumerate(daily_set(self._day)):
            is_chosen = number == self._puzzle
            day = wording.short_date(self._day) if is_chosen else ""
            name = f"{'›' if is_chosen else ' '} {daily.mode.name.capitalize()} "
            name = name if self.has_class("-narrow") else name.ljust(13)
            said = played[daily].describe() if daily in played else "not played"
            line = Content.assemble(
                strong(day.ljust(11)), (accented if is_chosen else aside)(name), said
            )
            lines.append(clickable(line, f"open({number})"))
        return lines

    def _cell(self, day: date, played: Mapping[Daily, Summary], size: Size) -> list[Content]:
        if day.month != self._day.month:
            return [Content(" " * size.width)] * size.height
        number, is_out = f"{day.day:>2}", FIRST_DAY <= day <= self.profile.today
        summaries = [played.get(daily) for daily in daily_set(day)]
        label = Content.styled(number, "" if is_out else "$line")
        if day == self._day:
            label = Content.styled(number, "bold reverse $accent")
        if not is_out:
            lines = [Content(" ") + label, Content()]
        elif size.height == 1:
            best = max(filter(None, summaries), key=lambda each: height(each.rank), default=None)
            lines = [label + " " + heat(best)]
        else:
            width = max(1, (size.width - 1) // len(summaries) - 1)
            gap = " " if size.width > 2 * len(summaries) else ""
            lines = [
                Content(" ") + label,
                " " + Content(gap).join(heat(s, width) for s in summaries),
            ]
        style = ("on $raised" if day == self._day else "on $panel") if is_out else ""
        action = f"point_at({(day - self._day).days})" if is_out else ""
        padded = (line.truncate(size.width, pad=True) for line in lines[: size.height])
        return [clickable(line.stylize_before(style), action) for line in padded]
