"""The daily set: which puzzles belong to a date, and streaks of days."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import date, datetime, time, timedelta
from functools import cache
from typing import NamedTuple

from wordgame.game import codes
from wordgame.game.modes import CONUNDRUM, HIVE, WHEEL, Mode
from wordgame.game.rules import Puzzle, Rules
from wordgame.words.languages import BUNDLED_LANGUAGES, ENGLISH
from wordgame.words.rack import sorted_letters

# Past dailies keep their meaning, so neither this, nor `cycle_days` or `daily_rules`, may change.
FIRST_DAY = date(2026, 12, 1)

DAILY_MODES = {mode.name: mode for mode in (WHEEL, HIVE, CONUNDRUM)}


def cycle_days(language: str) -> int:
    """How many days the schedule first had. Dates past its last line go through those again."""
    return 1127 if language == ENGLISH.code else 396


def daily_rules(mode: Mode, size: int) -> Rules:
    return Rules(mode, size=size, min_length=mode.usual_min_length(size, 0))


def daily_modes(list_id: str) -> list[Mode]:
    """English has all three, any other bundled language a wheel, and a player's list none."""
    if list_id == ENGLISH.list_id:
        return list(DAILY_MODES.values())
    return [WHEEL] if list_id in BUNDLED_LANGUAGES else []


class Daily(NamedTuple):
    day: date
    mode: Mode = WHEEL
    language: str = ENGLISH.code

    @property
    def name(self) -> str:
        """The name of its round, so that two games that open it share one."""
        unusual = (part for part in (self.mode.name, self.language) if part not in _USUAL)
        return "-".join(["daily", str(self.day), *unusual])

    @property
    def label(self) -> str:
        """As in "Hive", or "Wheel FR"."""
        language = "" if self.language in _USUAL else f" {self.language.upper()}"
        return self.mode.name.capitalize() + language


_USUAL = WHEEL.name, ENGLISH.code


def daily_set(day: date, language: str = ENGLISH.code) -> list[Daily]:
    """The day's three. Each is in this language if it can be, and otherwise in English."""
    return [
        Daily(day, mode, language if mode in daily_modes(language) else ENGLISH.code)
        for mode in DAILY_MODES.values()
    ]


def is_borrowed(daily: Daily, three: Iterable[Daily]) -> bool:
    """Whether it is an English puzzle in another language's set, and so must say so."""
    return daily.language == ENGLISH.code and any(d.language != ENGLISH.code for d in three)


def daily_with(code: str, day: date) -> Daily:
    """The daily of a round that was played as that day's."""
    puzzle, list_id = codes.decode(code)
    return Daily(day, puzzle.rules.mode, list_id)


def every_daily(day: date) -> list[Daily]:
    return [Daily(day, mode, code) for code in BUNDLED_LANGUAGES for mode in daily_modes(code)]


class Schedule:
    """`read` gives a line a day: the date, the letters as laid out, and the full word."""

    def __init__(self, read: Callable[[Mode, str], Sequence[str]]) -> None:
        self._lines = cache(read)
        self.places = cache(self._places)

    def puzzle(self, daily: Daily) -> Puzzle:
        letters = self._fields(daily)[1]
        return Puzzle(daily.mode.board(letters), daily_rules(daily.mode, len(letters)))

    def full_word(self, daily: Daily) -> str:
        return self._fields(daily)[2]

    def daily_of(self, puzzle: Puzzle, list_id: str, today: date) -> Daily | None:
        """The latest daily that has been this puzzle or, if none has, the first that will be."""
        board, rules = puzzle
        if rules.mode not in daily_modes(list_id) or rules != daily_rules(rules.mode, rules.size):
            return None
        places = self.places(list_id).get(board.tiles, [])
        later = range(0, max(0, (today - FIRST_DAY).days) + 1, cycle_days(list_id))
        days = sorted(
            {FIRST_DAY + timedelta(place + cycles) for place in places for cycles in later}
        )
        dailies = [Daily(day, rules.mode, list_id) for day in days]
        alike = [d for d in dailies if self.puzzle(d).board.code_letters == board.code_letters]
        return next((d for d in reversed(alike) if d.day <= today), next(iter(alike), None))

    def _places(self, list_id: str) -> Mapping[str, list[int]]:
        """By sorted letters, the lines on which a list's dailies have them."""
        places: dict[str, list[int]] = {}
        for mode in daily_modes(list_id):
            for place, line in enumerate(self._lines(mode, list_id)):
                places.setdefault(sorted_letters(line.split("\t")[1]), []).append(place)
        return places

    def _fields(self, daily: Daily) -> list[str]:
        lines, place = self._lines(daily.mode, daily.language), (daily.day - FIRST_DAY).days
        is_listed = 0 <= place < len(lines)
        return lines[place if is_listed else place % cycle_days(daily.language)].split("\t")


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
