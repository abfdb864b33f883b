"""Which pixels a shape covers."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import groupby, pairwise
from math import ceil
from typing import NamedTuple

from textual.geometry import Region

from wordgame.game.boards.geometry import Point

_SOFT_SAMPLES = 4
"""A soft edge is worked out on a grid this many times finer."""


class Run(NamedTuple):
    start: int
    end: int
    cover: float
    """The share of each of its pixels that the shape covers."""


Mask = dict[int, list[Run]]
"""The runs of each row of pixels."""


def rectangle(area: Region) -> Mask:
    return {y: [Run(max(0, area.x), area.right, 1)] for y in area.line_range}


def moved(mask: Mask, right: int, down: int) -> Mask:
    return {
        y + down: [Run(start + right, end + right, cover) for start, end, cover in runs]
        for y, runs in mask.items()
    }


def polygon(corners: Sequence[Point], *, soft: bool) -> Mask:
    fine = _SOFT_SAMPLES if soft else 1
    crossings: dict[int, list[int]] = defaultdict(list)
    for (x0, y0), (x1, y1) in pairwise((fine * x, fine * y) for x, y in [*corners, corners[0]]):
        for line in range(ceil(min(y0, y1) - 0.5), ceil(max(y0, y1) - 0.5)):
            crossings[line].append(round(x0 + (x1 - x0) * (line + 0.5 - y0) / (y1 - y0)))
    samples: dict[int, Counter[int]] = defaultdict(Counter)
    for line, xs in crossings.items():
        xs.sort()
        for start, end in zip(xs[::2], xs[1::2], strict=True):
            samples[line // fine].update([x // fine for x in range(start, end)])
    return {y: _runs(row, fine * fine) for y, row in samples.items()}


def _runs(samples: Counter[int], whole: int) -> list[Run]:
    """Whole pixels side by side make one run. Each pixel of an edge is a run of its own."""
    runs = [Run(x, x + 1, count / whole) for x, count in samples.items() if count < whole]
    inside = sorted(x for x, count in samples.items() if count == whole)
    for _, group in groupby(enumerate(inside), lambda pair: pair[1] - pair[0]):
        xs = [x for _, x in group]
        runs.append(Run(xs[0], xs[-1] + 1, 1))
    return runs
