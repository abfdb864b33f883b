"""The files of data/, which are installed as `wordgame_data`. Each language has a folder."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path

from wordgame.errors import WordgameError
from wordgame.words.folding import fold
from wordgame.words.languages import BUNDLED_LANGUAGES, ENGLISH
from wordgame.words.marks import EASY, OFFENSIVE, S_FORM, STANDARD

ACCEPTED = "accepted.txt"
OFFENSIVE_WORDS = "offensive.txt"
MARKED = {
    "easy.txt": EASY,
    "standard.txt": STANDARD,
    "s-forms.txt": S_FORM,
    OFFENSIVE_WORDS: OFFENSIVE,
}
# A language may do without these.
HEADWORDS = "headwords.txt"
DEFINITIONS = "definitions.tsv"
SPELLINGS = "spellings.tsv"
STEMS = "stems.tsv"
ENDINGS = "endings.tsv"


def find(name: str) -> Path | None:
    # importlib.resources would find it too, but takes longer to import than a rack to solve.
    spec = find_spec("wordgame_data")
    places = (Path(folder, name) for folder in (spec and spec.submodule_search_locations) or ())
    return next(filter(Path.is_file, places), None)


def path(name: str) -> Path:
    if found := find(name):
        return found
    raise WordgameError(f"The game's data file {name} is missing. Install wordgame again.")


def words(name: str, language: str = "en") -> list[str]:
    return path(f"{language}/{name}").read_text("utf-8").split()


def keys(name: str, language: str, keep: str) -> frozenset[str]:
    return frozenset(fold(" ".join(words(name, language)), keep).split())


@cache
def offensive_keys(language: str, keep: str) -> frozenset[str]:
    """A list in no known language may well hold some English, and so gets English's."""
    judge = language or ENGLISH.code
    return keys(OFFENSIVE_WORDS, judge, keep) if judge in BUNDLED_LANGUAGES else frozenset()
