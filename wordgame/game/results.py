"""A finished round's words, sorted into the lists that a player looks through."""

from collections import Counter
from collections.abc import Callable, Container, Iterable, Mapping
from typing import NamedTuple

from wordgame.game.answers import Answer, Kind
from wordgame.game.modes.mode import Lists
from wordgame.game.rivals.race import Race
from wordgame.game.round import Round
from wordgame.translation import gettext, gettext_noop

_NEAR_MISSES = (
    gettext_noop("You found {word}: this is its anagram."),
    gettext_noop("You found {word}: this is one letter more."),
)


class Section(NamedTuple):
    title: str
    parts: list[tuple[str, list[str]]]
    """Each has a heading, which may be empty, and its keys, longest first."""
    holds_refused: bool = False
    marks_found: bool = False
    is_counted: bool = True

    @property
    def heading(self) -> str:
        return f"{self.title} {len(self.keys):,}" if self.is_counted else self.title

    @property
    def keys(self) -> list[str]:
        return [key for _, keys in self.parts for key in keys]


def sections(
    round_: Round,
    race: Race | None,
    defined: Container[str],
    learn: Callable[[list[Answer]], Lists],
) -> list[Section]:
    """Every list that has a word.

    `defined` holds the keys that have a definition, and `learn` picks the words worth learning.
    """
    deal = round_.deal
    found = [answer for answer in deal.answers if answer.key in round_.found]
    extra = [answer for answer in found if answer.kind is not Kind.GOAL]
    beyond = deal.beyond_the_goal
    others = [a for a in deal.bonus if a.key not in round_.found and a not in beyond]
    title, leading = deal.mode.leading_list(deal.goal, beyond, round_.standing.missing)
    # The race may be judged on a newer word list than the round was dealt from.
    compared = {
        names: [answer for answer in answers if answer.key in deal.by_key]
        for names, answers in (race.comparison() if race else {}).items()
    }
    every = [
        _section("Versus", compared)._replace(is_counted=False),
        _section(title, leading)._replace(marks_found=True),
        _section(
            "Found",
            {
                "Asked for": [a for a in found if a.kind is Kind.GOAL],
                deal.mode.extras: [a for a in extra if not a.points_only],
                "Plurals": [a for a in extra if a.points_only],
            },
        ),
        _section("To learn", learn(others))._replace(is_counted=False),
        _section(
            "Others",
            {
                "Not found": [a for a in others if a.key in defined],
                "With no definition": [a for a in others if a.key not in defined],
            },
        ),
        Section("Refused", [("", sorted(round_.tried, key=len, reverse=True))], holds_refused=True),
    ]
    return [section for section in every if section.keys]


def showpiece(round_: Round) -> Answer:
    """The word to spell in tiles: the deal's prize, or the player's own if it is as good."""
    prize = round_.deal.prize
    own = [answer for answer in round_.scoring if answer.kind is not Kind.OFFENSIVE]
    as_long = [answer for answer in own if len(answer.key) >= len(prize.key)]
    is_full = round_.board.is_full(prize.key)
    return max(round_.full_words if is_full else as_long, key=lambda a: len(a.key), default=prize)


def near_miss(round_: Round, key: str) -> str:
    """How close a word that the player found came to this one, which they did not find."""
    letters = Counter(key)
    for extra, message in enumerate(_NEAR_MISSES):
        for answer in round_.found.values():
            if len(answer.key) + extra == len(key) and Counter(answer.key) <= letters:
                return gettext(message, word=answer.word)
    return ""


def _section(title: str, parts: Mapping[str, Iterable[Answer]]) -> Section:
    keys = {h: sorted((a.key for a in part), key=len, reverse=True) for h, part in parts.items()}
    return Section(title, [(heading, part) for heading, part in keys.items() if part])
