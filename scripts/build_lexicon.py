"""Rebuild the word lists and definitions in data/: see docs/lexicon.md and docs/languages.md."""

import argparse
import sys
from collections.abc import Iterable
from importlib import import_module
from pathlib import Path

from lexicon.sources import BuildError, check_sources

ROOT = Path(__file__).resolve().parent.parent
DATA, CORRECTIONS = ROOT / "data", ROOT / "corrections"
# Imported on demand, so that a language needs only its own sources.
BUILDERS = {
    "en": "lexicon.english.build",
    "fr": "lexicon.languages.french",
    "es": "lexicon.languages.spanish",
    "nl": "lexicon.languages.dutch",
    "de": "lexicon.languages.german",
}


def write_lines(path: Path, lines: Iterable[str]) -> None:
    # Renamed into place, so that a running game never reads half a file.
    draft = path.with_name(f".{path.name}.part")
    draft.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8", newline="\n")
    draft.replace(path)


def build_language(code: str, output: Path) -> None:
    files = import_module(BUILDERS[code]).build(CORRECTIONS / code)
    (output / code).mkdir(parents=True, exist_ok=True)
    for name, lines in files.items():
        write_lines(output / code / name, lines)
        print(f"{code}/{name:16}{len(lines):8,} lines")


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    known = ", ".join(BUILDERS)
    parser.add_argument(
        "languages", nargs="*", default=["en"], metavar="LANGUAGE", help=f"{known} (default: en)"
    )
    parser.add_argument(
        "--output", type=Path, default=DATA, metavar="FOLDER", help="write here instead of data/"
    )
    arguments = parser.parse_args()
    # Before Python 3.12, argparse's own `choices` refuses a default list.
    if unknown := [code for code in arguments.languages if code not in BUILDERS]:
        parser.error(f"unknown language {unknown[0]!r}: choose from {known}")
    return arguments


def main() -> None:
    arguments = parse_arguments()
    try:
        check_sources(arguments.languages)
        for code in arguments.languages:
            build_language(code, arguments.output)
    except (BuildError, OSError) as error:
        sys.exit(f"Cannot build the lexicon:\n{error}")


if __name__ == "__main__":
    main()
