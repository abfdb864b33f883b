from contextlib import AsyncExitStack

import aiohttp
import pytest

from tests.helpers import lobby_in
from tests.live.guests import WHEEL_PLAN
from wordgame.live.parties import Doorway, Host


@pytest.fixture
async def stack():
    async with AsyncExitStack() as stack:
        yield stack


@pytest.fixture
def open_table(lobby, stack):
    """Ann's table, on loopback and on the test's clock."""

    async def open_table(plan=WHEEL_PLAN, **doorway):
        host = Host(lobby, plan, "Ann", Doorway(**doorway))
        await stack.enter_async_context(host.opened())
        return host

    return open_table


@pytest.fixture
async def web():
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
        yield session


@pytest.fixture
def guest_lobby(tmp_path, warm_cache, time):
    return lobby_in(tmp_path / "guest", warm_cache, clock=time.clock)
