"""A terminal's connection to a host. It comes back by itself, and trusts nothing that it reads."""

import asyncio
from contextlib import suppress
from http import HTTPStatus
from typing import Any

import aiohttp
import msgspec

from wordgame.errors import InputError, WordgameError
from wordgame.live.place import Place
from wordgame.live.requests import VERSION, Hello, Ping, Request
from wordgame.live.updates import NOBODY, Goodbye, Update
from wordgame.play.profile import Profile
from wordgame.text import printable

_PATIENCE_SECONDS, _PING_SECONDS = 10, 4
_RETRY_SECONDS = 0, 0.5, 1, 2
_MOST_BYTES = 4 << 20
_REFUSALS: dict[int, str] = {
    HTTPStatus.NOT_FOUND: "There is no table at this link. Check it against the host's screen.",
    HTTPStatus.TOO_MANY_REQUESTS: "Too many wrong links were tried. Wait a few seconds.",
    HTTPStatus.MISDIRECTED_REQUEST: "The host does not go by that name: it needs --public-url.",
}
_UNREADABLE = Goodbye(
    "malformed", f"What the host sent makes no sense to wordgame {VERSION}. Is it another version?"
)
_GONE = Goodbye("closed", "The table is no longer there.")
_TROUBLE = aiohttp.ClientError, OSError


class Client:
    def __init__(self, profile: Profile, link: str, key: str, name: str) -> None:
        self.place = Place(profile, self._send)
        self._link, self._hello = link, Hello(VERSION, key, name)
        self._to_send: asyncio.Queue[Request] = asyncio.Queue()
        self._is_answered = asyncio.Event()
        self._failure = ""

    async def run(self) -> None:
        """Until the host says goodbye, or cannot be reached at the first try."""
        # A redirect would let a host send this connection anywhere.
        trace = aiohttp.TraceConfig()
        trace.on_request_redirect.append(_refuse_to_follow)
        timeout = aiohttp.ClientTimeout(total=_PATIENCE_SECONDS)
        try:
            async with aiohttp.ClientSession(timeout=timeout, trace_configs=[trace]) as session:
                await self._keep_visiting(session)
        finally:
            self._is_answered.set()

    async def seated(self) -> None:
        """Wait for a seat. WordgameError says why there is none."""
        await self._is_answered.wait()
        if self.place.you.id == NOBODY:
            goodbye = self.place.goodbye
            raise WordgameError(goodbye.text if goodbye else self._failure or _UNREADABLE.text)

    async def _keep_visiting(self, session: aiohttp.ClientSession) -> None:
        place, failures = self.place, 0
        while True:
            try:
                await self._visit(session)
            except aiohttp.WSServerHandshakeError as refusal:
                self._failure = _REFUSALS.get(refusal.status, "That link is not a table's.")
                if refusal.status == HTTPStatus.NOT_FOUND and place.you.id != NOBODY:
                    place.take([_GONE])
            except _TROUBLE:
                self._failure = (
                    f"Cannot reach {printable(self._link)}. "
                    "Is the table still open, and open to this network?"
                )
            if place.goodbye or place.you.id == NOBODY:
                return
            failures = 0 if place.is_connected else failures + 1
            place.is_connected = False
            place.changed()
            await asyncio.sleep(_RETRY_SECONDS[min(failures + 1, len(_RETRY_SECONDS) - 1)])

    async def _visit(self, session: aiohttp.ClientSession) -> None:
        async with session.ws_connect(
            f"{self._link}/socket",
            max_msg_size=_MOST_BYTES,
            timeout=aiohttp.ClientWSTimeout(ws_receive=_PATIENCE_SECONDS, ws_close=1),
        ) as socket:
            self._to_send = asyncio.Queue()
            self._send(self._hello)
            for guess in self.place.unanswered.values():
                self._send(guess)
            writer = asyncio.create_task(self._write(socket))
            try:
                async for message in socket:
                    if message.type is not aiohttp.WSMsgType.ERROR:
                        self._read(message.data)
                    if self.place.goodbye:
                        break
            finally:
                writer.cancel()

    def _read(self, data: str | bytes) -> None:
        place = self.place
        place.is_connected = True
        try:
            place.take(msgspec.convert(_as_text(msgspec.json.decode(data)), list[Update]))
        except (msgspec.DecodeError, InputError, UnicodeError, RecursionError):
            place.take([_UNREADABLE])
        if place.you.id != NOBODY:
            self._is_answered.set()

    def _send(self, request: Request) -> None:
        self._to_send.put_nowait(request)

    async def _write(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        with suppress(*_TROUBLE):
            while True:
                try:
                    async with asyncio.timeout(_PING_SECONDS):
                        request = await self._to_send.get()
                except TimeoutError:
                    request = Ping()
                await socket.send_frame(msgspec.json.encode(request), aiohttp.WSMsgType.TEXT)


async def _refuse_to_follow(*_: object) -> None:
    raise aiohttp.ClientError


def _as_text(value: Any) -> Any:
    """Every string in a message, with anything that could drive a terminal spelled out."""
    if isinstance(value, str):
        return value if value.isprintable() else printable(value)
    if isinstance(value, list):
        return [_as_text(each) for each in value]
    if isinstance(value, dict):
        return {_as_text(name): _as_text(each) for name, each in value.items()}
    return value
