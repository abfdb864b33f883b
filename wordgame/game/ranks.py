"""The ranks, and a round's standing among them."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from wordgame.game.answers import Answer
from wordgame.translation import gettext_noop

# A rank is stored by its English name.
UNRANKED = gettext_noop("Warming up")
PERFECT = gettext_noop("Perfect")
RANKS = (
    gettext_noop("Starter"),
    gettext_noop("Steady"),
    gettext_noop("Good"),
    gettext_noop("Very good"),
    gettext_noop("Excellent"),
    gettext_noop("Genius"),
    PERFECT,
)


def height(rank: str) -> int:
    """0 for no rank, and then 1 for the lowest."""
    return (UNRANKED, *RANKS).index(rank)


class Step(NamedTuple):
    rank: str
    needs: int


class Count(NamedTuple):
    """A round's figures, in the unit of its measure."""

    progress: int
    par: int
    bonus: int = 0
    """The part of `progress` that is not from goal words."""
    hints: int = 0
    seconds: int = 0
    """`hints` and `seconds` stay 0 unless the measure counts them against the player."""


@dataclass(frozen=True)
class Standing:
    """Where a round stands. Ranks, races, messages, statistics and sharing all read this."""

    rank: str
    count: Count
    ladder: list[Step]
    missing: list[Answer]
    """The goal words that the round still asks for."""

    @property
    def is_complete(self) -> bool:
        return not self.missing

    @property
    def next_step(self) -> Step | None:
        return next((step for step in self.ladder if self.count.progress < step.needs), None)


def on_ladder(count: Count, steps: Iterable[tuple[str, int]], missing: list[Answer]) -> Standing:
    """`steps` go from the lowest. Where a small par makes two coincide, the higher stays."""
    by_need = {max(1, needs): rank for rank, needs in steps}
    ladder = [Step(rank, needs) for needs, rank in by_need.items()]
    reached = next((step.rank for step in ladder[::-1] if count.progress >= step.needs), UNRANKED)
    return Standing(reached if missing else PERFECT, count, ladder, missing)
