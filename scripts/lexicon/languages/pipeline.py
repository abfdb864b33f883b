"""Turn a language's forms and its corrections into the files of data/CODE/."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial

from wordgame.words.alphabets import ALPHABETS
from wordgame.words.folding import alphabetical, fold

from .corrections import Corrections
from .definitions import Definer, Senses, no_senses
from .frequency import zipf
from .inflections import inflection_tables
from .levels import Level, Levels, choose_levels
from .offensive import offensive_spellings
from .vocabulary import SPELLING, Form, Role, Vocabulary, bare

LONGEST_WORD = 15
VOWEL = re.compile("[aeiouy]")
# Those of two letters, or with d or m, are mostly words too: vi, dix, mil.
ROMAN_NUMERAL = re.compile("(?=...)c{0,3}(xc|xl|l?x{0,3})(ix|iv|v?i{0,3})")


@dataclass(frozen=True)
class Language:
    code: str
    forms: Iterable[Form]
    familiarity: Callable[[str, Vocabulary], float]
    """How well known a headword is, as a Zipf."""
    senses: Senses = no_senses
    """Without a source of senses, only the corrections define words."""
    kept_letters: str = ""
    spelling: re.Pattern[str] = SPELLING
    longest_word: int = LONGEST_WORD

    def key(self, spelling: str) -> str:
        return fold(spelling, self.kept_letters)

    def keys(self, spellings: Iterable[str]) -> set[str]:
        return set(map(self.key, spellings))


def build_files(language: Language, corrections: Corrections) -> dict[str, list[str]]:
    """Return the lines of each file, by file name."""
    vocabulary = Vocabulary(corrected_forms(language, corrections))
    offensive = offensive_spellings(vocabulary, corrections.offensive, language.code)
    levels = choose_levels(
        vocabulary,
        lambda word: language.familiarity(word, vocabulary),
        corrections.levels,
        offensive,
        language.code,
    )
    shown = choose_spellings(language, vocabulary, levels, offensive)
    innocent = levels.expert.words | corrections.offensive["innocent"]
    hidden = language.keys(offensive) - language.keys(innocent)
    plurals = (word for word in shown.values() if counts_as_plural(word, vocabulary, levels.expert))
    lists = {
        "accepted.txt": language.keys(vocabulary.spellings),
        "headwords.txt": language.keys(levels.expert.words),
        "standard.txt": language.keys(levels.standard.words),
        "easy.txt": language.keys(levels.easy.words),
        "s-forms.txt": language.keys(plurals),
        "offensive.txt": hidden,
    }
    files = {
        name: [shown[key] for key in sorted(keys, key=alphabetical)] for name, keys in lists.items()
    }
    definer = Definer(
        vocabulary,
        language.senses,
        corrections.definitions,
        is_offensive=lambda word: language.key(word) in hidden,
        zipf=partial(zipf, language=language.code),
        capitalises_nouns=ALPHABETS[language.code].capitalises_nouns,
    )
    definable = {key: word for key, word in shown.items() if key not in hidden}
    return files | definition_tables(language, definer, definable, levels, offensive)


def definition_tables(
    language: Language, definer: Definer, shown: dict[str, str], levels: Levels, offensive: set[str]
) -> dict[str, list[str]]:
    """`shown` has the spelling that stands for each key which may be defined."""
    everyday = (levels.standard.words | definer.written.keys()) - offensive
    others = {word for word in everyday if shown.get(language.key(word), word) != word}
    lines = definer.define_all({*shown.values(), *others}, levels)
    if not lines:
        return {}
    shared: dict[str, list[str]] = {}
    for word in sorted(others & lines.keys(), key=lambda word: (-definer.zipf(word), word)):
        key = language.key(word)
        shared.setdefault(key, [shown[key]]).append(word)
    # The game finds an inflected word through its key, so it has one reading: the likeliest.
    inflected = {
        key: pointers[0]
        for key, word in shown.items()
        if word not in lines and (pointers := definer.pointers(word, lines))
    }
    return {
        "definitions.tsv": [
            f"{key}\t{pos}\t{text}"
            for key in sorted(shown)
            for pos, text in lines.get(shown[key], ())
        ],
        "spellings.tsv": [
            f"{key}\t{word}\t{pos}\t{text}"
            for key in sorted(shared)
            for word in shared[key]
            for pos, text in lines.get(word, ())
        ],
        **inflection_tables(inflected),
    }


def counts_as_plural(word: str, vocabulary: Vocabulary, expert: Level) -> bool:
    """Spanish eres is the plural of an obscure noun, but players know it only as a verb."""
    readings = vocabulary.readings(word)
    if word in expert.headwords or not vocabulary.is_plural(word):
        return False
    return (
        word in expert.plurals
        or any(form.role is Role.OTHER_PLURAL for form in readings)
        or all(form.pos != "verb" for form in readings)
    )


def corrected_forms(language: Language, corrections: Corrections) -> Iterator[Form]:
    removed = corrections.removed
    for form in language.forms:
        is_removed = form.base in removed["with inflections"] or form.spelling in removed["as is"]
        if not is_removed and is_playable(form.spelling, language):
            yield form
    yield from map(bare, sorted(corrections.added["as is"]))


def is_playable(spelling: str, language: Language) -> bool:
    key = language.key(spelling)
    return bool(
        2 <= len(key) <= language.longest_word
        and language.spelling.fullmatch(spelling)
        and VOWEL.search(fold(key))
        and not ROMAN_NUMERAL.fullmatch(spelling)
    )


def choose_spellings(
    language: Language, vocabulary: Vocabulary, levels: Levels, offensive: set[str]
) -> dict[str, str]:
    """The one spelling that stands for each key: the one that the lowest level asks for."""

    def merit(word: str) -> tuple[object, ...]:
        return (
            word in levels.standard.headwords,
            word in levels.standard.plurals,
            word in levels.expert.headwords,
            word in levels.expert.plurals,
            word in vocabulary.spellings,
            zipf(word, language.code),
            word,
        )

    return {
        language.key(word): word for word in sorted(vocabulary.spellings | offensive, key=merit)
    }
