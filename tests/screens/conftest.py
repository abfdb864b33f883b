from contextlib import asynccontextmanager

import pytest

from tests.screens.player import Player
from wordgame.app import WordgameApp


@pytest.fixture
def playing():
    @asynccontextmanager
    async def playing(session, live=None, size=(80, 24)):
        async with WordgameApp(session, live).run_test(size=size, notifications=True) as pilot:
            player = Player(pilot)
            await player.settle()
            yield player

    return playing
