"""The words that a puzzle's letters make: as a mode sees them, and as a round keeps them."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple


class Word(NamedTuple):
    """What a mode is told about a word, to score it and to choose its goal words."""

    key: str
    tile_points: int
    is_full: bool
    is_familiar: bool
    """The word belongs to the round's level."""
    is_s_form: bool


class Kind(StrEnum):
    """What a word is to a round. These values are stored."""

    GOAL = "goal"
    BONUS = "bonus"
    OFFENSIVE = "quiet"
    """A bonus word if typed, and never shown otherwise."""
    PLURAL_OFF = "plural"
    BLOCKED = "blocked"


class Answer(NamedTuple):
    key: str
    word: str
    kind: Kind
    points_only: bool
    """The word adds to the score, but not to a count of words."""
    points: int
    jokers: str


def by_length(answers: Iterable[Answer], *, longest_first: bool) -> dict[int, list[Answer]]:
    groups: dict[int, list[Answer]] = {}
    for answer in answers:
        groups.setdefault(len(answer.key), []).append(answer)
    return dict(sorted(groups.items(), reverse=longest_first))


def total_points(answers: Iterable[Answer]) -> int:
    return sum(answer.points for answer in answers)
