"""The host's web server: the page, and a socket for each guest."""

import asyncio
import errno
import json
from collections.abc import Awaitable, Callable
from contextlib import suppress
from html import escape
from importlib.resources import files
from logging import NullHandler, getLogger
from math import ceil
from pathlib import PurePath

from aiohttp import web

from wordgame.errors import WordgameError
from wordgame.live.network import addresses
from wordgame.live.network.connection import Connection
from wordgame.live.network.door import LOOPBACK, Door
from wordgame.live.page_strings import page_strings
from wordgame.live.requests import MOST_BYTES, VERSION
from wordgame.live.table.feed import Feed
from wordgame.live.table.table import Table
from wordgame.live.updates import Goodbye
from wordgame.translation import SOURCE_LANGUAGE, gettext, gettext_noop, speaking

MOST_SOCKETS, MOST_TABS = 140, 3
MOST_CONNECTIONS = 200
"""Sockets and plain requests together. macOS lets a program open 256 files."""
_HEARTBEAT_SECONDS, _GOODBYE_SECONDS = 30, 1
_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-store",
    "Server": "wordgame",
}
_NO_TABLE = gettext_noop("There is no table at this link. Check it against the host's screen.")

Handler = Callable[[web.Request], Awaitable[web.StreamResponse]]


class Server:
    def __init__(self, table: Table, public_url: str = "") -> None:
        self.port = 0
        self._table, self._public_url = table, public_url
        self._door = Door(table.lobby.profile.clock.seconds, public_url)
        self._listeners: dict[str, asyncio.Server] = {}
        self._connections: dict[Connection, asyncio.BaseTransport] = {}
        self._page = {each.name: each for each in (files("wordgame.live") / "page").iterdir()}
        app = web.Application(middlewares=[self._check_the_host], client_max_size=MOST_BYTES)
        app.router.add_get("/page/{name}", self._asset)
        app.router.add_get("/{secret:[0-9A-Za-z-]+}", self._index)
        app.router.add_get("/{secret:[0-9A-Za-z-]+}/socket", self._socket)
        app.on_response_prepare.append(_add_headers)
        # Left to its default, aiohttp would print a stranger's bad request over the game.
        log = getLogger(__name__)
        log.handlers, log.propagate = [NullHandler()], False
        self._runner = web.AppRunner(
            app, access_log=None, logger=log, shutdown_timeout=_GOODBYE_SECONDS
        )

    @property
    def is_on_lan(self) -> bool:
        return bool(self._door.lan_address)

    @property
    def link(self) -> str:
        direct = f"http://{self._door.lan_address or LOOPBACK}:{self.port}"
        return f"{self._public_url or direct}/{self._door.secret}"

    @property
    def reach(self) -> str:
        if self.is_on_lan:
            return "Open to the local network, not encrypted"
        return "This computer and your tunnel" if self._public_url else "This computer only"

    async def open(self, port: int = 0) -> None:
        await self._runner.setup()
        self.port = await self._listen(LOOPBACK, port)

    async def open_to_lan(self) -> None:
        if not self.is_on_lan:
            address = addresses.lan_address()
            await self._listen(address, self.port)
            self._door.lan_address = address

    async def switch_lan(self) -> None:
        if self.is_on_lan:
            self._close_to_lan()
        else:
            await self.open_to_lan()

    def _close_to_lan(self) -> None:
        """Guests on the network keep their seats, for if it is opened again."""
        if address := self._door.lan_address:
            self._door.lan_address = ""
            self._listeners.pop(address).close()
            for connection, transport in self._connections.items():
                if transport.get_extra_info("sockname", [""])[0] == address:
                    connection.cut()

    async def close(self) -> None:
        for listener in self._listeners.values():
            listener.close()
        connections = list(self._connections)
        for connection in connections:
            with speaking(connection.feed.language):
                text = gettext("{host} has closed the table.", host=self._table.host.shown_name)
            connection.dismiss(Goodbye("closed", text))
        with suppress(TimeoutError):
            async with asyncio.timeout(_GOODBYE_SECONDS):
                while self._connections:
                    await asyncio.sleep(0.01)
        for connection in connections:
            connection.cut()
        await self._runner.cleanup()

    async def _listen(self, address: str, port: int) -> int:
        try:
            listener = await asyncio.get_running_loop().create_server(self._accept, address, port)
        except OSError as error:
            causes = {errno.EADDRINUSE: "it is in use", errno.EACCES: "that is not permitted"}
            cause = causes.get(error.errno or 0, error.strerror or str(error))
            raise WordgameError(f"Cannot listen on port {port} of {address}: {cause}.") from None
        self._listeners[address] = listener
        return int(listener.sockets[0].getsockname()[1])

    def _accept(self) -> asyncio.Protocol:
        """At the limit, the oldest connections that have asked for nothing make way."""
        server = self._runner.server
        assert server is not None
        handlers = [handler for handler in server.connections if handler.transport]
        if (excess := len(handlers) + 1 - MOST_CONNECTIONS) > 0:
            sockets = set(self._connections.values())
            for idle in [h for h in handlers if h.transport not in sockets][:excess]:
                idle.force_close()
        return server()

    # Requests

    @web.middleware
    async def _check_the_host(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        if not self._door.is_our_host(request.headers.get("Host", "")):
            text = "This table does not go by that name. For a tunnel, host with --public-url."
            raise web.HTTPMisdirectedRequest(text=text)
        if request.match_info.http_exception:
            raise web.HTTPNotFound(text=self._for_a_browser(_NO_TABLE))
        return await handler(request)

    def _check_the_secret(self, request: web.Request) -> None:
        address = request.remote or ""
        if wait := ceil(self._door.wait_for(address)):
            text = gettext_noop(
                "Too many wrong links were tried. Wait a few seconds, and try again."
            )
            raise web.HTTPTooManyRequests(
                text=self._for_a_browser(text), headers={"Retry-After": str(wait)}
            )
        if not self._door.opens_to(request.match_info["secret"], address):
            raise web.HTTPNotFound(text=self._for_a_browser(_NO_TABLE))

    def _for_a_browser(self, message: str) -> str:
        with speaking(self._table.language):
            return gettext(message)

    async def _index(self, request: web.Request) -> web.Response:
        self._check_the_secret(request)
        with speaking(self._table.language):
            strings = page_strings()
        html = (
            self._page["index.html"]
            .read_text("utf-8")
            .format(
                language=self._table.language,
                version=VERSION,
                strings=escape(json.dumps(strings, ensure_ascii=False)),
                needs_scripts=escape(strings["needsScripts"]),
            )
        )
        return web.Response(text=html, content_type="text/html")

    async def _asset(self, request: web.Request) -> web.Response:
        name = request.match_info["name"]
        if name not in self._page or not (kind := _TYPES.get(PurePath(name).suffix)):
            raise web.HTTPNotFound(text=self._for_a_browser(_NO_TABLE))
        return web.Response(text=self._page[name].read_text("utf-8"), content_type=kind)

    async def _socket(self, request: web.Request) -> web.StreamResponse:
        if not self._door.is_our_origin(request.headers.get("Origin"), request.host):
            raise web.HTTPForbidden(text="Only the table's own page may connect.")
        self._check_the_secret(request)
        socket = web.WebSocketResponse(
            max_msg_size=MOST_BYTES,
            heartbeat=_HEARTBEAT_SECONDS,
            compress=False,
            timeout=_GOODBYE_SECONDS,
        )
        await socket.prepare(request)
        if (transport := request.transport) is None:
            return socket
        # Only a browser names an origin. Terminals speak English.
        language = self._table.language if "Origin" in request.headers else SOURCE_LANGUAGE
        connection = Connection(
            Feed(self._table, language=language), socket, transport.abort, self._limit_tabs
        )
        self._connections[connection] = transport
        self._limit_sockets()
        try:
            await connection.serve()
        finally:
            del self._connections[connection]
            if (player := connection.feed.player) and not self._tabs_like(connection):
                self._table.part(player)
        return socket

    def _tabs_like(self, connection: Connection) -> list[Connection]:
        """The open connections of the same player, or all that have none, oldest first."""
        player = connection.feed.player
        return [c for c in self._connections if c.feed.player is player and not c.is_leaving]

    def _limit_tabs(self, seated: Connection) -> None:
        for oldest in self._tabs_like(seated)[:-MOST_TABS] if seated.feed.player else ():
            with speaking(oldest.feed.language):
                text = gettext("You have this table open in other tabs.")
            oldest.dismiss(Goodbye("elsewhere", text))

    def _limit_sockets(self) -> None:
        """Visitors with no seat make way, so a guest with a seat can always come back."""
        staying = [connection for connection in self._connections if not connection.is_leaving]
        if len(staying) > MOST_SOCKETS:
            oldest = next(each for each in staying if each.feed.player is None)
            with speaking(oldest.feed.language):
                text = gettext("This table has too many connections. Try again.")
            oldest.dismiss(Goodbye("busy", text))


async def _add_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)
