"""The bundled schedule of dailies, and their frozen goal words."""

from collections.abc import Container
from datetime import date, timedelta
from functools import cache

from wordgame.game.daily import DAILY_MODES, Daily, Schedule
from wordgame.game.modes import WHEEL, Mode
from wordgame.game.rules import Puzzle
from wordgame.words import bundled
from wordgame.words.index import WordIndex
from wordgame.words.languages import ENGLISH

GOALS_FILE = "daily-goals.tsv"


def schedule_file(mode: Mode) -> str:
    return "daily.tsv" if mode is WHEEL else f"daily-{mode.name}.tsv"


@cache
def schedule() -> Schedule:
    files = {mode: bundled.path(schedule_file(mode)) for mode in DAILY_MODES.values()}
    return Schedule({mode: file.read_text("utf-8").splitlines() for mode, file in files.items()})


def current(puzzle: Puzzle, today: date) -> Daily | None:
    """The daily that this English puzzle is, if that is today's anywhere in the world."""
    daily = schedule().daily_of(puzzle, today + timedelta(1))
    return daily if daily and abs((daily.day - today).days) <= 1 else None


def frozen_goal(code: str) -> list[str]:
    """Empty for a puzzle that is no daily."""
    goals, label = _goals(), f"\n{code}\t"
    if (start := goals.find(label)) < 0:
        return []
    return goals[start + len(label) : goals.index("\n", start + 1)].split()


def reserved(index: WordIndex) -> Container[str]:
    """The tiles that are never dealt from this list, as that would spoil a daily."""
    return schedule() if index.language.code == ENGLISH.code and index.is_bundled else ()


@cache
def _goals() -> str:
    return "\n" + bundled.path(GOALS_FILE).read_text("utf-8")
