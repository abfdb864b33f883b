"""Which word list to use, and how to read it."""

from pathlib import Path
from typing import NamedTuple

from wordgame.errors import InputError
from wordgame.text import printable
from wordgame.words.alphabets import ALPHABETS, UNKNOWN, Alphabet, language_code
from wordgame.words.folding import kept_letters
from wordgame.words.languages import BUNDLED_LANGUAGES, ENGLISH


class Source(NamedTuple):
    """With no path, it is the bundled lexicon of its language."""

    path: str = ""
    keep_names: bool = False
    keep_letters: str = ""
    language: str = ""
    column: str = ""

    @property
    def alphabet(self) -> Alphabet:
        return ALPHABETS.get(self.language, UNKNOWN)

    @property
    def keep(self) -> str:
        return kept_letters(self.alphabet.keep + self.keep_letters)

    @property
    def extension(self) -> str:
        return Path(self.path).suffix.lower()

    @property
    def affix_file(self) -> Path | None:
        """A Hunspell dictionary has one beside it."""
        path = Path(self.path)
        is_hunspell = self.extension == ".dic" and path.with_suffix(".aff").is_file()
        return path.with_suffix(".aff") if is_hunspell else None

    @property
    def name(self) -> str:
        """A file's name may hold bytes that are no text, which could be neither shown nor saved."""
        return printable(Path(self.path).name) or self.alphabet.name


def bundled_source(language: str) -> Source:
    code = language_code(language)
    if code not in BUNDLED_LANGUAGES:
        raise InputError(
            f"{ALPHABETS[code].name} is not built in, as {', '.join(BUNDLED_LANGUAGES)} are. "
            f"To play it, bring a word list: --dict FILE --language {code}"
        )
    return Source(language=code)


def own_source(
    path: str, keep_names: bool, keep_letters: str, language: str | None, column: str = ""
) -> Source:
    """The options are as a player typed them."""
    code = "" if language is None else language_code(language)
    return Source(path, keep_names, kept_letters(keep_letters), code, column.strip())


ENGLISH_LIST = Source(language=ENGLISH.code)
