"""Choose the familiar words that each level asks for."""

from .corrections import Sections
from .frequency import zipf
from .inflections import Inflections
from .scowl import UNLISTED, Scowl

# The rarer SCOWL thinks a word, the more use it must show: (largest size, least Zipf).
STANDARD_BANDS = ((20, 1.5), (35, 2.2), (40, 2.6))
EASY_SIZE = 20


def standard_words(
    candidates: set[str], scowl: Scowl, inflections: Inflections, corrections: Sections
) -> set[str]:
    words = {
        word
        for word in candidates
        for size, least_zipf in STANDARD_BANDS
        if scowl.shared_sizes.get(word, UNLISTED) <= size and zipf(word) >= least_zipf
    }
    return (words | corrections["standard"] & candidates) - corrections["bonus"]


def easy_words(standard: set[str], scowl: Scowl) -> set[str]:
    return {word for word in standard if scowl.shared_sizes.get(word, UNLISTED) <= EASY_SIZE}
