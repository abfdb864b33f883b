"""What a guest sends to the host: one JSON object a message, named by its `type`."""

from importlib.metadata import version
from typing import Annotated

from msgspec import Meta, Struct

from wordgame.game.modes.longest import VOWELS_DRAWN

VERSION = version("wordgame")
MOST_BYTES = 2048
MOST_LETTERS = 64
VOWELS = VOWELS_DRAWN

Typed = Annotated[str, Meta(max_length=MOST_LETTERS)]


class _Request(Struct, tag=str.lower, frozen=True):
    pass


class Versioned(Struct):
    """All that a hello from any other version is sure to hold."""

    version: Typed


class Hello(_Request, frozen=True):
    """The first message. With no name and no seat, a guest only looks in."""

    version: Typed
    key: Annotated[str, Meta(min_length=16, max_length=64)]
    """The guest's own secret. Whoever gives it again has the same seat."""
    name: Typed = ""


class Guess(_Request, frozen=True):
    """Sent again after each reconnection, until a verdict with its id comes back."""

    id: Typed
    round: int
    word: Typed


class Typing(_Request, frozen=True):
    """What is in the field in a round's last seconds. If it is a word at the end, it counts."""

    round: int
    word: Typed


class Shuffle(_Request, frozen=True):
    pass


class Done(_Request, frozen=True):
    """A vote to end the round."""

    round: int
    is_done: bool


class Ready(_Request, frozen=True):
    """Between rounds: the guest would like the next."""


class Pick(_Request, frozen=True):
    vowels: Annotated[int, Meta(ge=VOWELS[0], le=VOWELS[-1])]


class Ask(_Request, frozen=True):
    """For the meaning of a word that the guest has been shown."""

    word: Typed


class Ping(_Request, frozen=True):
    """Answered with the time."""


Request = Hello | Guess | Typing | Shuffle | Done | Ready | Pick | Ask | Ping
