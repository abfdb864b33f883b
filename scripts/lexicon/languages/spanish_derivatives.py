"""Words that Spanish builds freely on a familiar one: exnovia, autogol, fiscalmente, partidazo.

A dictionary lists only some of them, so the others are accepted if they are in use.
"""

from collections.abc import Iterator

from wordgame.words.folding import fold

from .frequency import zipf, zipfs
from .vocabulary import Form, Role, Vocabulary

LEAST_ZIPF = 1.8
LEAST_BASE_ZIPF = 3.0
# A shorter base is too often the end of a name.
SHORTEST_BASE = 5
PREFIXES = (
    *("agro", "anti", "auto", "bio", "ciber", "contra", "eco", "ex", "extra", "foto", "geo"),
    *("hiper", "inter", "intra", "macro", "mega", "micro", "mini", "mono", "multi", "narco"),
    *("neo", "neuro", "pos", "post", "pre", "pseudo", "psico", "re", "semi", "sobre", "socio"),
    *("sub", "super", "tele", "trans", "ultra", "vice", "video"),
)
# Each ending, and those of the word that it is built on.
ENDINGS = {
    "mente": ("",),
    "azo": ("o", "a", "e", ""),
    "ismo": ("o", "a", "e", ""),
    "ista": ("o", "a", "e", "", "ismo"),
    "ización": ("izar", ""),
    "bilidad": ("ble",),
    "alidad": ("al",),
    "ividad": ("ivo",),
}


def attested_derivatives(vocabulary: Vocabulary) -> Iterator[Form]:
    keys = {fold(word, "ñ") for word in vocabulary.spellings}
    for word, use in zipfs("es").items():
        if use < LEAST_ZIPF or zipf(word, "en") > use - 0.5 or fold(word, "ñ") in keys:
            continue
        if any(is_familiar(base, vocabulary) for base in possible_bases(word)):
            is_plural = word.endswith("s") and zipf(word[:-1], "es") >= LEAST_ZIPF
            yield Form(word, word, "", Role.OTHER_PLURAL if is_plural else Role.OTHER)


def possible_bases(word: str) -> Iterator[str]:
    for prefix in PREFIXES:
        if word.startswith(prefix):
            base = word.removeprefix(prefix)
            # Between vowels the base's r is doubled: antirrobo.
            if base.startswith("rr"):
                yield base[1:]
            elif not (base.startswith("r") and prefix[-1] in "aeiou"):
                yield base
    for ending, originals in ENDINGS.items():
        if (singular := word.removesuffix("s")).endswith(ending):
            yield from (singular.removesuffix(ending) + original for original in originals)


def is_familiar(base: str, vocabulary: Vocabulary) -> bool:
    """A conjugation is no base, or resiva would pass for a word."""
    return (
        len(base) >= SHORTEST_BASE
        and zipf(base, "es") >= LEAST_BASE_ZIPF
        and any(
            form.pos in ("noun", "adjective") or form.role is Role.HEADWORD
            for form in vocabulary.readings(base)
        )
    )
