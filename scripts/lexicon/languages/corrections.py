"""Read the editable files in data/CODE/corrections/."""

import re
from dataclasses import dataclass
from pathlib import Path

from ..correction_files import Line, Sections, read_definitions, read_sections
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
        return read_sections(folder / "corrections" / name, *headings, spelling=spelling)

    definitions = folder / "corrections" / "definitions.txt"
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
        definitions=read_definitions(definitions, spelling) if definitions.exists() else {},
    )
