"""The least that aiohttp can do for a room: send each message on to everyone."""

import asyncio

from aiohttp import web

sockets: list[web.WebSocketResponse] = []


async def relay(request: web.Request) -> web.WebSocketResponse:
    socket = web.WebSocketResponse(compress=False)
    await socket.prepare(request)
    sockets.append(socket)
    async for message in socket:
        for each in sockets:
            await each.send_str(message.data)
    sockets.remove(socket)
    return socket


async def main() -> None:
    app = web.Application()
    app.router.add_get("/table/socket", relay)
    runner = web.AppRunner(app)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    print(f"http://127.0.0.1:{runner.addresses[0][1]}/table only", flush=True)
    await asyncio.Event().wait()


asyncio.run(main())
