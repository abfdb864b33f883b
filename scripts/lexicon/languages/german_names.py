"""Tell German names from nouns. Both take a capital, so only a gloss can say which a word is."""

import re

from .german_sources import GermanSources

_PERSON = r"\b(Vor|Nach|Familien|Ruf|Kose|Bei|Orts|Marken|Eigen)namen?s?\b|Sternbild"
_PLACE = (
    r"\b(\w*([Ss]tadt|[Gg]emeinde|[Ss]taat|[Ff]luss|[Ii]nsel|[Gg]ebirge|[Rr]egion|[Pp]rovinz)"
    r"|Ort|Ortschaft|Ortsteil|Stadtteil|Dorf|Land|Bundesland|Landkreis|Landschaft|Kanton|Bezirk"
    r"|Berg|See|Inselgruppe|Kontinent|Département|Republik|Gott|Göttin|Gestalt|Figur)\b"
)
NAME_SENSE = re.compile(
    rf"{_PERSON}|^(\S+ ){{0,3}}{_PLACE},? (in|im|an|am|auf|von|der|des|zwischen|und|[A-Z])"
    rf"|^(\S+ )?\S+ische?[rs]? {_PLACE}"
)
PERSONAL_NAME = re.compile(rf"^(\S+ ){{0,4}}({_PERSON})")
ABBREVIATION = re.compile(r"^(\S+ )?(Abkürzung|Symbol|Einheitenzeichen|Akronym)\b")


class Names:
    def __init__(self, sources: GermanSources) -> None:
        self._sources = sources
        self.words = {word for word in sources.senses if word[0].isupper() and self._is_name(word)}
        """Those that Wiktionary knows first of all as names."""

    def _is_name(self, word: str) -> bool:
        sources, first = self._sources, self._sources.senses[word][0]
        is_diminutive = word.endswith(("chen", "lein")) and first.startswith("klein")
        if word in sources.declensions or is_diminutive:
            return False
        if word in sources.nouns:
            return bool(PERSONAL_NAME.search(first))
        # Wikidata has nearly every common noun, so one that it lacks must show a plural.
        has_plural = any(word + ending in sources.sounds for ending in ("e", "en", "n", "nen"))
        is_compound = any(
            word[cut:].title() in sources.declensions for cut in range(3, len(word) - 3)
        )
        return bool(NAME_SENSE.search(first)) or not (has_plural or is_compound)

    def owns(self, word: str) -> bool:
        """Whether a word, with or without its capital, is a name or its genitive."""
        name = word.title()
        return any(name.removesuffix(ending) in self.words for ending in ("", "s", "es", "ns"))
