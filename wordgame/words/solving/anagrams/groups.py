"""The words that fit a phrase, in groups that a search can treat as one word each."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import combinations_with_replacement, product
from typing import NamedTuple

from wordgame.words.rack import sorted_letters

Anagram = tuple[str, ...]


class Candidate(NamedTuple):
    """A word that can be made from a phrase's letters."""

    spelling: str
    key: str
    rarity: int
    """The place of its level among the levels: 0 for an easy word."""


class Group(NamedTuple):
    """Words with the same letters and the same rarity, such as post, spot and stop."""

    letters: str
    rarity: int
    words: list[str]


def grouped(candidates: Iterable[Candidate]) -> list[Group]:
    words = defaultdict(list)
    for spelling, key, rarity in candidates:
        words[sorted_letters(key), rarity].append(spelling)
    return [Group(letters, rarity, alike) for (letters, rarity), alike in words.items()]


def spelled_out(groups: list[Group]) -> Iterator[Anagram]:
    """Each set that takes a word from every group. Repeats of a group must lie side by side."""
    if len(set(map(id, groups))) == len(groups):
        return product(*[group.words for group in groups])
    # With a repeated group, a product would give both "post stop" and "stop post".
    repeats = groups.count(groups[0])
    return (
        start + rest
        for start in combinations_with_replacement(groups[0].words, repeats)
        for rest in spelled_out(groups[repeats:])
    )
