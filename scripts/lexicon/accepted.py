"""Decide which words the game accepts."""

from .corrections import Corrections
from .inflections import SLOTS, Inflections
from .scowl import Scowl
from .spelling import with_s, with_suffix
from .wordnet import Senses

LARGEST_SIZE = 80


def accepted_words(
    scowl: Scowl, senses: Senses, inflections: Inflections, corrections: Corrections
) -> set[str]:
    words = {word for word, size in scowl.sizes.items() if size <= LARGEST_SIZE}
    words = {word for word in words if len(word) > 1 or word in "aio"}
    words -= corrections.removed["as is"] | corrections.removed["with inflections"]
    words |= corrections.added["as is"]
    for pos, slots in SLOTS.items():
        for word in corrections.added[pos]:
            words |= {word, *(with_s(word) if s == "s" else with_suffix(word, s) for s in slots)}
    return words
