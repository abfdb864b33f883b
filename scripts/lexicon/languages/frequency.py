"""How often a word is used, as a Zipf: log10 of its uses per billion words."""

from functools import cache
from math import log10

from wordfreq import get_frequency_dict

from .vocabulary import Vocabulary

# English in another language's texts is about this much rarer there than at home, or more.
ENGLISH_GAP = 1.0
# A headword is seldom more than this much commoner than its commonest inflection.
INFLECTION_GAP = 1.2


@cache
def zipfs(language: str) -> dict[str, float]:
    return {
        word: round(log10(share) + 9, 2) for word, share in get_frequency_dict(language).items()
    }


def zipf(word: str, language: str) -> float:
    # wordfreq has no capitals and no ß.
    table, word = zipfs(language), word.casefold()
    return max(table.get(word, 0.0), table.get(word.replace("œ", "oe"), 0.0))


def own_zipf(headword: str, vocabulary: Vocabulary, language: str) -> float:
    """The use of a headword, less what it may owe to English or to another word's inflection."""
    use = zipf(headword, language)
    inflects = vocabulary.parts_of_speech(headword) & {"noun", "adjective", "verb"}
    is_shared = vocabulary.bases(headword) != {headword}
    if inflects and (is_shared or zipf(headword, "en") > use + ENGLISH_GAP):
        witnesses = (zipf(word, language) for word in vocabulary.inflections(headword))
        return min(use, max(witnesses, default=0.0) + INFLECTION_GAP)
    return use
