"""The daily set: which puzzles belong to a date, and streaks of days."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date, datetime, time, timedelta
from functools import cached_property
from typing import NamedTuple

from wordgame.game.modes import CONUNDRUM, HIVE, WHEEL, Mode
from wordgame.game.rules import Puzzle, Rules
from wordgame.words.rack import sorted_letters

# Past dailies keep their meaning, so neither of these, nor `daily_rules`, may change.
FIRST_DAY = date(2026, 12, 1)
CYCLE_DAYS = 1127

DAILY_MODES = {mode.name: mode for mode in (WHEEL, HIVE, CONUNDRUM)}


def daily_rules(mode: Mode, size: int) -> Rules:
    return Rules(mode, size=size, min_length=mode.usual_min_length(size, 0))


class Daily(NamedTuple):
    day: date
    mode: Mode = WHEEL

    @property
    def name(self) -> str:
        """The name of its round, so that two games that open it share one."""
        return f"daily-{self.day}" + ("" if self.mode is WHEEL else f"-{self.mode.name}")


def daily_set(day: date) -> list[Daily]:
    return [Daily(day, mode) for mode in DAILY_MODES.values()]


class Schedule:
    """Each daily mode has a line a day: the date, the letters as laid out, and the full word."""

    def __init__(self, lines: Mapping[Mode, Sequence[str]]) -> None:
        self._lines = lines

    def puzzle(self, daily: Daily) -> Puzzle:
        letters = self._fields(daily)[1]
        return Puzzle(daily.mode.board(letters), daily_rules(daily.mode, len(letters)))

    def full_word(self, daily: Daily) -> str:
        return self._fields(daily)[2]

    def daily_of(self, puzzle: Puzzle, today: date) -> Daily | None:
        """The latest daily that has been this puzzle or, if none has, the first that will be."""
        board, rules = puzzle
        lines = self._lines.get(rules.mode, ())
        if not lines or rules != daily_rules(rules.mode, rules.size):
            return None
        places = self._places.get(board.tiles, [])
        later = range(0, max(0, (today - FIRST_DAY).days) + 1, CYCLE_DAYS)
        days = sorted(
            {FIRST_DAY + timedelta(place + cycles) for place in places for cycles in later}
        )
        dailies = [Daily(day, rules.mode) for day in days]
        alike = [d for d in dailies if self.puzzle(d).board.code_letters == board.code_letters]
        return next((d for d in reversed(alike) if d.day <= today), next(iter(alike), None))

    def __contains__(self, tiles: object) -> bool:
        """Whether any daily has these sorted letters."""
        return tiles in self._places

    @cached_property
    def _places(self) -> dict[str, list[int]]:
        places: dict[str, list[int]] = {}
        for lines in self._lines.values():
            for place, line in enumerate(lines):
                places.setdefault(sorted_letters(line.split("\t")[1]), []).append(place)
        return places

    def _fields(self, daily: Daily) -> list[str]:
        """Dates past the last line cycle through the first lines."""
        lines, place = self._lines[daily.mode], (daily.day - FIRST_DAY).days
        return lines[place if 0 <= place < len(lines) else place % CYCLE_DAYS].split("\t")


class Streak(NamedTuple):
    current: int
    longest: int


def is_in_time(day: date, started: datetime, now: datetime) -> bool:
    """Whether a rank reached now earns the day. A round begun on its day has until next noon."""
    noon_after = datetime.combine(day + timedelta(1), time(12))
    return now.date() == day or (started.date() == day and started <= now < noon_after)


def streak(days: Iterable[date], today: date) -> Streak:
    """A streak is still alive while today's puzzles can yet be played."""
    ending_on: dict[date, int] = {}
    for day in sorted(days):
        ending_on[day] = ending_on.get(day - timedelta(1), 0) + 1
    current = ending_on.get(today) or ending_on.get(today - timedelta(1), 0)
    return Streak(current, max(ending_on.values(), default=0))
