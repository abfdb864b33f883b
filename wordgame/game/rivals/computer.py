"""The computer's players. Each notices familiar and short words soonest, as a person does."""

from collections.abc import Callable
from math import sqrt
from random import Random
from typing import NamedTuple

from wordgame.game.answers import Answer
from wordgame.game.deal import Deal
from wordgame.game.rivals.rival import Find, Rival
from wordgame.translation import gettext_noop
from wordgame.words.marks import Level


class Player(NamedTuple):
    title: str
    style: str
    wait: float
    """The mean seconds before it notices any one easy word of four letters."""
    a_letter_longer: float
    """How much harder each further letter makes a word to see."""
    a_letter_sought: float
    """The same, when nothing but a long word is looked for."""
    less_familiar: float
    rare: float
    """How much harder a standard word, and any rarer one, is to see than an easy word."""
    seconds_a_letter: float
    vowels: int = 4
    """How many it picks in a match."""


LADDER = {
    player.title.lower(): player
    for player in (
        Player(
            gettext_noop("Snail"), "slow, and fond of short words", 700, 1.9, 1.75, 2.5, 900, 1.3, 3
        ),
        Player(gettext_noop("Hen"), "pecks at everyday words", 520, 1.75, 1.58, 3.0, 900, 1.0, 3),
        Player(
            gettext_noop("Rabbit"), "quick, but seldom looks far", 360, 1.7, 1.54, 2.0, 400, 0.6, 3
        ),
        Player(
            gettext_noop("Badger"),
            "digs on until it finds a long one",
            330,
            1.45,
            1.22,
            1.6,
            200,
            1.0,
            4,
        ),
        Player(
            gettext_noop("Otter"), "playful, and likes its vowels", 240, 1.5, 1.17, 1.6, 120, 0.7, 5
        ),
        Player(
            gettext_noop("Fox"), "sly: it knows some odd words", 210, 1.45, 1.1, 1.4, 35, 0.7, 4
        ),
        Player(gettext_noop("Raven"), "hoards rare words", 190, 1.4, 1.03, 1.2, 16, 0.6, 4),
        Player(gettext_noop("Owl"), "misses next to nothing", 150, 1.3, 0.98, 1.1, 13, 0.5, 4),
    )
}
"""The opponents of a match, the weakest first."""

PLAYERS = {
    "easy": Player(gettext_noop("Computer (easy)"), "a newcomer", 520, 1.75, 1.5, 2, 400, 1.1),
    "standard": Player(
        gettext_noop("Computer (standard)"), "a regular", 230, 1.55, 1.15, 1.6, 120, 0.8
    ),
    "expert": Player(
        gettext_noop("Computer (expert)"), "a club player", 100, 1.35, 0.8, 1.2, 28, 0.5
    ),
} | LADDER

_USUAL_LENGTH = 4
_USUAL_SECONDS = 180
_UNTIMED_SECONDS = 15 * 60
_FOR_POINTS_ONLY = 2.5


def computer(deal: Deal, strength: str, level_of: Callable[[str], Level], rng: Random) -> Rival:
    """Each word is noticed after a wait of its own, so finds thin out as the easy ones go."""
    player = PLAYERS[strength]
    limit = deal.rules.seconds or _UNTIMED_SECONDS
    leisure = sqrt(limit / _USUAL_SECONDS)  # people hurry on a short clock
    a_letter = deal.mode.cost_of_a_letter(player.a_letter_longer, player.a_letter_sought)
    rarity = {"easy": 1, "standard": player.less_familiar, "expert": player.rare}

    def noticed_at(answer: Answer) -> float:
        wait = player.wait * leisure * rarity[level_of(answer.key)]
        wait *= a_letter ** (len(answer.key) - _USUAL_LENGTH)
        return rng.expovariate(1 / (wait * (_FOR_POINTS_ONLY if answer.points_only else 1)))

    found: list[Answer] = []
    finds, now = [], 0.0
    for seconds, answer in sorted((noticed_at(a), a) for a in deal.goal + deal.bonus):
        typed_at = max(now, seconds) + player.seconds_a_letter * len(answer.key)
        if typed_at < limit and deal.score([*found, answer]) > deal.score(found):
            now = typed_at
            found.append(answer)
            finds.append(Find(answer.key, int(now)))
    return Rival(player.title, tuple(finds), strength=strength)
