"""The kinds of word that a player misses more than others, where the numbers really show it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence, Set
from math import sqrt
from statistics import fmean
from typing import NamedTuple

from wordgame.game.modes.longest import is_vowel
from wordgame.text import capitals
from wordgame.words.rack import sorted_letters

ROUNDS_WEIGHED = 40
FEWEST_GOAL_WORDS = 5

# About a hundred kinds are tried, so a weakness must stand this many standard errors above chance.
_SURE = 4.0
_FEWEST_MISSED = 8
_LEAST_GAP = 0.1
_LONG = 7
_MOST_OVERLAP = 0.7


class Sample(NamedTuple):
    """One finished round."""

    list_id: str
    goal: Sequence[str]
    found: Set[str]


class Miss(NamedTuple):
    list_id: str
    key: str
    after: str
    """The word that the player found, and that should have led to this one."""

    def __str__(self) -> str:
        return f"{self.key}, after {self.after}" if self.after else self.key


class Weakness(NamedTuple):
    kind: str
    misses: list[Miss]
    """The latest first."""
    rate: float
    other_rate: float
    """The shares that were missed, of such words and of all the others."""

    @property
    def examples(self) -> str:
        first = self.misses[0]
        others = list(dict.fromkeys(miss.key for miss in self.misses))[:3]
        return str(first) if first.after else ", ".join(others)

    @property
    def evidence(self) -> str:
        return f"You miss {self.rate:.0%} of {self.kind}, and {self.other_rate:.0%} of the rest."


class _Word(NamedTuple):
    miss: Miss
    is_missed: bool
    surprise: float
    """How much more it was missed than its round's words were, on the whole."""


def weaknesses(samples: Sequence[Sample]) -> list[Weakness]:
    """`samples` begin with the latest. The costliest weakness comes first.

    A hard round and a long word are missed more by everyone, so each word is compared with what
    its round and its length would lead one to expect.
    """
    words: list[_Word] = []
    by_kind: dict[str, dict[int, str]] = defaultdict(dict)
    for list_id, goal, found in samples:
        usual = fmean(key not in found for key in goal)
        for key, kinds in _kinds_in(goal, found):
            for kind, after in kinds.items():
                by_kind[kind][len(words)] = after
            is_missed = key not in found
            words.append(_Word(Miss(list_id, key, ""), is_missed, float(is_missed) - usual))
    by_length: dict[str, list[float]] = defaultdict(list)
    for word in words:
        by_length[_length(word.miss.key)].append(word.surprise)
    of_length = {length: fmean(surprises) for length, surprises in by_length.items()}
    raw = [word.surprise for word in words]
    adjusted = [word.surprise - of_length[_length(word.miss.key)] for word in words]

    found_out = []
    for kind, members in by_kind.items():
        surprises = raw if kind in of_length else adjusted
        if (excess := _sure_excess(members, surprises)) and (
            weakness := _weakness(kind, members, words)
        ):
            found_out.append((kind in of_length, -excess, weakness))
    return _distinct([weakness for *_, weakness in sorted(found_out)], set(of_length))


def line_for(sample: Sample, known: Sequence[Weakness]) -> str:
    """A remark on a round that shows one of the player's weaknesses, or else nothing."""
    missed = [
        (k, kinds) for k, kinds in _kinds_in(sample.goal, sample.found) if k not in sample.found
    ]
    for weakness in known:
        here = [
            Miss("", key, kinds[weakness.kind]) for key, kinds in missed if weakness.kind in kinds
        ]
        if len(here) > 1:
            return f"You often miss {weakness.kind}: {len(here)} here, such as {here[0]}"
    return ""


def _kinds_in(goal: Sequence[str], found: Set[str]) -> Iterator[tuple[str, dict[str, str]]]:
    """Each goal word's kinds, with any found word that makes it one of that kind."""
    finds: dict[str, list[str]] = defaultdict(list)
    for key in sorted(found):
        finds[sorted_letters(key)].append(key)
    for key in goal:
        letters, ending = sorted_letters(key), "ing" if key.endswith("ing") else key[-2:]
        names = [
            _length(key),
            f"words that start with {capitals(key[0])}",
            f"words that end in -{ending}",
            *(["words that end in -y"] if key.endswith("y") else []),
            *(["words that start with a vowel"] if is_vowel(key[0]) else []),
        ]
        kinds = dict.fromkeys(names, "")
        if anagrams := [other for other in finds.get(letters, ()) if other != key]:
            kinds["anagrams of words you found"] = anagrams[0]
        shorter = (letters[:n] + letters[n + 1 :] for n in range(len(letters)))
        if stems := [stem for fewer in shorter for stem in finds.get(fewer, ())]:
            kinds["your own words plus one letter"] = min(stems, key=lambda stem: stem not in key)
        yield key, kinds


def _length(key: str) -> str:
    return (
        f"words of {_LONG} letters or more" if len(key) >= _LONG else f"words of {len(key)} letters"
    )


def _sure_excess(members: dict[int, str], surprises: list[float]) -> float:
    """How many more were missed than expected, or 0 if chance could explain that."""
    excess, share = sum(surprises[n] for n in members), len(members) / len(surprises)
    if excess <= 0 or len(members) < _FEWEST_MISSED:
        return 0
    error = sqrt(sum(each * each for each in surprises) * share * (1 - share))
    # One miss is forgiven: for a kind with few words, the normal curve makes a run look too rare.
    return excess if excess - 1 > _SURE * error > 0 else 0


def _weakness(kind: str, members: dict[int, str], words: list[_Word]) -> Weakness | None:
    misses = [
        words[n].miss._replace(after=after) for n, after in members.items() if words[n].is_missed
    ]
    other_rate = (sum(word.is_missed for word in words) - len(misses)) / (len(words) - len(members))
    rate = len(misses) / len(members)
    is_plain = len(misses) >= _FEWEST_MISSED and rate - other_rate >= _LEAST_GAP
    return Weakness(kind, misses, rate, other_rate) if is_plain else None


def _distinct(ranked: list[Weakness], lengths: Set[str]) -> list[Weakness]:
    """One length at most, and no kind that is mostly the words of one before it."""
    kept: list[Weakness] = []
    for weakness in ranked:
        keys = {miss.key for miss in weakness.misses}
        overlaps = (len(keys & {miss.key for miss in other.misses}) / len(keys) for other in kept)
        is_second_length = weakness.kind in lengths and any(w.kind in lengths for w in kept)
        if max(overlaps, default=0) < _MOST_OVERLAP and not is_second_length:
            kept.append(weakness)
    return kept
