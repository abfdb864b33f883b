"""Read the editable files in corrections/en/."""

import json
from dataclasses import dataclass
from pathlib import Path

from ..correction_files import Line, Sections, read_definitions, read_sections
from .scowl import PLAIN_WORD


@dataclass(frozen=True)
class Corrections:
    added: Sections
    removed: Sections
    levels: Sections
    s_forms: Sections
    offensive: Sections
    definitions: dict[str, list[Line]]


def read_corrections(folder: Path) -> Corrections:
    offensive = read_sections(folder / "offensive.txt", "offensive", "innocent")
    review = json.loads((folder / "offensive-review.json").read_text(encoding="utf-8"))
    review_adds = set(filter(PLAIN_WORD.fullmatch, review["add"]))
    review_clears = set(review["innocent"]) - offensive["offensive"]
    added = read_sections(folder / "add.txt", "noun", "verb", "adjective", "as is")
    definitions = {}
    for path in sorted((folder / "definitions").glob("*.txt")):
        definitions |= read_definitions(path)
    for word, lines in read_definitions(folder / "new-words.txt").items():
        definitions.setdefault(word, []).extend(lines)
        for pos, _ in lines:
            added[pos if pos in ("noun", "verb") else "as is"].add(word)
    return Corrections(
        added=added,
        removed=read_sections(folder / "remove.txt", "with inflections", "as is"),
        levels=read_sections(folder / "levels.txt", "standard", "easy", "not easy", "bonus"),
        s_forms=read_sections(folder / "s-forms.txt", "s-form", "not s-form"),
        offensive={
            "offensive": offensive["offensive"] | review_adds,
            "innocent": offensive["innocent"] | review_clears,
        },
        definitions=definitions,
    )
