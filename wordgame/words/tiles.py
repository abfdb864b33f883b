"""How many of each tile the bag holds, and what each is worth."""

from collections.abc import Mapping
from string import ascii_lowercase

ENGLISH_BAG = dict(
    zip(
        ascii_lowercase,
        [9, 2, 2, 4, 12, 2, 3, 2, 9, 1, 1, 4, 2, 6, 8, 2, 1, 6, 4, 6, 4, 2, 2, 1, 2, 1],
        strict=True,
    )
)
ENGLISH_VALUES = {
    letter: value
    for value, letters in {
        1: "aeilnorstu",
        2: "dg",
        3: "bcmp",
        4: "fhvwy",
        5: "k",
        8: "jx",
        10: "qz",
    }.items()
    for letter in letters
}
RAREST_VALUE = 10

_BAG_SIZE = sum(ENGLISH_BAG.values())
# A letter with at least this share of a list's letters has this value.
_VALUE_BY_SHARE = ((0.045, 1), (0.03, 2), (0.02, 3), (0.01, 4), (0.005, 5), (0.002, 8))


def bag_from(frequencies: Mapping[str, int]) -> dict[str, int]:
    total = sum(frequencies.values())
    return {letter: max(1, round(_BAG_SIZE * n / total)) for letter, n in frequencies.items()}


def values_from(frequencies: Mapping[str, int]) -> dict[str, int]:
    total = sum(frequencies.values())
    return {
        letter: next((v for share, v in _VALUE_BY_SHARE if n >= share * total), RAREST_VALUE)
        for letter, n in frequencies.items()
    }


def tile_points(key: str, jokers: str, values: Mapping[str, int]) -> int:
    """The letters in `jokers` are worth nothing."""
    points = sum([values.get(letter, RAREST_VALUE) for letter in key])
    return points - tile_points(jokers, "", values) if jokers else points
