"""One path from any word list to its index: use the cached one, or build and cache it."""

import hashlib
from contextlib import suppress
from pathlib import Path

from wordgame.errors import WordgameError
from wordgame.text import printable
from wordgame.words import bundled
from wordgame.words.index import WordIndex
from wordgame.words.indexing import cache
from wordgame.words.languages import ENGLISH
from wordgame.words.sources import Source

MAX_MEGABYTES = 128
_MAX_BYTES = MAX_MEGABYTES << 20
_READING_SHARE = 0.5
_MEMORY_FOR_ITS_SIZE = 20


class Watcher:
    """Hears how a long job goes. This one ignores it; front ends override the methods."""

    def progress(self, done: float) -> None:
        """`done` rises from 0 to 1."""

    def note(self, text: str) -> None:
        """What was made of a word list, when it is first indexed."""


UNWATCHED = Watcher()


def load_index(source: Source, cache_folder: Path, watcher: Watcher = UNWATCHED) -> WordIndex:
    name = printable(source.path) or "the bundled lexicon"
    try:
        content, digest = _identify(source)
        if (index := cache.load(cache_folder, digest)) is None:
            watcher.progress(0)
            index = _indexed(source, content, watcher)
            cache.save(cache_folder, digest, index)
    except WordgameError as error:
        raise WordgameError(f"Cannot use {name}: {error}") from error
    except MemoryError:
        raise WordgameError(
            f"Cannot use {name}: there is not enough memory to index it. That takes about "
            f"{_MEMORY_FOR_ITS_SIZE} times the file's size. Free some, or shorten the list."
        ) from None
    return index


def cached_index(source: Source, cache_folder: Path) -> WordIndex | None:
    """The index, if it can be had without the wait of building it."""
    with suppress(WordgameError):
        return cache.load(cache_folder, _identify(source)[1])
    return None


def _identify(source: Source) -> tuple[bytes, str]:
    """The list's bytes, and a digest of everything that its index depends on."""
    folder = source.language or ENGLISH.code
    if source.path:
        content, names = read_file(Path(source.path)), [bundled.OFFENSIVE_WORDS]
    else:
        content = read_file(bundled.path(f"{folder}/{bundled.ACCEPTED}"))
        names = [*bundled.MARKED, bundled.HEADWORDS]
    parts = [content, ascii(source._replace(path=source.extension)).encode()]
    parts += [path.read_bytes() for name in names if (path := bundled.find(f"{folder}/{name}"))]
    parts += [read_file(source.affix_file)] if source.affix_file else []
    digests = b"".join(hashlib.sha256(part).digest() for part in parts)
    return content, hashlib.sha256(digests).hexdigest()[:32]


def read_file(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(_MAX_BYTES + 1)
    except OSError as error:
        raise WordgameError(f"{(error.strerror or str(error)).lower()}.") from error
    if len(content) > _MAX_BYTES:
        raise WordgameError(f"it is larger than the limit of {MAX_MEGABYTES} MB.")
    return content


def _indexed(source: Source, content: bytes, watcher: Watcher) -> WordIndex:
    # These import NumPy, which a cached index must never pay for.
    from wordgame.words.indexing.index_build import index_bundled, index_words
    from wordgame.words.reading.word_list import read_words

    if not source.path:
        return index_bundled(source.language, watcher.progress)
    words = read_words(content, source)
    index = index_words(
        words, source, lambda done: watcher.progress(_READING_SHARE + done * (1 - _READING_SHARE))
    )
    watcher.note(f"{source.name}: {words.account}")
    return index
