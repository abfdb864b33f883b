"""The files that a setter gives: theme words, and puzzles to print or to avoid."""

import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from unicodedata import normalize

from wordgame.cli.output import note
from wordgame.errors import InputError, WordgameError
from wordgame.game.dealing.records import Record, read_records
from wordgame.game.dealing.theme_words import Theme
from wordgame.text import counted, printable, quoted
from wordgame.words.folding import fold
from wordgame.words.indexing.loading import MAX_MEGABYTES, read_file
from wordgame.words.rack import is_playable
from wordgame.words.sources import Source

_MOST_ENTRIES = 100_000
_STANDARD_INPUT = "-"


def read_themes(path: str, column: str, lexicon: Source) -> list[Theme]:
    """The words of any list that the game reads, in its order and with its capitals."""
    # These import NumPy and chardet, which only a command with a file should pay for.
    from wordgame.words.reading.cells import read_cell
    from wordgame.words.reading.word_list import read_entries

    source = lexicon._replace(path=path, column=column.strip())
    themes: dict[str, Theme] = {}
    with _naming(path):
        entries = read_entries(_content(path), source)
        for count, cell in enumerate(filter(None, entries.cells), 1):
            words, gloss = read_cell(cell, source.language)
            for word in words:
                if is_playable(word):
                    theme = Theme(normalize("NFC", word), gloss, is_from_a_list=True)
                    themes.setdefault(fold(word, source.keep), theme)
                else:
                    note(f"Skipped: {quoted(word)} is not one word of letters only.")
            if max(count, len(themes)) > _MOST_ENTRIES:
                raise WordgameError(f"it holds more than the limit of {_MOST_ENTRIES:,} words.")
        if not themes:
            raise WordgameError("it holds no words.")
    left_out = [f"Left out {counted(n, *why)}." for why, n in entries.left_out.items() if n]
    for remark in *entries.remarks, *left_out:
        note(f"{_name(path)}: {_for_theme_words(remark)}")
    return list(themes.values())


def read_puzzles(path: str, most: int = _MOST_ENTRIES) -> list[Record]:
    """An empty file has none, as at the start of a series. A file of other text is an error."""
    from wordgame.words.reading.decoding import decode

    passed_over: list[int] = []
    with _naming(path):
        content = _content(path)
        text = decode(content)[0] if content else ""
        lines = normalize("NFC", re.sub("\r\n?", "\n", text.replace("\ufeff", "")))
        records = list(islice(read_records(lines, passed_over), most + 1))
        if len(records) > most:
            raise InputError(f"it holds more than the limit of {most:,} puzzles.")
        if passed_over and not records:
            raise InputError("it holds no puzzle codes, and no lines of `deal --json`.")
    if passed_over:
        count, first = counted(len(passed_over), "line"), passed_over[0]
        note(f"{_name(path)}: passed over {count} with no code, from line {first:,}.")
    return records


def _content(path: str) -> bytes:
    if path != _STANDARD_INPUT:
        return read_file(Path(path))
    content = sys.stdin.buffer.read((MAX_MEGABYTES << 20) + 1) if sys.stdin else b""
    if len(content) > MAX_MEGABYTES << 20:
        raise WordgameError(f"it is larger than the limit of {MAX_MEGABYTES} MB.")
    return content


@contextmanager
def _naming(path: str) -> Iterator[None]:
    try:
        yield
    except WordgameError as error:
        raise type(error)(f"Cannot use {_name(path)}: {_for_theme_words(str(error))}") from error


def _name(path: str) -> str:
    return "standard input" if path == _STANDARD_INPUT else printable(path)


def _for_theme_words(advice: str) -> str:
    """The reader's advice names the option that goes with --dict."""
    return advice.replace("--column", "--words-column")
