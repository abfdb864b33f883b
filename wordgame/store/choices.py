"""The player's allowed and blocked words: two text files, which may also be edited by hand."""

import unicodedata
from collections.abc import Iterable
from pathlib import Path
from typing import Literal

from wordgame.errors import InputError, WordgameError
from wordgame.files import replace_file
from wordgame.text import printable, quoted
from wordgame.words.choices import Choices
from wordgame.words.folding import fold
from wordgame.words.rack import MAX_RACK

Ruling = Literal["allow", "block", "forget"]
_FILES: dict[Ruling, str] = {"allow": "allowed.txt", "block": "blocked.txt"}


def load(folder: Path) -> Choices:
    allowed, blocked = (
        frozenset(filter(None, map(_word, _lines(folder / name)))) for name in _FILES.values()
    )
    return Choices(allowed, blocked)


def rule(folder: Path, ruling: Ruling, typed: Iterable[str]) -> list[str]:
    """Put the words in the ruling's file and take them out of the other. Other lines stay."""
    words = []
    for text in typed:
        if "#" in text or not (word := _word(text)):
            raise InputError(f"{quoted(text)} is not a word: it must be 1 to {MAX_RACK} letters.")
        words.append(word)
    words = list(dict.fromkeys(words))
    keys = set(map(fold, words))
    for kind, name in _FILES.items():
        path = folder / name
        before = _lines(path)
        if kind == ruling:
            present = set(map(_word, before))
            after = before + [word for word in words if word not in present]
        else:
            after = [line for line in before if fold(_word(line)) not in keys]
        if after != before:
            try:
                replace_file(path, "".join(f"{line}\n" for line in after).encode())
            except OSError as error:
                raise WordgameError(printable(f"Cannot save {path}: {error.strerror}.")) from error
    return words


def _word(line: str) -> str:
    """The word on a line, or "" for a comment or anything else."""
    word = unicodedata.normalize("NFC", line.partition("#")[0].strip()).lower()
    return word if len(word) <= MAX_RACK and fold(word).isalpha() else ""


def _lines(path: Path) -> list[str]:
    try:
        content = path.read_bytes()
        from wordgame.words.decoding import decode  # slow to import, and most have no such file

        return decode(content)[0].splitlines()
    except (FileNotFoundError, NotADirectoryError):
        return []
    except OSError as error:
        raise WordgameError(printable(f"Cannot read {path}: {error.strerror}.")) from error
    except WordgameError as error:
        raise WordgameError(printable(f"Cannot read {path}: {error}")) from error
