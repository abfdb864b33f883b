"""Dutch: OpenTaal's words, sorted into headwords and inflections by FreeDict and simplemma."""

from pathlib import Path

from simplemma.strategies.dictionaries import DefaultDictionaryFactory

from ..sources import WDUTCH
from .corrections import Corrections, read_corrections
from .dutch_compounds import offensive_compounds
from .dutch_grammar import Grammar
from .freedict import FreeDict
from .frequency import own_zipf
from .pipeline import Language, build_files
from .vocabulary import SPELLING


def build(folder: Path) -> dict[str, list[str]]:
    corrections = read_corrections(folder)
    freedict = FreeDict()
    grammar = read_grammar(freedict, corrections)
    corrections.offensive["offensive"] |= offensive_compounds(grammar.words)
    language = Language(
        "nl",
        (form for word in sorted(grammar.words) for form in grammar.readings(word)),
        familiarity=lambda word, vocabulary: own_zipf(word, vocabulary, "nl"),
        senses=freedict.senses,
    )
    return build_files(language, corrections)


def read_grammar(freedict: FreeDict, corrections: Corrections) -> Grammar:
    listed = (WDUTCH.folder / "dutch").read_text(encoding="utf-8").splitlines()
    words = set(filter(SPELLING.fullmatch, listed))
    stated_pos = freedict.parts_of_speech()
    for pos in ("noun", "adjective", "verb"):
        words |= corrections.added[pos]
        stated_pos |= {word: [pos] for word in corrections.added[pos]}
    for word, lines in corrections.definitions.items():
        stated_pos[word] = [pos for pos, _ in lines if not pos.startswith("=")]
    # simplemma's data is of mixed origin, so it only sorts OpenTaal's words, and adds none.
    return Grammar(words, stated_pos, DefaultDictionaryFactory().get_dictionary("nl"))
