"""Guests for the tests of live play: with no socket, and with a bare one."""

import asyncio
import json

from wordgame.game.modes import WHEEL
from wordgame.game.rules import RuleOptions
from wordgame.live.place import Place
from wordgame.live.requests import VERSION
from wordgame.live.table.feed import Feed
from wordgame.live.table.plan import Plan

WHEEL_PLAN = Plan(RuleOptions(WHEEL), letters="ndeokgelw")
PATIENCE = 30


async def until(is_so):
    async with asyncio.timeout(PATIENCE):
        while not is_so():
            await asyncio.sleep(0.005)


def sit(table, name):
    feed = Feed(table, table.admit(name * 16, name))

    def send(request):
        reply = table.take(feed.player, request)
        place.take([reply] if reply else [])

    place = Place(table.lobby.profile, send)
    table.listeners.append(lambda: place.take(feed.news()))
    place.take(feed.news())
    return place


def says(place, word):
    place.guess(word)
    return place.replies.pop()


def begin(host, time):
    host.start()
    time.passes(seconds=host.table.countdown)
    host.table.tick()


class Wire:
    """Speaks JSON, and shares no code with the game's own client."""

    def __init__(self, socket):
        self.socket, self.heard = socket, []

    @classmethod
    async def to(cls, web, link, name, key=None, version=VERSION, **options):
        wire = cls(await web.ws_connect(f"{link}/socket", **options))
        await wire.send("hello", version=version, key=key or name.ljust(16, "."), name=name)
        return wire

    async def send(self, kind, **fields):
        await self.socket.send_json({"type": kind, **fields})

    async def hears(self, kind, **fields):
        """The first such update, whether it has come already or not."""
        wanted, place = ({"type": kind} | fields).items(), 0
        while True:
            while place == len(self.heard):
                self.heard += json.loads(await self.socket.receive_str(timeout=PATIENCE))
            if all(self.heard[place].get(name) == value for name, value in wanted):
                return self.heard[place]
            place += 1

    async def guess(self, word, number=1):
        await self.send("guess", id=word, round=number, word=word)
        return await self.hears("verdict", id=word)
