"""Rebuild the word lists and definitions in data/, as docs/lexicon.md describes."""

import argparse
import sys
from collections.abc import Iterable
from pathlib import Path

from lexicon.accepted import accepted_words
from lexicon.corrections import read_corrections
from lexicon.definitions import Definer
from lexicon.inflections import Inflections
from lexicon.levels import easy_words, standard_words
from lexicon.offensive import offensive_words
from lexicon.s_forms import s_forms
from lexicon.scowl import read_scowl
from lexicon.sources import BuildError, check_sources
from lexicon.wordnet import read_senses

DATA = Path(__file__).resolve().parent.parent / "data"


def build() -> dict[str, list[str]]:
    """Return the lines of each file, by file name."""
    corrections = read_corrections(DATA / "corrections")
    scowl = read_scowl()
    senses = read_senses()
    inflections = Inflections(senses, corrections)

    accepted = accepted_words(scowl, senses, inflections, corrections)
    offensive = offensive_words(accepted, senses, inflections, corrections.offensive)
    inoffensive = accepted - offensive
    standard = standard_words(inoffensive, scowl, inflections, corrections.levels)
    definer = Definer(inoffensive, offensive, senses, inflections, corrections.definitions)
    return {
        "accepted.txt": sorted(accepted),
        "standard.txt": sorted(standard),
        "easy.txt": sorted(easy_words(standard, scowl, inflections, corrections.levels)),
        "s-forms.txt": sorted(s_forms(accepted, senses, inflections, corrections.s_forms)),
        "offensive.txt": sorted(offensive),
        "definitions.tsv": [
            f"{word}\t{pos}\t{text}"
            for word, lines in sorted(definer.define_all().items())
            for pos, text in lines
        ],
    }


def write_lines(path: Path, lines: Iterable[str]) -> None:
    # Renamed into place, so that a running game never reads half a file.
    draft = path.with_name(f".{path.name}.part")
    draft.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8", newline="\n")
    draft.replace(path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--output", type=Path, default=DATA, metavar="FOLDER", help="write here instead of data/"
    )
    output = parser.parse_args().output
    try:
        check_sources()
        files = build()
        output.mkdir(parents=True, exist_ok=True)
        for name, lines in files.items():
            write_lines(output / name, lines)
            print(f"{name:16}{len(lines):8,} lines")
    except (BuildError, OSError) as error:
        sys.exit(f"Cannot build the lexicon:\n{error}")


if __name__ == "__main__":
    main()
