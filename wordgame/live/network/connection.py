"""One guest's socket. It has its own writer, so a guest who stalls delays nobody."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

import msgspec
from aiohttp import WSMsgType, web

from wordgame.live import requests
from wordgame.live.network.door import Allowance
from wordgame.live.requests import VERSION, Hello, Request, Versioned
from wordgame.live.table.feed import Feed
from wordgame.live.table.table import TurnedAwayError
from wordgame.live.updates import Goodbye, Notice, Time, Update
from wordgame.text import quoted
from wordgame.translation import gettext, speaking

BURST, MESSAGES_A_SECOND = 60, 20
MOST_MALFORMED = 20
_MOST_UNREAD = 500
_LINGER_SECONDS = 5

_decode = msgspec.json.Decoder(Request).decode
_encode = msgspec.json.Encoder().encode


class Connection:
    def __init__(
        self,
        feed: Feed,
        socket: web.WebSocketResponse,
        cut: Callable[[], None],
        on_seated: Callable[["Connection"], None],
    ) -> None:
        """`cut` drops the connection at once."""
        self.feed, self.cut, table = feed, cut, feed.table
        self.is_leaving = False
        self._table, self._socket, self._on_seated = table, socket, on_seated
        self._allowance = Allowance(BURST, MESSAGES_A_SECOND, table.lobby.profile.clock.seconds)
        self._replies: list[Update] = []
        self._has_news = asyncio.Event()
        self._is_greeted = self._is_slowed = False
        self._malformed = 0

    async def serve(self) -> None:
        self._table.listeners.append(self._has_news.set)
        writer = asyncio.create_task(self._write())
        try:
            async for message in self._socket:
                with speaking(self.feed.language):
                    await self._pace()
                    if not self.is_leaving and message.type is not WSMsgType.ERROR:
                        self._read(message.data)
        finally:
            self._table.listeners.remove(self._has_news.set)
            writer.cancel()

    def dismiss(self, goodbye: Goodbye) -> None:
        if not self.is_leaving:
            self.is_leaving = True
            self._reply(goodbye)
            asyncio.get_running_loop().call_later(_LINGER_SECONDS, self.cut)

    async def _pace(self) -> None:
        """Messages that come too fast wait their turn. None is dropped."""
        wait = self._allowance.spend()
        if wait and not self._is_slowed:
            text = gettext(
                "Not so fast: the host takes {most} moves a second.", most=MESSAGES_A_SECOND
            )
            self._reply(Notice(text))
        self._is_slowed = wait > 0
        if wait:
            await asyncio.sleep(wait)

    def _read(self, data: str | bytes) -> None:
        try:
            if not self._is_greeted:
                _require_our_version(data)
            self._take(_decode(data))
        except TurnedAwayError as refusal:
            self.dismiss(refusal.goodbye)
        except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
            self._malformed += 1
            if self._malformed > MOST_MALFORMED:
                self.dismiss(Goodbye("malformed", gettext("Too many messages could not be read.")))
            else:
                fault = quoted(str(error))
                self._reply(
                    Notice(gettext("The host could not read a message: {fault}.", fault=fault))
                )

    def _take(self, request: Request) -> None:
        if player := self.feed.player:
            if reply := self._table.take(player, request):
                self._reply(reply)
        elif isinstance(request, Hello):
            self.feed.player = self._table.admit(request.key, request.name)
            self._is_greeted = True
            self._has_news.set()
            self._on_seated(self)
        elif isinstance(request, requests.Ping):
            self._reply(Time(0))
        else:
            self._reply(Notice(gettext("Give your name first.")))

    def _reply(self, update: Update) -> None:
        self._replies.append(update)
        self._has_news.set()
        if len(self._replies) > _MOST_UNREAD:
            self.cut()

    async def _write(self) -> None:
        with suppress(ConnectionError):
            news: list[Update] = []
            while not any(isinstance(update, Goodbye) for update in news):
                await self._has_news.wait()
                self._has_news.clear()
                news = (self.feed.news() if self._is_greeted else []) + self._replies
                self._replies = []
                if news:
                    await self._socket.send_frame(_encode(news), WSMsgType.TEXT)
            self.is_leaving = True
            await self._socket.close()


def _require_our_version(data: str | bytes) -> None:
    with suppress(msgspec.ValidationError):
        if (theirs := msgspec.json.decode(data, type=Versioned).version) != VERSION:
            raise TurnedAwayError(
                "version",
                gettext(
                    "The host has wordgame {ours}, and you have {theirs}. "
                    "Install the host's version, or open the link in a browser.",
                    ours=VERSION,
                    theirs=quoted(theirs),
                ),
            )
