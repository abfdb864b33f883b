"""What the host sends to a guest: a JSON list of updates, each named by its `type`.

Most replace the last of their type, so a guest who falls behind is sent only the latest.
"""

from typing import Annotated, Literal

from msgspec import Meta, Struct

Seconds = Annotated[float, Meta(ge=0, le=10**7)]
Count = Annotated[int, Meta(ge=0, le=10**7)]
Point = tuple[float, float]
Reason = Literal["closed", "removed", "locked", "full", "busy", "version", "elsewhere", "malformed"]

NOBODY = 0
"""No player has this id."""


class _Update(Struct, tag=str.lower, frozen=True):
    pass


# The table


class Person(Struct, frozen=True):
    id: Count
    name: str
    is_here: bool
    is_ready: bool
    """In a round: has voted to end it."""
    tally: str


class Coming(Struct, frozen=True):
    """The next round."""

    format: str
    heading: str
    title: str
    rules: str
    is_daily: bool
    picker: Count = NOBODY
    """In a match: who chooses how many vowels there will be."""
    vowels: Count = 0


class Roster(_Update, frozen=True):
    host: str
    people: list[Person]
    """The best of the evening's tally first."""
    coming: Coming


class You(_Update, frozen=True):
    """The id is NOBODY until the guest has given a name."""

    id: Count
    table: str


class Notice(_Update, frozen=True):
    text: str


class Goodbye(_Update, frozen=True):
    """The last update. The guest should not come back unasked."""

    reason: Reason
    text: str


# A round


class Waiting(_Update, frozen=True):
    """There is no round to show."""


class Countdown(_Update, frozen=True):
    seconds: Count


class Shape(Struct, frozen=True):
    outline: list[Point]
    middle: Point
    room: float


class Layout(Struct, frozen=True):
    """A board's figure, and what a tap does on it."""

    cells: list[Shape]
    width: float
    height: float
    is_tiled: bool
    centre: int | None
    reuses: bool
    slides: bool
    """The tiles of the guess move to the front."""
    neighbours: list[list[int]] | None
    """The cells that may follow each, if not all may."""


class Dealt(_Update, frozen=True):
    round: Count
    code: str
    title: str
    instruction: str
    is_pooled: bool
    is_daily: bool
    seconds: Count
    shuffle_verb: str
    layout: Layout
    language: str
    keep: str
    capitals: dict[str, str]
    """Each letter of the alphabet, with its capital."""
    values: dict[str, Count] | None


class Tiles(_Update, frozen=True):
    """The board as this player has shuffled it."""

    letters: str
    dimmed: list[Count]


class Meter(_Update, frozen=True):
    rank: str
    standing: str
    target: str
    filled: Annotated[float, Meta(ge=0, le=1)] | None
    """The share of par, where that is shown."""
    hints: list[str]
    hint_step: Count = 0


class Row(Struct, frozen=True):
    player: Count
    place: Count
    """0 where nobody is ranked."""
    progress: Count
    figure: str
    note: str = ""


class Standings(_Update, frozen=True):
    rows: list[Row]


class Find(Struct, frozen=True):
    word: str
    by: Count
    seconds: Seconds
    is_full: bool
    gloss: str


class Found(_Update, frozen=True):
    """The round's words from number `start` on: everyone's if they are pooled, or the guest's."""

    start: Count
    finds: list[Find]


class Time(_Update, frozen=True):
    elapsed: Seconds


class Verdict(_Update, frozen=True):
    id: str
    word: str
    """Empty if the guess was refused."""
    text: str
    remarks: str = ""
    gloss: str = ""


# Its end


class Listed(Struct, frozen=True):
    word: str
    by: list[Count]


class WordGroup(Struct, frozen=True):
    title: str
    words: list[Listed]
    """The longest first."""
    is_leading: bool
    """Whether the list is shown without being asked for."""


class Results(_Update, frozen=True):
    headline: str
    prize: str
    prize_note: str
    prize_gloss: str
    rows: list[Row]
    groups: list[WordGroup]
    elapsed: Seconds
    own_list: tuple[str, str, str] | None
    """The language, answers and glosses as they are stored, if the list is the host's own."""


class Meaning(_Update, frozen=True):
    word: str
    senses: list[tuple[str, str]]
    """Each is a part of speech and a gloss."""
    near_miss: str


Update = (
    Roster
    | You
    | Notice
    | Goodbye
    | Waiting
    | Countdown
    | Dealt
    | Tiles
    | Meter
    | Standings
    | Found
    | Time
    | Verdict
    | Results
    | Meaning
)
