"""A rival is a name and a list of timed words, whoever found them."""

from typing import NamedTuple

from wordgame.game.round import Round

MOST_NAME = 16
EARLIER_SELF = "Your earlier self"
"""Longer than any name, so no friend can take it."""


class Find(NamedTuple):
    key: str
    seconds: int


class Tally(NamedTuple):
    """A run of rounds against one rival, from the player's side."""

    won: int = 0
    lost: int = 0
    drawn: int = 0
    points: int = 0
    rival_points: int = 0

    @property
    def rounds(self) -> int:
        return self.won + self.lost + self.drawn


class Rival(NamedTuple):
    name: str
    """Empty for a friend who has set none."""
    finds: tuple[Find, ...]
    hints: int = 0
    strength: str = ""
    """Which of the computer's players this is, if any."""
    earlier_rounds: Tally = Tally()
    is_second_try: bool = False

    @property
    def title(self) -> str:
        return (self.name or "Your friend") + (" (second try)" if self.is_second_try else "")

    @property
    def is_friend(self) -> bool:
        return not self.strength and self.name != EARLIER_SELF


def as_rival(round_: Round, name: str) -> Rival:
    finds, latest = [], 0
    for key, seconds in round_.found_at.items():
        latest = max(latest, int(seconds))  # two games on one round may differ by a moment
        finds.append(Find(key, latest))
    return Rival(name, tuple(finds), round_.hints_used)


def clean_name(typed: str) -> str:
    return "".join(filter(str.isprintable, " ".join(typed.split())))[:MOST_NAME].strip()
