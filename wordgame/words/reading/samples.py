"""Questions about a sample of a list."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Any

from wordgame.words.folding import fold

SAMPLE = 1000
FEW = 0.15
"""Up to this share of a list can be strays, which say nothing of its shape."""


def share(items: Sequence[Any], test: Callable[[Any], object]) -> float:
    return len(list(filter(test, items))) / max(1, len(items))


def most(items: Sequence[Any], test: Callable[[Any], object]) -> bool:
    return share(items, test) > 0.5


def are_varied(entries: Sequence[str]) -> bool:
    """Words are varied, and labels such as parts of speech are not."""
    return 2 * len(set(entries)) > len(entries)


def are_in_order(entries: Sequence[str]) -> bool:
    pairs = list(pairwise(map(fold, entries)))
    return len(pairs) > 3 and share(pairs, lambda pair: pair[0] <= pair[1]) >= 0.9
