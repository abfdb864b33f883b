"""What Wikidata, Wiktionary and Morphy each know of German words. None gives parts of speech."""

import gzip
import json
import re
from typing import NamedTuple

from ..sources import MORPHY, WIKIDATA_DE, WIKTIONARY_DE, Wheel

WORD = re.compile("[A-ZÄÖÜ]?[a-zäöüßàâçéèêñ]+")


class Declension(NamedTuple):
    plurals: set[str]
    """In the nominative."""
    datives: set[str]
    """In the plural."""
    singulars: set[str]


class GermanSources:
    def __init__(self) -> None:
        entries = (line.split("\t", 1) for line in _lines(WIKTIONARY_DE, "glosses"))
        self.senses = {word: text.split(" | ") for word, text in entries if WORD.fullmatch(word)}
        """Wiktionary's headwords, names among them."""
        sounds = (line.split("\t", 1) for line in _lines(WIKTIONARY_DE, "pronunciations"))
        self.sounds = {word: sound for word, sound in sounds if WORD.fullmatch(word)}
        """Wiktionary's pages, inflections among them, with their pronunciations."""
        self.nouns = set(filter(WORD.fullmatch, _lines(WIKIDATA_DE, "nouns")))
        self.folded = set(filter(WORD.fullmatch, _lines(WIKIDATA_DE, "words")))
        """Wikidata's forms, with no capitals and no ß."""
        self.declensions = {
            noun: _declension(cases)
            for noun, cases in json.loads(MORPHY.read("dist/words.json")).items()
            if WORD.fullmatch(noun)
        }


def _lines(wheel: Wheel, name: str) -> list[str]:
    return gzip.decompress(wheel.read(f"data/{name}.txt.gz")).decode().strip("\n").split("\n")


def _declension(cases: dict[str, dict[str, str]]) -> Declension:
    def forms(number: str, *names: str) -> set[str]:
        return {cases[name][number] for name in names if number in cases.get(name, {})}

    return Declension(
        forms("PLU", "NOM"), forms("PLU", "DAT"), forms("SIN", "NOM", "GEN", "DAT", "AKK")
    )
