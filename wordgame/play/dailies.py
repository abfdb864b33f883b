"""The bundled schedules of dailies, and their frozen goal words."""

from collections.abc import Container
from datetime import date, timedelta
from functools import cache

from wordgame.game import codes
from wordgame.game.daily import Daily, Schedule, daily_modes
from wordgame.game.modes import WHEEL, Mode
from wordgame.game.rules import Puzzle
from wordgame.words import bundled
from wordgame.words.index import WordIndex


def schedule_file(mode: Mode, language: str) -> str:
    return f"{language}/daily.tsv" if mode is WHEEL else f"{language}/daily-{mode.name}.tsv"


def goals_file(language: str) -> str:
    return f"{language}/daily-goals.tsv"


@cache
def schedule() -> Schedule:
    return Schedule(lambda mode, language: _text(schedule_file(mode, language)).splitlines())


def code_of(daily: Daily) -> str:
    return codes.encode(schedule().puzzle(daily), daily.language)


def current(puzzle: Puzzle, list_id: str, today: date) -> Daily | None:
    """The daily that this puzzle is, if that is today's anywhere in the world."""
    daily = schedule().daily_of(puzzle, list_id, today + timedelta(1))
    return daily if daily and abs((daily.day - today).days) <= 1 else None


def frozen_goal(code: str) -> list[str]:
    """Empty for a puzzle that is no daily."""
    (_, rules), list_id = codes.decode(code)
    if rules.mode not in daily_modes(list_id):
        return []
    goals, label = _goals(list_id), f"\n{code}\t"
    if (start := goals.find(label)) < 0:
        return []
    return goals[start + len(label) : goals.index("\n", start + 1)].split()


def reserved(index: WordIndex) -> Container[str]:
    """The tiles that are never dealt from this list, as that would spoil a daily."""
    return schedule().places(index.language.list_id)


@cache
def _goals(language: str) -> str:
    return "\n" + _text(goals_file(language))


def _text(name: str) -> str:
    return bundled.path(name).read_text("utf-8")
