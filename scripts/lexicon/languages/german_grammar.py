"""Sort German spellings into headwords and their inflections."""

import re
from collections.abc import Iterable, Iterator

from . import german_endings as endings
from .corrections import Corrections
from .frequency import zipfs
from .german_names import ABBREVIATION, Names
from .german_sources import WORD, GermanSources
from .vocabulary import Form, Role, bare

# Rarer tokens are too often misspellings for a compound to be taken on their word alone.
LEAST_COMPOUND_ZIPF = 2.0
SHORTEST_PART = 3
LINKS = ("", "s", "es", "n", "en", "e", "er")
PLACE_OR_SURNAME = re.compile(
    "(bach|berg|burg|dorf|feld|felde|furt|hafen|hagen|haus|hausen|heim|hof|kirchen|land|mann"
    "|meier|stadt|stein|tal|thal|wald|weiler)(s|er|ern)?$"
)
LONG_VOWEL_BEFORE_S = re.compile("(ː|̯)s")


class Grammar:
    def __init__(self, sources: GermanSources, names: Names, corrections: Corrections) -> None:
        self._sources, self._names = sources, names
        added = corrections.added
        self._stated = {word: pos for pos in ("noun", "adjective", "verb") for word in added[pos]}
        self._stated |= {word: lines[0][0] for word, lines in corrections.definitions.items()}
        self._seen = zipfs("de")
        glossed = {w for w, senses in sources.senses.items() if not ABBREVIATION.match(senses[0])}
        headwords = ((glossed | sources.nouns) - names.words) | self._stated.keys()
        self._lower = {word for word in headwords if word.islower()}
        self._nouns = headwords - self._lower

    def forms(self) -> list[Form]:
        forms = [form for noun in sorted(self._nouns) for form in self._declined(noun)]
        forms += [form for word in sorted(self._lower) for form in self._inflected(word)]
        # Each later source only fills gaps, so that no key is spelled in an old or a Swiss way.
        for source in self._other_pages, self._other_forms, self._compounds:
            known = {form.spelling.casefold(): form.spelling for form in forms}
            forms += [bare(word) for word in source(known) if word.casefold() not in known]
        return forms

    def part_of_speech(self, word: str) -> str:
        """That of a headword. A small word passes for an adverb, unless the corrections know it."""
        if word in self._stated:
            return self._stated[word]
        if word[0].isupper():
            return "noun"
        stem = endings.verb_stem(word)
        if word.endswith("n") and any(map(self._is_listed, (f"{word}d", f"{stem}st"))):
            return "verb"
        declined = (form for form in endings.adjective_forms(word) if form.endswith("em"))
        return "adjective" if any(map(self._is_listed, declined)) else "adverb"

    def _is_listed(self, word: str) -> bool:
        return word in self._sources.sounds or word.casefold() in self._sources.folded

    def _exists(self, word: str) -> bool:
        """Wikidata's forms have no capitals, so Wiktionary's verb gives no noun that form."""
        pages = self._sources.sounds
        other_case = word.lower() if word[0].isupper() else word.title()
        if word in pages or other_case in pages:
            return word in pages
        return word.casefold() in self._sources.folded

    def _is_in_use(self, word: str) -> bool:
        """For a long word, a sighting will do: a short one may be a name or a slip."""
        return self._exists(word) or (len(word) > 7 and word.casefold() in self._seen)

    def _declined(self, noun: str) -> Iterator[Form]:
        yield Form(noun, noun, "noun", Role.HEADWORD)
        if declension := self._sources.declensions.get(noun):
            plurals, datives, singulars = declension
        else:
            guesses = filter(self._is_in_use, endings.noun_plurals(noun))
            plurals = set(sorted(set(guesses) - self._nouns, key=lambda w: (len(w), w))[:1])
            datives = set(filter(self._is_in_use, (f"{plural}n" for plural in plurals)))
            singulars = set()
        singulars = singulars | set(filter(self._is_in_use, (f"{noun}s", f"{noun}es", f"{noun}e")))
        if not plurals and noun[-1] in "aioy":
            plurals = {f"{noun}s"} & singulars
        roles = ((Role.PLURAL, plurals), (Role.OTHER_PLURAL, datives - plurals))
        for role, spellings in (*roles, (Role.OTHER, singulars - plurals - self._nouns)):
            yield from (Form(word, noun, "noun", role) for word in sorted(spellings - {noun}))

    def _inflected(self, word: str) -> Iterator[Form]:
        pos = self.part_of_speech(word)
        yield Form(word, word, pos, Role.HEADWORD)
        if pos in ("verb", "adjective", "determiner"):
            guesses = endings.verb_forms(word) if pos == "verb" else endings.adjective_forms(word)
            for form in sorted(filter(self._is_in_use, set(guesses) - {word})):
                yield Form(form, word, pos, Role.OTHER)

    def _other_pages(self, known: dict[str, str]) -> Iterable[str]:
        sources = self._sources
        for word, sound in sources.sounds.items():
            is_old_spelling = "ß" in word and not LONG_VOWEL_BEFORE_S.search(sound)
            is_name = word[0].isupper() and self._names.owns(word)
            if not (is_old_spelling or is_name or word in sources.senses):
                yield word

    def _other_forms(self, known: dict[str, str]) -> Iterator[str]:
        """Morphy's nouns, and those of Wikidata's forms that inflect as no name does."""
        for declension in self._sources.declensions.values():
            yield from sorted(word for words in declension for word in words if "ß" not in word)
        folded = self._sources.folded
        for word in sorted(folded - known.keys()):
            stem = re.sub("(e[mnrst]?|e?st|t)$", "", word)
            if self._names.owns(word):
                continue
            if any(stem + ending in folded for ending in ("em", "end", "test", "etest")):
                yield word
            elif compound := self._as_compound(word, known):
                yield compound

    def _compounds(self, known: dict[str, str]) -> Iterator[str]:
        """German joins words freely, so no dictionary has all the compounds in everyday use."""
        for word, use in self._seen.items():
            is_new = use >= LEAST_COMPOUND_ZIPF and word not in known and WORD.fullmatch(word)
            if is_new and not (self._names.owns(word) or PLACE_OR_SURNAME.search(word)):
                yield from filter(None, [self._as_compound(word, known)])

    def _as_compound(self, token: str, known: dict[str, str]) -> str | None:
        """The token's spelling, if it is two familiar words. The second decides its capital."""
        for cut in range(2, len(token) - SHORTEST_PART):
            first, last = token[:cut], known.get(token[cut:])
            is_familiar = self._seen.get(token[cut:], 0) >= LEAST_COMPOUND_ZIPF
            if last and is_familiar and (start := self._first_part(first, known)):
                is_verb = first in endings.PARTICLES and last.lower() in self._lower
                is_noun = last[0].isupper() and not is_verb
                return (start + last).capitalize() if is_noun else (start + last).lower()
        return None

    def _first_part(self, part: str, known: dict[str, str]) -> str | None:
        if part in endings.PARTICLES or part == "un":
            return part
        for link in LINKS:
            word = part.removesuffix(link)
            spelling = known.get(word, "")
            is_headword = spelling in self._nouns or spelling in self._lower
            if is_headword and len(word) > SHORTEST_PART and self._seen.get(word, 0) >= 3:
                return spelling + part[len(word) :]
        return None
