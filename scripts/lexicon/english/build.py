"""Put the English files together."""

from pathlib import Path

from .accepted import accepted_words
from .corrections import read_corrections
from .definitions import Definer
from .inflections import Inflections
from .levels import easy_words, standard_words
from .offensive import offensive_words
from .s_forms import s_forms
from .scowl import read_scowl
from .wordnet import read_senses


def build(folder: Path) -> dict[str, list[str]]:
    """Return the lines of each file, by file name."""
    corrections = read_corrections(folder)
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
