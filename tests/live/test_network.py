import asyncio
import json
import re
import socket
from unittest.mock import Mock

import aiohttp
import pytest
from aiohttp import web as aiohttp_web

from tests.live.guests import Wire, says, until
from wordgame.errors import WordgameError
from wordgame.live.network import addresses, connection, server
from wordgame.live.parties import Guest


async def status(web, url, **headers):
    async with web.get(url, headers=headers) as response:
        return response.status


async def test_the_link_is_on_loopback_with_a_fresh_secret(open_table, web):
    links = [(await open_table()).server.link for _ in range(2)]
    secrets = {re.fullmatch(r"http://127\.0\.0\.1:\d+/((\w{4}-){2}\w{4})", n)[1] for n in links}
    assert len(secrets) == 2
    async with web.get(links[0].upper().replace("-", "")) as response:
        assert response.status == 200
        policy = response.headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy and "unsafe" not in policy and "*" not in policy


async def test_wrong_tries_are_slowed(open_table, web, time):
    link = (await open_table()).server.link
    wrong = link[:-4] + "0000"
    assert [await status(web, wrong) for _ in range(6)] == [404] * 5 + [429]
    assert await status(web, link) == 429
    time.passes(seconds=2)
    assert await status(web, link) == 200


async def test_host_and_origin_are_checked(open_table, web):
    host = await open_table(public_url="https://words.example")
    link = host.server.link.replace("https://words.example", f"http://127.0.0.1:{host.server.port}")
    assert await status(web, link, Host="other.example") == 421
    assert await status(web, link, Host="words.example") == 200
    for origin in "http://other.example", "http://127.0.0.1:1", "null":
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await Wire.to(web, link, "Eve", origin=origin)
    await (await Wire.to(web, link, "Bob", origin="https://words.example")).hears("you")


async def test_only_the_pages_files_are_served(open_table, web):
    root = (await open_table()).server.link.rpartition("/")[0]
    assert await status(web, f"{root}/page/main.js") == 200
    for path in "", "page/", "page/index.html", "page/..%2Fplace.py", "favicon.ico":
        assert await status(web, f"{root}/{path}") == 404


async def test_the_local_network_is_listened_on_only_when_asked(open_table, monkeypatch):
    loop, bound = asyncio.get_running_loop(), {}

    async def create_server(factory, address, port):
        bound[address] = Mock(sockets=[Mock(getsockname=lambda: (address, port))])
        return bound[address]

    monkeypatch.setattr(loop, "create_server", create_server)
    monkeypatch.setattr(addresses, "_source_for", lambda place: "192.168.1.20")
    host = await open_table(port=8123)
    assert (list(bound), host.server.reach) == (["127.0.0.1"], "This computer only")
    await host.server.switch_lan()
    assert list(bound) == ["127.0.0.1", "192.168.1.20"]
    assert host.server.link.startswith("http://192.168.1.20:8123/")
    assert "not encrypted" in host.server.reach
    await host.server.switch_lan()
    bound["192.168.1.20"].close.assert_called_once()
    assert (await open_table(is_on_lan=True)).server.is_on_lan
    monkeypatch.setattr(addresses, "_source_for", lambda place: "93.184.216.34")
    with pytest.raises(WordgameError, match="no address on a local network"):
        await host.server.switch_lan()


async def test_a_port_in_use_is_named(open_table):
    port = (await open_table()).server.port
    with pytest.raises(WordgameError, match=f"port {port} .* in use"):
        await open_table(port=port)


async def test_another_version_is_told_so(open_table, web):
    wire = Wire(await web.ws_connect(f"{(await open_table()).server.link}/socket"))
    await wire.send("greetings", version="9.0")
    assert "you have '9.0'" in (await wire.hears("goodbye", reason="version"))["text"]


async def test_a_guest_has_none_of_the_hosts_powers(open_table, web):
    host = await open_table()
    wire = await Wire.to(web, host.server.link, "Eve")
    for power in ["start", "end", "remove", "lock", "hint"] * 5:
        await wire.send(power)
    await wire.hears("goodbye", reason="malformed")
    assert not (host.table.is_playing or host.table.is_locked)


async def test_the_size_and_rate_of_messages_are_limited(open_table, web):
    link = (await open_table()).server.link
    wire = await Wire.to(web, link, "Eve")
    await wire.hears("you")
    await wire.send("ask", word="x" * 3000)
    assert (await wire.socket.receive()).data == aiohttp.WSCloseCode.MESSAGE_TOO_BIG
    wire = await Wire.to(web, link, "Eve")
    for _ in range(connection.BURST):
        await wire.send("ping")
    assert (await wire.guess("last"))["text"] == "LAST: the round is over"
    assert "Not so fast" in (await wire.hears("notice"))["text"]


async def test_connections_are_limited_and_a_seated_guest_still_gets_in(
    open_table, web, monkeypatch
):
    monkeypatch.setattr(server, "MOST_SOCKETS", 5)
    monkeypatch.setattr(server, "MOST_CONNECTIONS", 9)
    host = await open_table()
    silent = [await asyncio.open_connection("127.0.0.1", host.server.port) for _ in range(9)]
    onlookers = [await Wire.to(web, host.server.link, "") for _ in range(5)]
    tabs = []
    for _ in range(4):
        tabs.append(await Wire.to(web, host.server.link, "Bob"))
        await tabs[-1].hears("you", id=2)
    await onlookers[0].hears("goodbye", reason="busy")
    await tabs[0].hears("goodbye", reason="elsewhere")
    assert await asyncio.wait_for(silent[0][0].read(), 30) == b""
    for _, writer in silent:
        writer.close()


async def test_a_guest_who_stalls_delays_nobody_and_then_catches_up(open_table, web, monkeypatch):
    host = await open_table()
    host.start()
    slow = await Wire.to(web, host.server.link, "Slow")
    await slow.hears("dealt")
    (stalled,), may_go_on = host.server._connections, asyncio.Event()
    send = stalled._socket.send_frame

    async def send_late(*frame):
        await may_go_on.wait()
        await send(*frame)

    monkeypatch.setattr(stalled._socket, "send_frame", send_late)
    bob = await Wire.to(web, host.server.link, "Bob")
    await bob.hears("dealt")
    for word in "week", "knee", "woke":
        assert (await bob.guess(word))["word"] == word
    may_go_on.set()
    caught_up = await slow.hears("found")
    assert [find["word"] for find in caught_up["finds"]] == ["week", "knee", "woke"]


async def test_guests_have_the_results_and_a_goodbye_when_the_host_leaves(open_table, web, stack):
    host = await open_table()
    host.start()
    wire = await Wire.to(web, host.server.link, "Bob")
    await wire.guess("week")
    closing = asyncio.create_task(stack.aclose())
    assert (await wire.hears("goodbye"))["text"] == "Ann has closed the table."
    assert "results" in [update["type"] for update in wire.heard]
    await closing
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.1", host.server.port))


async def test_a_terminal_sends_its_word_after_a_dropped_network(open_table, guest_lobby):
    host = await open_table()
    host.start()
    async with Guest(guest_lobby, host.server.link, "Bob").seated() as place:
        next(iter(host.server._connections)).cut()
        await until(lambda: not place.is_connected)
        place.guess("week")
        says(host.place, "knee")
        await until(lambda: place.replies)
        assert [find.word for find in place.round.finds] == ["knee", "week"]


@pytest.fixture
async def fake_host(stack):
    async def serve(handler):
        app = aiohttp_web.Application()
        app.router.add_get("/{path:.*}", handler)
        runner = aiohttp_web.AppRunner(app)
        await runner.setup()
        stack.push_async_callback(runner.cleanup)
        await aiohttp_web.TCPSite(runner, "127.0.0.1", 0).start()
        return f"http://127.0.0.1:{runner.addresses[0][1]}/table"

    return serve


@pytest.mark.parametrize(
    ("sent", "said"),
    [
        ([{"type": "goodbye", "reason": "full", "text": "\x1b[2J\x9bhi"}], r"\x1b[2J\x9bhi"),
        ([{"type": "you", "id": "two"}], "makes no sense"),
        ({"type": "future"}, "another version"),
    ],
)
async def test_what_a_host_sends_is_checked_and_stays_text(fake_host, guest_lobby, sent, said):
    async def answer(request):
        socket = aiohttp_web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_str(json.dumps(sent))
        async for _ in socket:
            pass
        return socket

    with pytest.raises(WordgameError, match=re.escape(said)):
        async with Guest(guest_lobby, await fake_host(answer), "Bob").seated():
            pass


async def test_a_terminal_follows_no_redirect(fake_host, guest_lobby):
    asked = []

    async def redirect(request):
        asked.append(request.path)
        raise aiohttp_web.HTTPFound("/elsewhere")

    with pytest.raises(WordgameError):
        async with Guest(guest_lobby, await fake_host(redirect), "Bob").seated():
            pass
    assert asked == ["/table/socket"]
