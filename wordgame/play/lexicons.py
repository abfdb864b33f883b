"""The indexes of the word lists in use."""

from pathlib import Path

from wordgame.errors import WordgameError
from wordgame.words.index import WordIndex
from wordgame.words.indexing.loading import UNWATCHED, Watcher, cached_index, load_index
from wordgame.words.sources import Source


class NotIndexedError(Exception):
    """The caller should have a worker `build` this list's index, and then ask again."""

    def __init__(self, source: Source) -> None:
        self.source = source


class Lexicons:
    def __init__(self, cache_folder: Path) -> None:
        self.may_wait = True
        """False on an event loop, which the seconds of a first indexing would freeze."""
        self._cache_folder = cache_folder
        self._indexes: dict[Source, WordIndex] = {}
        self._failures: dict[Source, WordgameError] = {}

    def index(self, source: Source, watcher: Watcher = UNWATCHED) -> WordIndex:
        if self.may_wait and source not in self._indexes:
            self.build(source, watcher)
        if source in self._failures:
            raise self._failures.pop(source)
        if (index := self.ready(source)) is None:
            raise NotIndexedError(source)
        return index

    def ready(self, source: Source) -> WordIndex | None:
        """None if the word list has gone, or would have to be indexed first."""
        if source not in self._indexes and (index := cached_index(source, self._cache_folder)):
            self._indexes[source] = index
        return self._indexes.get(source)

    def build(self, source: Source, watcher: Watcher) -> None:
        """Any thread may call this. A failure is raised by the next call of `index`."""
        try:
            self._indexes[source] = load_index(source, self._cache_folder, watcher)
        except WordgameError as error:
            self._failures[source] = error
