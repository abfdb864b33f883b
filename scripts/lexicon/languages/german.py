"""German: Wikidata's and Wiktionary's words, and Morphy's plurals."""

from collections import defaultdict
from collections.abc import Container, Iterable
from pathlib import Path

from wordgame.words.alphabets import ALPHABETS

from .corrections import read_corrections
from .frequency import ENGLISH_GAP, INFLECTION_GAP, zipf
from .german_glosses import Glosses
from .german_grammar import Grammar
from .german_names import NAME_SENSE, Names
from .german_offensive import offensive_compounds
from .german_sources import WORD, GermanSources
from .levels import STANDARD
from .pipeline import Language, build_files
from .vocabulary import Form, Vocabulary

# German has too many long forms to ship them all. Past each length, a word needs this Zipf.
LEAST_ZIPF_PAST = {11: 1.5, 15: 2.5}
LONGEST_WORD = 25
LONGEST_GOAL = 12
RIVAL_GAP = 1.5


def build(folder: Path) -> dict[str, list[str]]:
    corrections = read_corrections(folder, WORD)
    sources = GermanSources()
    grammar = Grammar(sources, Names(sources), corrections)
    forms = [form for form in grammar.forms() if earns_its_room(form.spelling)]
    forms = without_rare_twins(forms, corrections.definitions)
    corrections.offensive["offensive"] |= offensive_compounds(form.spelling for form in forms)
    language = Language(
        "de",
        forms,
        familiarity=Familiarity(sources, forms, corrections.definitions).of,
        senses=Glosses(sources, grammar.part_of_speech).senses,
        kept_letters=ALPHABETS["de"].keep,
        spelling=WORD,
        longest_word=LONGEST_WORD,
    )
    return build_files(language, corrections)


def earns_its_room(word: str) -> bool:
    length, use = len(word.casefold()), zipf(word, "de")
    return all(length <= limit or use >= least for limit, least in LEAST_ZIPF_PAST.items())


def without_rare_twins(forms: list[Form], everyday: Container[str]) -> list[Form]:
    """Leave out the rare verb kräften, so that its tiles are shown as the noun's form Kräften."""
    known = {form.spelling for form in forms if form.base in everyday}
    twins = {word.lower() for word in known} - known
    return [form for form in forms if form.spelling not in twins]


class Familiarity:
    """wordfreq ignores capitals, so the noun Aber would seem as common as the conjunction."""

    def __init__(
        self, sources: GermanSources, forms: Iterable[Form], defined: Container[str]
    ) -> None:
        self._senses = sources.senses
        self._defined = defined
        """A word that the corrections define has been read, and its use is its own."""
        self._bases: dict[str, set[str]] = defaultdict(set)
        for form in forms:
            self._bases[form.spelling.casefold()].add(form.base)

    def of(self, headword: str, vocabulary: Vocabulary) -> float:
        use = zipf(headword, "de")
        if headword in self._defined:
            return use
        # Every common headword was read. Those left undefined are names, forms or jargon.
        was_passed_over = use >= STANDARD.headword
        senses = self._senses.get(headword)
        if was_passed_over or len(headword) > LONGEST_GOAL or not senses:
            return 0.0
        if NAME_SENSE.search(senses[0]) or self._is_made_of_another_word(headword):
            return 0.0
        if not self._may_borrow(headword, use):
            return use
        own = [
            word
            for word in vocabulary.inflections(headword)
            if len(self._bases[word.casefold()]) == 1 and not self._is_foreign(word)
        ]
        return min(use, max((zipf(word, "de") for word in own), default=0.0) + INFLECTION_GAP)

    def _is_made_of_another_word(self, headword: str) -> bool:
        """Any verb or adjective makes a noun: das Verstehen, die Verletzte."""
        bases = self._bases[headword.casefold()]
        return headword[0].isupper() and any(base.islower() for base in bases)

    def _may_borrow(self, headword: str, use: float) -> bool:
        """From English, a name, or another word that is not far rarer."""
        others = self._bases[headword.casefold()] - {headword}
        rivals = [other for other in others if zipf(other, "de") > use - RIVAL_GAP]
        is_also_a_name = any(map(NAME_SENSE.search, self._senses[headword][:2]))
        return bool(rivals) or is_also_a_name or self._is_foreign(headword)

    @staticmethod
    def _is_foreign(word: str) -> bool:
        return zipf(word, "en") > zipf(word, "de") + ENGLISH_GAP
