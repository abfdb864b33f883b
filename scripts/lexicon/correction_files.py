"""Read the two kinds of editable file in a language's folder in corrections/."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from .sources import BuildError

PARTS_OF_SPEECH = (
    *("noun", "verb", "adjective", "adverb"),
    *("preposition", "pronoun", "conjunction", "determiner", "interjection"),
)
A_TO_Z = re.compile("[a-z]+")

Sections = dict[str, set[str]]
Line = tuple[str, str]
"""A definition: (part of speech, gloss) or (=part of speech, base)."""


def content_lines(path: Path) -> Iterator[tuple[str, str]]:
    """Yield (place for an error message, text) for each line that is not a comment."""
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), start=1):
        if text := line.partition("#")[0].strip():
            yield f"{path}:{number}", text


def read_sections(path: Path, *names: str, spelling: re.Pattern[str] = A_TO_Z) -> Sections:
    sections: Sections = {name: set() for name in names}
    headings = {f"[{name}]": words for name, words in sections.items()}
    current = None
    for place, text in content_lines(path):
        if text in headings:
            current = headings[text]
        elif current is None or text.startswith("["):
            raise BuildError(f"{place}: expected one of the headings {', '.join(headings)}")
        elif all(map(spelling.fullmatch, text.split())):
            current.update(text.split())
        else:
            raise BuildError(
                f"{place}: words take only the letters {spelling.pattern.strip('[]+')}"
            )
    return sections


def read_definitions(path: Path, spelling: re.Pattern[str] = A_TO_Z) -> dict[str, list[Line]]:
    definitions = defaultdict(list)
    for place, text in content_lines(path):
        match text.split(maxsplit=2):
            case [word, pos, meaning] if (
                spelling.fullmatch(word) and pos.removeprefix("=") in PARTS_OF_SPEECH
            ):
                definitions[word].append((pos, " ".join(meaning.split())))
            case _:
                raise BuildError(f"{place}: expected a word, a part of speech and a meaning")
    return dict(definitions)
