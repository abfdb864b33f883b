"""Read the editable files in corrections/CODE/."""

import re
from dataclasses import dataclass
from pathlib import Path

from ..correction_files import Line, Sections, read_definitions, read_sections
from ..sources import BuildError
from .vocabulary import SPELLING


@dataclass(frozen=True)
class Corrections:
    added: Sections
    removed: Sections
    levels: Sections
    offensive: Sections
    definitions: dict[str, list[Line]]


def read_corrections(folder: Path, spelling: re.Pattern[str] = SPELLING) -> Corrections:
    def sections(name: str, *headings: str) -> Sections:
        return read_sections(folder / name, *headings, spelling=spelling)

    added = sections("add.txt", "noun", "adjective", "verb", "as is")
    levels = sections("levels.txt", "standard", "standard noun", "not easy", "expert", "bonus")
    # A source may know such a noun only as another word's form, and so lack its plural.
    added["noun"] |= levels["standard noun"]
    levels["standard"] |= levels.pop("standard noun")
    return Corrections(
        added=added,
        removed=sections("remove.txt", "with inflections", "as is"),
        levels=levels,
        offensive=sections("offensive.txt", "offensive", "innocent"),
        definitions=read_written_definitions(folder, spelling),
    )


def read_written_definitions(folder: Path, spelling: re.Pattern[str]) -> dict[str, list[Line]]:
    """Those of definitions.txt and of definitions/*.txt. A word's lines must be in one file."""
    written: dict[str, list[Line]] = {}
    for path in [*folder.glob("definitions.txt"), *sorted(folder.glob("definitions/*.txt"))]:
        definitions = read_definitions(path, spelling)
        if twice := written.keys() & definitions.keys():
            raise BuildError(f"{path}: another file also defines {' '.join(sorted(twice))}")
        written |= definitions
    return written
