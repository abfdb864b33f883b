"""Choose the glosses and pointers of definitions.tsv."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass

from ..correction_files import Line
from ..sources import BuildError
from .levels import Levels
from .vocabulary import Form, Role, Vocabulary

MOST_LINES = 3
LONGEST_GLOSS = 90
SHORTEST_CLAUSE = 25
# Of the words that only the expert level asks for, the short ones are dealt most.
LONGEST_EXPERT_WORD = 5
# A source may call a word a noun, and its definition an adjective. They inflect alike.
DECLINED = ("noun", "adjective", "determiner", "pronoun")

ASIDE = re.compile(r"\s*\([^()]*\)")
MARKUP = re.compile(r"[][{}()<>|=*_#~^\\]|''|\s[.,]|,,|[:,]$|«\s*»|[a-zé]{2}[A-Z]")
# Where a long gloss may be cut: at a stop if there is one, else before a clause.
CUTS = (re.compile(r" ?[;:] |, | — "), re.compile(r" (qui|dont|afin|et|die|dat|waar\w+) "))

Senses = Callable[[str], Iterable[Line]]
"""A headword's (part of speech, raw gloss) pairs, the usual sense first."""


def no_senses(headword: str) -> list[Line]:
    return []


def shortened(text: str) -> str:
    """The text, or as many of its clauses as fit, which may be none."""
    if len(text) <= LONGEST_GLOSS:
        return text
    for cut in CUTS:
        if ends := [match.start() for match in cut.finditer(text, SHORTEST_CLAUSE, LONGEST_GLOSS)]:
            return text[: ends[-1]]
    return ""


def tidy(gloss: str, keeps_capital: bool = False) -> str | None:
    """The gloss as one short phrase, or None if it cannot be made so."""
    text = shortened(" ".join(ASIDE.sub("", gloss).replace("’", "'").split()).strip(" .;"))
    if len(text) < 3 or not text[0].isalpha() or MARKUP.search(text):
        return None
    return text if keeps_capital or text[1].isupper() else text[0].lower() + text[1:]


@dataclass(frozen=True)
class Definer:
    vocabulary: Vocabulary
    senses: Senses
    written: Mapping[str, list[Line]]
    is_offensive: Callable[[str], bool]
    zipf: Callable[[str], float]
    capitalises_nouns: bool = False

    def define_all(self, spellings: set[str], levels: Levels) -> dict[str, list[Line]]:
        """The lines of each of these spellings that earns a definition of its own."""
        short = {word for word in levels.expert.headwords if len(word) <= LONGEST_EXPERT_WORD}
        headwords = (levels.standard.headwords | short | set(self.written)) & spellings
        glosses = {word: self.glosses(word)[:MOST_LINES] for word in headwords}
        goals = levels.standard.words & spellings
        lines = {
            word: glosses.get(word) or self.pointers(word, glosses) for word in headwords | goals
        }
        self.check_written(glosses)
        return {word: found for word, found in lines.items() if found}

    def check_written(self, glosses: Mapping[str, list[Line]]) -> None:
        if unknown := self.written.keys() - self.vocabulary.spellings:
            words = " ".join(sorted(unknown))
            raise BuildError(f"The corrections define words that the list lacks: {words}")
        for word in sorted(self.written.keys() & glosses.keys()):
            for pos, base in glosses[word]:
                if pos.startswith("=") and pos[1:] not in dict(glosses.get(base, ())):
                    raise BuildError(f"{word} points to {base}, which has no {pos[1:]} definition")

    def glosses(self, headword: str) -> list[Line]:
        """The first usable gloss of each part of speech."""
        if headword in self.written:
            return self.written[headword]
        first: dict[str, str] = {}
        for pos, raw in self.senses(headword):
            gloss = tidy(raw, self.capitalises_nouns)
            if gloss and gloss not in first.values() and self.is_usable(gloss, headword):
                first.setdefault(pos, gloss)
        return list(first.items())

    def is_usable(self, gloss: str, headword: str) -> bool:
        words = re.findall(r"\w+", gloss.lower())
        is_circular = headword in words and len(words) <= 3
        return not is_circular and not any(map(self.is_offensive, words))

    def pointers(self, word: str, glosses: Mapping[str, list[Line]]) -> list[Line]:
        """The defined headwords that a word is a form of, the likeliest first."""
        defined = [
            (form, pos)
            for form in self.inflected_readings(word)
            for pos, _ in glosses.get(form.base, ())
        ]
        exact = [(f"={pos}", form.base) for form, pos in defined if pos == form.pos]
        alike = [
            (f"={pos}", form.base) for form, pos in defined if {pos, form.pos} <= set(DECLINED)
        ]
        return list(dict.fromkeys(exact or alike[:1]))[:2]

    def inflected_readings(self, word: str) -> list[Form]:
        """Plurals first, as those are what a level asks for; then by the use of the base."""
        return sorted(
            (form for form in self.vocabulary.readings(word) if form.base != word),
            key=lambda form: (form.role is not Role.PLURAL, -self.zipf(form.base), form.base),
        )
