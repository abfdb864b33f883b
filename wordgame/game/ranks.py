"""Ranks, by the number of words found against par."""

from typing import NamedTuple

from wordgame.game.deal import Deal

UNRANKED = "Warming up"
PERFECT = "Perfect"
_SECONDS_A_WORD = 5
_PERCENT_OF_PAR = {
    "Starter": 10,
    "Steady": 25,
    "Good": 40,
    "Very good": 55,
    "Excellent": 75,
    "Genius": 100,
}


class Step(NamedTuple):
    rank: str
    words: int


def par(deal: Deal) -> int:
    seconds = deal.puzzle.rules.seconds
    return max(1, min(len(deal.goal), seconds // _SECONDS_A_WORD)) if seconds else len(deal.goal)


def ladder(deal: Deal) -> list[Step]:
    """The ranks below Perfect, lowest first. Where a small par makes two coincide, the higher."""
    by_words = {-(-percent * par(deal) // 100): rank for rank, percent in _PERCENT_OF_PAR.items()}
    return [Step(rank, words) for words, rank in by_words.items()]
