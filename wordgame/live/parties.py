"""Hosting and joining, from opening to goodbye. Either gives a front end a place to play from."""

import asyncio
import hmac
from collections.abc import AsyncIterator, Coroutine
from contextlib import asynccontextmanager, suppress
from functools import partial
from secrets import token_hex
from typing import NamedTuple
from urllib.parse import urlsplit

from wordgame.live.keeper import Keeper, Solved, solve_as_guest
from wordgame.live.network.client import Client
from wordgame.live.network.server import Server
from wordgame.live.place import Place, RoundSeen
from wordgame.live.requests import Request
from wordgame.live.table.feed import Feed
from wordgame.live.table.plan import Plan
from wordgame.live.table.table import Table
from wordgame.play.lobby import Lobby

_TICK_SECONDS = 0.25


class Doorway(NamedTuple):
    """Where the host listens."""

    port: int = 0
    is_on_lan: bool = False
    public_url: str = ""


class Host:
    """The host plays through the same updates as a guest, with no socket between."""

    def __init__(self, lobby: Lobby, plan: Plan, name: str, doorway: Doorway) -> None:
        self.table = Table(lobby, plan, name)
        self.server = Server(self.table, doorway.public_url)
        self.place = Place(lobby.profile, self._take)
        self.keeper = Keeper(lobby, self.place, self._solved)
        self._doorway = doorway
        self._feed = Feed(self.table, self.table.host)
        self.table.listeners.append(self._catch_up)
        self._catch_up()

    def start(self) -> None:
        """The host has been shown what comes next, a daily included."""
        self.place.has_agreed = self.table.roster.coming.is_daily
        self.table.start()

    def _take(self, request: Request) -> None:
        if reply := self.table.take(self.table.host, request):
            self.place.take([reply])

    def _catch_up(self) -> None:
        if news := self._feed.news():
            self.place.take(news)

    def _solved(self, seen: RoundSeen) -> Solved | None:
        live = self.table.live
        is_current = live and live.number == seen.dealt.round
        return Solved(live.deal, self.table.plan.source) if live and is_current else None

    async def _keep_time(self) -> None:
        while True:
            await asyncio.sleep(_TICK_SECONDS)
            self.table.tick()

    @asynccontextmanager
    async def opened(self) -> AsyncIterator[Place]:
        """On leaving, any round is ended, so that the guests have its results."""
        try:
            await self.server.open(self._doorway.port)
            if self._doorway.is_on_lan:
                await self.server.open_to_lan()
            async with _running(self._keep_time()):
                yield self.place
        finally:
            if self.table.is_playing:
                self.table.end_round()
            self.keeper.close()
            await self.server.close()


class Guest:
    def __init__(self, lobby: Lobby, link: str, name: str) -> None:
        profile = lobby.profile
        if not profile.settings.guest_secret:
            profile.remember(guest_secret=token_hex(16))
        # A key for this table alone, so that no host can take the guest's seat at another.
        table = urlsplit(link).path.lower().replace("-", "")
        key = hmac.new(profile.settings.guest_secret.encode(), f"{table} {name}".encode(), "sha256")
        self._client = Client(profile, link, key.hexdigest(), name)
        self.place = self._client.place
        self.keeper = Keeper(lobby, self.place, partial(solve_as_guest, lobby))
        """Close it once the event loop has stopped, as a language may have to be indexed."""

    @asynccontextmanager
    async def seated(self) -> AsyncIterator[Place]:
        async with _running(self._client.run()):
            await self._client.seated()
            yield self.place


@asynccontextmanager
async def _running(job: Coroutine[None, None, None]) -> AsyncIterator[None]:
    task = asyncio.create_task(job)
    try:
        yield
    finally:
        task.cancel()
        with suppress(asyncio.CancelledError):
            await task
