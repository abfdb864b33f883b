"""The order in which sets of letters are likely to be drawn from the bag."""

from collections import Counter
from collections.abc import Iterable, Mapping
from math import comb

from wordgame.words.folding import alphabetical, fold
from wordgame.words.languages import Language
from wordgame.words.rack import sorted_letters
from wordgame.words.tiles import ways_to_draw

_BLANKS = 2


def likeliest_first(sets: Iterable[str], bag: Mapping[str, int], *, blanks: bool) -> list[str]:
    """Shorter sets come before longer ones, and sets that are equally likely go alphabetically."""
    ways = ways_with_blanks if blanks else ways_to_draw
    return sorted(sets, key=lambda each: (len(each), -ways(each, bag), alphabetical(each)))


def by_probability(words: Iterable[str], language: Language, *, blanks: bool) -> list[str]:
    """The words in the order of their sets of letters, so that anagrams stand together."""
    sets: dict[str, list[str]] = {}
    for word in words:
        sets.setdefault(sorted_letters(fold(word, language.keep)), []).append(word)
    ranked = likeliest_first(sets, language.bag, blanks=blanks)
    return [word for letters in ranked for word in sets[letters]]


def ways_with_blanks(letters: str, bag: Mapping[str, int]) -> int:
    """How many handfuls from a bag that also holds two blanks can spell these letters."""
    # The ways to draw the letters seen so far, with none, one or two of them left to a blank.
    whole, one_short, two_short = 1, 0, 0
    for letter, count in Counter(letters).items():
        held = bag.get(letter, 0)
        every, less_one = comb(held, count), comb(held, count - 1)
        less_two = comb(held, count - 2) if count > 1 else 0
        two_short = two_short * every + one_short * less_one + whole * less_two
        one_short = one_short * every + whole * less_one
        whole *= every
    return whole + _BLANKS * one_short + two_short
