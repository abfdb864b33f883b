"""Searches run in order of preference, without letting a fruitless one hold up the rest."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice

from wordgame.words.solving.anagrams.groups import Anagram

_LONG_TURN = 40_000
_SHORT_TURN = 4_000
"""Turns are counted in steps and answers, not seconds, so that every run has the same order."""
_ANSWERS_A_SPARE_TURN = 10
_MOST_SPARE_TURNS = 30
"""A reader who already has answers can wait through more empty turns, to keep the order."""


class _Stage:
    def __init__(self, search: Iterator[Anagram]) -> None:
        self._search = search
        self.is_finished = False

    def turn(self, length: int) -> list[Anagram]:
        yielded = list(islice(self._search, length))
        self.is_finished = len(yielded) < length
        return list(filter(None, yielded))


def in_turns(
    searches: Iterable[Iterator[Anagram]], on_stall: Callable[[], None]
) -> Iterator[list[Anagram]]:
    """Every search's answers, in batches. `on_stall` is called once, if their order is given up."""
    stages = list(map(_Stage, searches))
    has_stalled = False
    given_in_order = empty_turns = 0
    while stages:
        batch = stages[0].turn(_LONG_TURN)
        given_in_order += len(batch)
        empty_turns = 0 if batch or stages[0].is_finished else empty_turns + 1
        if empty_turns > min(given_in_order // _ANSWERS_A_SPARE_TURN, _MOST_SPARE_TURNS):
            if not has_stalled:
                on_stall()
            has_stalled = True
            batch = _look_ahead(stages[1:])
        if batch:
            yield batch
        stages = [stage for stage in stages if not stage.is_finished]


def _look_ahead(stages: list[_Stage]) -> list[Anagram]:
    """A batch from the first stage that finds anything in a short turn."""
    for stage in stages:
        if batch := stage.turn(_SHORT_TURN):
            return batch + stage.turn(_LONG_TURN)
    return []
