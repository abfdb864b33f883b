"""German glosses. Only a plain, whole first sense is used: a later one is seldom the usual."""

import re
from collections.abc import Callable

from ..correction_files import Line
from .definitions import LONGEST_GLOSS
from .frequency import zipf
from .german_names import NAME_SENSE
from .german_sources import GermanSources

ASIDE = re.compile(r"\s*(\([^()]*\)|\[[^][]*\])")
LABEL = re.compile("^[^:;]{0,45}: ")
GRAMMAR_NOTE = re.compile(
    r"\b(Plural|Singular|Genitiv|Dativ|Akkusativ|Partizip|Schreibweise|Kurzform|Substantiv\w*"
    r"|siehe|Vertreter|Gattung|beziehungsweise|bzw|etc)\b|[/„“…:]"
)
# A gloss with a rarer word than this is jargon.
LEAST_PLAIN_ZIPF = 2.3


class Glosses:
    def __init__(self, sources: GermanSources, part_of_speech: Callable[[str], str]) -> None:
        self._senses, self._part_of_speech = sources.senses, part_of_speech

    def senses(self, headword: str) -> list[Line]:
        first = self._senses.get(headword, [""])[0]
        clauses = LABEL.sub("", ASIDE.sub("", first)).split(";")
        gloss = next(filter(lambda clause: is_plain(clause, headword), clauses[:2]), "")
        return [(self._part_of_speech(headword), gloss)] if gloss else []


def is_plain(gloss: str, headword: str) -> bool:
    words = re.findall(r"[^\W\d]+", gloss)
    return (
        len(gloss.strip()) <= LONGEST_GLOSS
        and not (GRAMMAR_NOTE.search(gloss) or NAME_SENSE.search(gloss))
        and all(zipf(word, "de") >= LEAST_PLAIN_ZIPF for word in words)
        and not any(gives_away(word, headword) for word in words)
    )


def gives_away(word: str, headword: str) -> bool:
    stem = re.sub("(?<=....)(en|e|n|ung|in|er|lich|ig|isch|heit|keit)$", "", headword.casefold())
    return stem in word.casefold() if len(stem) > 3 else stem == word.casefold()
