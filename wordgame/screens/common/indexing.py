"""A first indexing, done in a thread while the top bar shows how far it has got."""

import asyncio

from wordgame.play.lexicons import Lexicons
from wordgame.text import printable
from wordgame.widgets.lines import accented
from wordgame.widgets.top_bar import TopBar
from wordgame.words.indexing.loading import Watcher
from wordgame.words.sources import Source

_BAR_WIDTH = 10


class _BarWatcher(Watcher):
    def __init__(self, bar: TopBar, name: str) -> None:
        self._bar, self._name, self._loop = bar, name, asyncio.get_running_loop()

    def progress(self, done: float) -> None:
        self._loop.call_soon_threadsafe(self.show, done)

    def show(self, done: float) -> None:
        filled = round(done * _BAR_WIDTH)
        self._bar.details = (
            accented(f"Indexing {printable(self._name)}, once"),
            accented("■" * filled + "·" * (_BAR_WIDTH - filled)),
        )


async def index_with_progress(lexicons: Lexicons, source: Source, bar: TopBar) -> None:
    details, watcher = bar.details, _BarWatcher(bar, source.name)
    watcher.show(0)
    await asyncio.to_thread(lexicons.build, source, watcher)
    bar.details = details
