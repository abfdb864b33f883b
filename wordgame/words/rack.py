"""A rack is a string of folded letters, with `*` for each joker."""

from wordgame.errors import InputError
from wordgame.text import capitals, quoted
from wordgame.words.folding import fold, lower
from wordgame.words.languages import Language

JOKER = "*"
MAX_RACK = 128
MAX_TYPED = 1000
"""Characters in a typed rack, separators included."""

_AS_TYPED = str.maketrans({"?": JOKER, "_": JOKER} | dict.fromkeys(",;/|'\"‘’“”-‐‑–"))


def parse_rack(typed: str, keep: str = "") -> str:
    """Letters as people type them: in any case, with commas, spaces or hyphens, and jokers."""
    rack = fold(typed[:MAX_TYPED], keep)
    if not rack.isalpha():
        rack = "".join(rack.translate(_AS_TYPED).split())
        for char in rack:
            if char != JOKER and not char.isalpha():
                raise InputError(
                    f"{quoted(char)} in {quoted(typed)} is not a letter or a joker (*, ? or _)."
                )
    if len(rack) > MAX_RACK or len(typed) > MAX_TYPED:
        raise InputError(f"Too many letters: the limit is {MAX_RACK}.")
    if not rack:
        raise InputError("No letters were given.")
    return rack


def parse_centre(typed: str, keep: str = "") -> str:
    centre = fold(typed.strip(), keep)
    if len(centre) != 1 or not centre.isalpha():
        raise InputError(f"The centre must be one letter, not {quoted(typed)}.")
    return centre


def require_centre(rack: str, centre: str, keep: str) -> None:
    if centre not in rack:
        raise InputError(
            f"The centre {capitals(centre, keep)} is not among the letters {capitals(rack, keep)}."
        )


def centred(rack: str, centre: str) -> str:
    """The rack with `centre` in the middle, as a 3x3 grid is read."""
    middle = len(rack) // 2
    if rack[middle] == centre:
        return rack
    rest = rack.replace(centre, "", 1)
    return rest[:middle] + centre + rest[middle:]


def sorted_letters(letters: str) -> str:
    """The same for all anagrams. Rounds and practice cards are stored under it."""
    return "".join(sorted(letters))


def shortfall(key: str, rack: str, *, reuse: bool = False) -> str:
    """The letters of `key` that the real tiles cannot supply, in the word's order."""
    if reuse:
        return "".join(letter for letter in key if letter not in rack)
    missing = ""
    for letter in key:
        if letter in rack:
            rack = rack.replace(letter, "", 1)
        else:
            missing += letter
    return missing


def can_make(key: str, rack: str, *, reuse: bool = False) -> bool:
    """With `reuse`, a joker's letter may be used again, as any other may."""
    missing = shortfall(key, rack, reuse=reuse)
    return len(set(missing) if reuse else missing) <= rack.count(JOKER)


def joker_places(word: str, jokers: str, keep: str = "") -> frozenset[int]:
    """Where in a spelling the jokers stand. Real tiles are spent first."""
    places = set()
    for place in reversed(range(len(word) if jokers else 0)):
        for letter in fold(word[place], keep):
            if letter in jokers:
                jokers = jokers.replace(letter, "", 1)
                places.add(place)
    return frozenset(places)


def with_jokers_marked(word: str, jokers: str, language: Language) -> str:
    """`word` with a capital wherever a joker stands, unless a capital would mean a noun."""
    if language.capitalises_nouns:
        return word
    places = joker_places(word, jokers, language.keep)
    return "".join(
        capitals(char, language.keep) if place in places else char
        for place, char in enumerate(word)
    )


def is_playable(word: str) -> bool:
    return len(word) <= MAX_RACK and fold(word).isalpha()


def parse_word(typed: str, keep: str = "") -> str:
    word = lower(typed.strip(), keep)
    if not is_playable(word):
        raise InputError(f"{quoted(typed)} is not a word: it must be 1 to {MAX_RACK} letters only.")
    return word
