"""A match: five rounds of Longest on picked letters, and then conundrums until one side leads."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from wordgame.game.answers import Answer
from wordgame.game.modes import LONGEST
from wordgame.game.modes.longest import VOWELS_DRAWN, is_vowel
from wordgame.game.rivals.computer import LADDER, Player
from wordgame.game.rivals.race import Result

LETTERS_ROUNDS = 5
VOWEL, CONSONANT = "V", "C"
RULES = (
    "Five rounds of Longest, and a conundrum. Only the longer word scores, or both if they are "
    "level. The conundrum is worth 10."
)


class Declared(NamedTuple):
    """The two words of one round."""

    yours: Answer | None
    theirs: Answer | None

    @property
    def points(self) -> tuple[int, int]:
        yours, theirs = scored(self)
        return yours, theirs


def scored(words: Sequence[Answer | None]) -> list[int]:
    """Only the longest word scores, with any that are level with it."""
    longest = max((len(word.key) for word in words if word), default=0)
    return [word.points if word and len(word.key) == longest else 0 for word in words]


def totals(rounds: Sequence[Declared]) -> tuple[int, int]:
    return sum(each.points[0] for each in rounds), sum(each.points[1] for each in rounds)


def result(rounds: Sequence[Declared]) -> Result | None:
    """None while there is another round to play."""
    yours, theirs = totals(rounds)
    if len(rounds) <= LETTERS_ROUNDS or yours == theirs:
        return None
    return Result.WON if yours > theirs else Result.LOST


def choices(picks: str) -> str:
    """What may be picked next, so that the rack ends with three to five vowels."""
    most = {VOWEL: VOWELS_DRAWN[-1], CONSONANT: LONGEST.size - VOWELS_DRAWN[0]}
    return "".join(k for k in most if picks.count(k) < most[k] and len(picks) < LONGEST.size)


def picks_of(player: Player, rng: Random) -> str:
    picks = VOWEL * player.vowels + CONSONANT * (LONGEST.size - player.vowels)
    return "".join(rng.sample(picks, len(picks)))


def letters(picks: str, tiles: str, rng: Random) -> str:
    """The letters off two shuffled piles. An alphabet with no known vowels has one pile."""
    bag = rng.sample(tiles, len(tiles))
    piles = {
        kind: [t for t in bag if is_vowel(t) == (kind == VOWEL)] for kind in (VOWEL, CONSONANT)
    }
    if min(map(len, piles.values())) < LONGEST.size:
        piles = dict.fromkeys(piles, bag)
    return "".join(piles[kind].pop() for kind in picks)


def open_opponents(beaten: set[str]) -> list[str]:
    """Beating one opens the next."""
    names = list(LADDER)
    highest = max((names.index(name) for name in beaten if name in LADDER), default=-1)
    return names[: highest + 2]
