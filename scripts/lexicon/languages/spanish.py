"""Spanish: the words of the RLA-ES dictionary and of wspanish."""

import re
from collections.abc import Iterator
from pathlib import Path

from wordgame.words.folding import fold

from ..correction_files import Sections
from ..sources import HUNSPELL_ES, WSPANISH
from .corrections import read_corrections
from .frequency import own_zipf
from .hunspell import Entry, Hunspell
from .pipeline import Language, build_files
from .spanish_derivatives import attested_derivatives
from .spanish_endings import attested_forms
from .vocabulary import Form, Role, Vocabulary, bare

PLURAL_FLAG, FEMININE_FLAG = "S", "G"
CONJUGATION_FLAGS = frozenset("REIX")
DIMINUTIVE_FLAGS = frozenset("NU")
# These make words of their own: -ción, -dura, -aje, -ncia, -azo, -dad, -ería, -ez, -ismo and so on.
DERIVATION_FLAGS = frozenset("ABCFHJKLMOPQT")
ADDED_FLAGS = {"noun": "S", "adjective": "GS", "verb": "RED"}
PARTICIPLE = re.compile("(?<=..)[aií]d[oa]$")
UNCOUNTABLE = re.compile("([aeií]r|[aei]rse|mente|s)$")


def build(folder: Path) -> dict[str, list[str]]:
    corrections = read_corrections(folder)
    language = Language(
        "es",
        read_forms(corrections.added),
        familiarity=familiarity,
        kept_letters="ñ",
    )
    return build_files(language, corrections)


def familiarity(headword: str, vocabulary: Vocabulary) -> float:
    """Both sources list participles and feminines. The corrections name those that stand alone."""
    possible = {form.pos for form in vocabulary.readings(headword)}
    is_participle = "verb" in possible and PARTICIPLE.search(headword)
    is_feminine = "adjective" in possible and vocabulary.parts_of_speech(headword) == {""}
    return 0.0 if is_participle or is_feminine else own_zipf(headword, vocabulary, "es")


def read_forms(added: Sections) -> list[Form]:
    hunspell = Hunspell(HUNSPELL_ES.folder / "es_ES")
    listed = set((WSPANISH.folder / "spanish").read_text(encoding="utf-8").split())
    entries = [entry for entry in hunspell.entries if entry.stem.islower()] + [
        Entry(word, frozenset(flags))
        for section, flags in ADDED_FLAGS.items()
        for word in sorted(added[section])
    ]
    forms = [
        form
        for entry in entries
        for stem in (entry.stem, *hunspell.prefixed(entry.stem, entry.flags))
        for form in inflect(Entry(stem, entry.flags), hunspell, listed)
    ]
    for word in sorted(listed - {form.spelling for form in forms}):
        forms += rare_forms(word, hunspell)
    forms += irregular_plurals(entries)
    forms += missing_plurals(listed, forms)
    vocabulary = Vocabulary(forms)
    return [*forms, *attested_forms(vocabulary), *attested_derivatives(vocabulary)]


def inflect(entry: Entry, hunspell: Hunspell, listed: set[str]) -> Iterator[Form]:
    stem, flags = entry.stem, entry.flags
    pos = "adjective" if FEMININE_FLAG in flags else "noun"
    if flags & CONJUGATION_FLAGS:
        yield Form(stem, stem, "verb", Role.HEADWORD)
    if flags & {PLURAL_FLAG, FEMININE_FLAG}:
        yield Form(stem, stem, pos, Role.HEADWORD)
    # A stem that takes no ending may be an irregular form (fue) as well as a headword (ayer).
    yield Form(stem, stem, "", Role.HEADWORD) if stem in listed else bare(stem)
    for spelling, flag, further_flags in hunspell.suffixed(stem, flags):
        if flag in DERIVATION_FLAGS or (flag in DIMINUTIVE_FLAGS and is_own_word(spelling, listed)):
            yield from inflect(Entry(spelling, further_flags), hunspell, listed)
        elif flag == PLURAL_FLAG:
            yield Form(spelling, stem, pos, Role.PLURAL)
        elif flag == FEMININE_FLAG:
            yield Form(
                spelling, stem, pos, Role.OTHER_PLURAL if spelling[-1] == "s" else Role.OTHER
            )
        else:
            yield Form(spelling, stem, pos if flag in DIMINUTIVE_FLAGS else "verb", Role.OTHER)
            for plural in hunspell.suffixed(spelling, further_flags):
                yield Form(plural.spelling, stem, pos, Role.OTHER_PLURAL)


def irregular_plurals(entries: list[Entry]) -> Iterator[Form]:
    """The dictionary lists países and órdenes as stems, with no link to país and orden."""
    singulars = {
        fold(entry.stem, "ñ") + "es": entry.stem
        for entry in entries
        if len(entry.stem) > 2 and entry.stem.endswith(("n", "s"))
    }
    for entry in entries:
        if not entry.flags and (singular := singulars.get(fold(entry.stem, "ñ"))):
            yield Form(entry.stem, singular, "noun", Role.PLURAL)


def missing_plurals(listed: set[str], forms: list[Form]) -> list[Form]:
    """The dictionary knows lustro and desalojo only as conjugations, but wspanish lists nouns."""
    spellings = {form.spelling for form in forms}
    conjugations = {form.spelling for form in forms if form.pos == "verb"}
    return [
        Form(f"{word}s", word, "noun", Role.PLURAL)
        for word in sorted(listed & conjugations)
        if word.endswith("o") and not word.endswith("ndo") and f"{word}s" not in spellings
    ]


def is_own_word(diminutive: str, listed: set[str]) -> bool:
    """Bolsillo and tortilla are; perrito is only a small perro."""
    return diminutive in listed and not diminutive.endswith(("ito", "ita"))


def rare_forms(word: str, hunspell: Hunspell) -> Iterator[Form]:
    """A word that only wspanish has, with its plural. Such words are mostly old or regional."""
    yield bare(word)
    if not UNCOUNTABLE.search(word):
        for plural in hunspell.suffixed(word, PLURAL_FLAG):
            yield Form(plural.spelling, word, "noun", Role.PLURAL)
