"""French: Dicollecte's words, Lexique's counts and the Wiktionnaire's glosses."""

import csv
import io
from collections import defaultdict
from collections.abc import Iterator
from math import log10
from pathlib import Path

from ..correction_files import Sections
from ..sources import HUNSPELL_FR, LEXIQUE
from .corrections import read_corrections
from .frequency import zipf
from .hunspell import Entry, Hunspell
from .pipeline import Language, build_files
from .vocabulary import Form, Role, Vocabulary, bare
from .wiktionnaire import Wiktionnaire

# How Dicollecte's tags and Lexique's begin. Any other tag marks a name, a title or an affix.
DICOLLECTE_POS = {
    **{"po:nom": "noun", "po:adj": "adjective", "po:v": "verb", "po:adv": "adverb"},
    **{"po:negadv": "adverb", "po:prep": "preposition", "po:pro": "pronoun"},
    **{"po:cj": "conjunction", "po:det": "determiner", "po:nb": "determiner"},
    "po:interj": "interjection",
}
LEXIQUE_POS = {
    **{"NOM": "noun", "ADJ:": "determiner", "ADJ": "adjective", "VER": "verb", "ADV": "adverb"},
    **{"PRE": "preposition", "PRO": "pronoun", "CON": "conjunction", "ART": "determiner"},
    "ONO": "interjection",
}
SYMBOL_FLAG, PLURAL_FLAG, BOUND_STEM_FLAG = "||", "S.", "()"
# A unit's flag makes the unit itself and its multiples. Watt takes a plural, and hertz does not.
UNIT_FLAGS = {"Um": frozenset({PLURAL_FLAG}), "Ui": frozenset[str]()}
# Lexique's columns for films and for books.
LEMMA_USES = ("7_freqlemfilms2", "8_freqlemlivres")
FORM_USES = ("9_freqfilms2", "10_freqlivres")
ADDED_ENTRIES = {
    "noun": ({PLURAL_FLAG}, "po:nom"),
    "adjective": ({"F."}, "po:adj"),
    "verb": ({"a0", "p+"}, "po:v1"),
}
# Lexique counts older novels and films. Today's use may move a word by about this much.
DRIFT = 0.6

Row = dict[str, str]
Counts = defaultdict[str, defaultdict[str, float]]
"""The uses per million words of each lemma, with its inflections, by part of speech."""


def build(folder: Path) -> dict[str, list[str]]:
    corrections = read_corrections(folder)
    counts = read_lexique()
    forms = list(read_forms(corrections.added))
    forms += list(hidden_nouns(Vocabulary(forms), counts))
    language = Language(
        "fr",
        forms,
        familiarity=lambda word, vocabulary: familiarity(word, vocabulary, counts),
        senses=Wiktionnaire(Vocabulary(forms), counts).senses,
    )
    return build_files(language, corrections)


def part_of_speech(tag: str, names: dict[str, str]) -> str | None:
    return next((pos for start, pos in names.items() if tag.startswith(start)), None)


def read_forms(added: Sections) -> Iterator[Form]:
    hunspell = Hunspell(HUNSPELL_FR.folder / "fr")
    entries = hunspell.entries + [
        Entry(word, frozenset(flags), (tag,))
        for section, (flags, tag) in ADDED_ENTRIES.items()
        for word in sorted(added[section])
    ]
    for entry in entries:
        if unit := min(entry.flags & UNIT_FLAGS.keys(), default=None):
            for multiple in hunspell.prefixed(entry.stem, {unit}):
                yield from inflect(Entry(multiple, UNIT_FLAGS[unit], entry.tags), hunspell)
        elif entry.stem.islower() and SYMBOL_FLAG not in entry.flags:
            yield from inflect(entry, hunspell)


def inflect(entry: Entry, hunspell: Hunspell) -> Iterator[Form]:
    spellings = [form.spelling for form in hunspell.suffixed(entry.stem, entry.flags)]
    if BOUND_STEM_FLAG not in entry.flags:
        spellings.append(entry.stem)
    # A word that lives only in a phrase, as emblée does, is no headword.
    if any(tag.startswith("po:loc") for tag in entry.tags):
        yield from map(bare, spellings)
    for pos in filter(None, (part_of_speech(tag, DICOLLECTE_POS) for tag in entry.tags)):
        for spelling in spellings:
            yield Form(spelling, entry.stem, pos, role(spelling, entry.stem, pos))


def role(spelling: str, stem: str, pos: str) -> Role:
    if spelling == stem:
        return Role.HEADWORD
    if pos not in ("noun", "adjective") or not spelling.endswith(("s", "x")):
        return Role.OTHER
    is_own = spelling in (f"{stem}s", f"{stem}x") or spelling.endswith("aux")
    return Role.PLURAL if is_own else Role.OTHER_PLURAL


def hidden_nouns(vocabulary: Vocabulary, counts: Counts) -> Iterator[Form]:
    """Dicollecte files plaine and amie under plain and ami, where Lexique has nouns."""
    for word in sorted(counts.keys() & (vocabulary.spellings - vocabulary.headwords)):
        if counts[word]["noun"] and vocabulary.is_plural(f"{word}s") and word.endswith("e"):
            yield Form(word, word, "noun", Role.HEADWORD)
            yield Form(f"{word}s", word, "noun", Role.PLURAL)


def read_lexique() -> Counts:
    table = io.StringIO(LEXIQUE.read("Lexique383/Lexique383.txt").decode("latin-1"))
    rows = list(csv.DictReader(table, delimiter="\t"))
    counts: Counts = defaultdict(lambda: defaultdict(float))
    for row in rows:
        pos = part_of_speech(row["4_cgram"], LEXIQUE_POS)
        if pos and row["1_ortho"] == row["3_lemme"]:
            counts[row["1_ortho"]][pos] += mean_use(row, LEMMA_USES)
    for word, uses in feminine_nouns(rows).items():
        counts[word]["noun"] += uses
    return counts


def mean_use(row: Row, columns: tuple[str, str]) -> float:
    return sum(float(row[column].replace(",", ".")) for column in columns) / len(columns)


def feminine_nouns(rows: list[Row]) -> dict[str, float]:
    """The uses of each feminine that is chiefly a noun: cousine and épouse, but not petite."""
    nouns, others = defaultdict[str, float](float), defaultdict[str, float](float)
    for row in rows:
        word = row["1_ortho"]
        if (row["4_cgram"], row["5_genre"]) != ("NOM", "f"):
            others[word] += mean_use(row, FORM_USES)
        elif (singular := word.removesuffix("s")) != row["3_lemme"] != word:
            nouns[singular] += mean_use(row, FORM_USES)
    return {word: uses for word, uses in nouns.items() if uses > others[word]}


def familiarity(headword: str, vocabulary: Vocabulary, counts: Counts) -> float:
    """Lexique tells a noun from a verb form or a name that is spelled alike; wordfreq cannot."""
    by_pos = counts[headword.replace("œ", "oe")]
    own = vocabulary.parts_of_speech(headword)
    # Lexique and Dicollecte class the small words differently, so for those any class counts.
    counted = own if own <= {"noun", "adjective"} else by_pos.keys()
    uses = sum(by_pos[pos] for pos in sorted(counted))
    if not uses:
        return 0.0
    then, now = log10(uses) + 3, zipf(headword, "fr")
    is_unmistakable = vocabulary.bases(headword) == {headword} and zipf(headword, "en") < now
    lifted = max(then, min(now, then + DRIFT)) if is_unmistakable else then
    # An infinitive has only part of its verb's use, so it may lag further.
    return min(lifted, now + (DRIFT if "verb" in own else DRIFT / 2))
