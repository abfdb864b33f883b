import pytest

from wordgame.words.indexing.loading import Watcher, load_index
from wordgame.words.solving.solver import Query, Solver
from wordgame.words.sources import Source


@pytest.fixture
def read(tmp_path):
    """The words taken from a file's content. `read.notes` has what the player was told."""

    def read(content, name="words.txt", **options):
        path = tmp_path / "my [lists] é" / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        watcher = Watcher()
        watcher.note = read.notes.append
        read.index = load_index(Source(str(path), **options), tmp_path / "cache", watcher)
        return Solver(read.index, Query()).every_word()

    read.notes = []
    return read
