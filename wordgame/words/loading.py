"""One path from any word list to its index: use the cached one, or build and cache it."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from wordgame.errors import WordgameError
from wordgame.text import printable
from wordgame.words import bundled, cache
from wordgame.words.index import WordIndex

MAX_MEGABYTES = 128
_MAX_BYTES = MAX_MEGABYTES << 20
_READING_SHARE = 0.5


@dataclass(frozen=True)
class Source:
    """A word list and how to read it. With no path, the bundled lexicon."""

    path: str = ""
    keep_names: bool = False
    keep_letters: str = ""


BUNDLED = Source()


class Watcher:
    """Hears how a long job goes. This one ignores it; front ends override the methods."""

    def progress(self, done: float) -> None:
        """`done` rises from 0 to 1."""

    def note(self, text: str) -> None:
        """What was made of a word list, when it is first indexed."""


UNWATCHED = Watcher()


def load_index(source: Source, cache_folder: Path, watcher: Watcher = UNWATCHED) -> WordIndex:
    if not source.path:
        contents = [bundled.path(name).read_bytes() for name in (bundled.ACCEPTED, *bundled.MARKED)]
        return _cached(cache_folder, contents, lambda: _index_bundled(watcher))
    try:
        content = _read(Path(source.path))
        options = f"{source.keep_names} {source.keep_letters}".encode()
        offensive = bundled.path(bundled.OFFENSIVE_WORDS).read_bytes()
        return _cached(
            cache_folder,
            [content, options, offensive],
            lambda: _index_file(source, content, watcher),
        )
    except WordgameError as error:
        raise WordgameError(f"Cannot use {printable(source.path)}: {error}") from error


def _read(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(_MAX_BYTES + 1)
    except OSError as error:
        raise WordgameError(f"{(error.strerror or str(error)).lower()}.") from error
    if len(content) > _MAX_BYTES:
        raise WordgameError(f"it is larger than the limit of {MAX_MEGABYTES} MB.")
    return content


def _cached(folder: Path, contents: list[bytes], build: Callable[[], WordIndex]) -> WordIndex:
    parts = b"".join(hashlib.sha256(content).digest() for content in contents)
    digest = hashlib.sha256(parts).hexdigest()[:32]
    index = cache.load(folder, digest)
    if index is None:
        index = build()
        cache.save(folder, digest, index)
    return index


# The builders import NumPy, which a cached index must never pay for.


def _index_bundled(watcher: Watcher) -> WordIndex:
    watcher.progress(0)
    from wordgame.words.index_build import index_bundled

    return index_bundled(watcher.progress)


def _index_file(source: Source, content: bytes, watcher: Watcher) -> WordIndex:
    watcher.progress(0)
    from wordgame.words.decoding import decode
    from wordgame.words.entries import choose_words
    from wordgame.words.index_build import index_words
    from wordgame.words.shapes import read_entries

    text, encoding = decode(content)
    entries = read_entries(text)
    if encoding == "cp1252":
        entries.remarks.append("The file is not UTF-8, so it was read as Windows-1252.")
    watcher.progress(_READING_SHARE / 2)
    words = choose_words(entries, keep_names=source.keep_names, keep=source.keep_letters)
    index = index_words(
        words,
        source.keep_letters,
        lambda done: watcher.progress(_READING_SHARE + done * (1 - _READING_SHARE)),
    )
    watcher.note(f"{printable(Path(source.path).name)}: {words.account}")
    return index
